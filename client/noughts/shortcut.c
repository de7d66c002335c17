#include "client/noughts/shortcut.h"

#include <string.h>
#include <strings.h>

#include "common/wire/arena.h"
#include "common/wire/names.h"

bool
shortcut_is_wanted(const struct options *options)
{
	return options->quick || options->join_code || options->solo_level || options->board;
}

bool
shortcut_waits_for_home(const struct options *options, const View *view)
{
	return options->join_code &&
	       (!view->table || strcasecmp(view->table->code, options->join_code) != 0);
}

static bool
is_board(const char *name, const struct options *options)
{
	return strcmp(*name ? name : names_of_boards[0],
	              options->board ? options->board : names_of_boards[0]) == 0;
}

static bool
leads_on(const struct options *options, const Action *action)
{
	switch (action->kind_case) {
	case ACTION__KIND_JOIN:
		return options->join_code != NULL;
	case ACTION__KIND_QUICK_MATCH:
		return options->quick && is_board(action->quick_match->board, options);
	case ACTION__KIND_PLAY_NOW:
		if (action->level)
			return action->level == options->solo_level;
		return options->board && !options->quick &&
		       is_board(action->play_now->board, options);
	case ACTION__KIND_OPEN:
		return options->solo_level && !options->board &&
		       action->open->screen == SCREEN_LEVEL;
	case ACTION__KIND_PLAY_COMPUTER:
		return action->play_computer->level == options->solo_level;
	default:
		return false;
	}
}

bool
shortcut_follow(const struct options *options, const View *view, struct link *link)
{
	if (view->screen != SCREEN_HOME && view->screen != SCREEN_LEVEL)
		return false;
	for (size_t i = 0; i < view->n_offers; i++) {
		if (!view->offers[i]->action || !leads_on(options, view->offers[i]->action))
			continue;

		ClientMessage message = CLIENT_MESSAGE__INIT;
		Action action = *view->offers[i]->action;
		Answer code = ANSWER__INIT;

		code.field = lend("code");
		code.text = lend(options->join_code);
		action.level = options->solo_level;
		action.answers = (Answer *[]){ &code };
		action.n_answers = options->join_code != NULL;
		message.kind_case = CLIENT_MESSAGE__KIND_ACTION;
		message.action = &action;
		link_send(link, &message);
		return true;
	}
	return false;
}

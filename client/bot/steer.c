#include "client/bot/steer.h"

#include <string.h>

#include "common/ui/core/view.h"

Action *
steer_to_kind(const View *view, Action__KindCase kind)
{
	const Offer *offer = view_offer(view, kind);

	return offer ? offer->action : NULL;
}

Action *
steer_to_screen(const View *view, Screen screen)
{
	for (size_t i = 0; i < view->n_offers; i++) {
		Action *action = view->offers[i]->action;

		if (action->kind_case == ACTION__KIND_OPEN && action->open->screen == screen)
			return action;
	}
	return NULL;
}

Action *
steer_to_table(const View *view, const struct bot_options *options)
{
	static const Action__KindCase kinds[] = { [AGAINST_PROGRAM] = ACTION__KIND_PLAY_KEYBOARD,
		                                  [AGAINST_GUEST] = ACTION__KIND_INVITE,
		                                  [AGAINST_HOST] = ACTION__KIND_JOIN };

	if (options->opponent != AGAINST_COMPUTER)
		return steer_to_kind(view, kinds[options->opponent]);
	for (size_t i = 0; i < view->n_offers; i++) {
		Action *action = view->offers[i]->action;

		if (action->kind_case == ACTION__KIND_PLAY_COMPUTER &&
		    action->play_computer->level == options->level)
			return action;
	}
	return steer_to_screen(view, SCREEN_LEVEL);
}

static int
count_differences(const Rules *rules, const struct bot_options *options)
{
	return (strcmp(rules->board, options->board) != 0) +
	       (rules->full_board != options->full_board);
}

bool
steer_has_rules(const View *view, const struct bot_options *options)
{
	return !count_differences(view->table->rules, options);
}

Action *
steer_to_rules(const View *view, const struct bot_options *options)
{
	for (size_t i = 0; i < view->n_offers; i++) {
		Action *action = view->offers[i]->action;

		if (action->kind_case == ACTION__KIND_SET_RULES &&
		    count_differences(action->set_rules, options) <
		            count_differences(view->table->rules, options))
			return action;
	}
	return steer_has_rules(view, options) ? NULL : steer_to_screen(view, SCREEN_RULES);
}

Action *
steer_to_start(const View *view, Mark starter)
{
	for (size_t i = 0; i < view->n_offers; i++) {
		Action *action = view->offers[i]->action;

		if (action->kind_case == ACTION__KIND_START && action->start->mark == starter)
			return action;
	}
	return NULL;
}

static Action *
first_of(Action *const *actions, size_t count)
{
	while (count > 1 && !*actions)
		actions++, count--;
	return *actions;
}

#define FIRST_OF(...)                                                                              \
	first_of((Action *const[]){ __VA_ARGS__ },                                                 \
	         sizeof((Action *const[]){ __VA_ARGS__ }) / sizeof(Action *))

Action *
steer_to_forfeit(const View *view, Ending fault)
{
	Action *action = FIRST_OF(steer_to_kind(view, ACTION__KIND_RESIGN_AND_STAY),
	                          steer_to_kind(view, ACTION__KIND_RESIGN),
	                          steer_to_screen(view, SCREEN_RESIGN),
	                          steer_to_kind(view, ACTION__KIND_RESTART));

	if (action)
		action->fault = fault;
	return action;
}

Action *
steer_away(const View *view)
{
	if (!view->table && !view->invite)
		return steer_to_kind(view, ACTION__KIND_WITHDRAW);
	return FIRST_OF(
		steer_to_kind(view, ACTION__KIND_LEAVE), steer_to_kind(view, ACTION__KIND_RESIGN),
		steer_to_screen(view, SCREEN_RESIGN), steer_to_kind(view, ACTION__KIND_NEXT_GAME),
		steer_to_kind(view, ACTION__KIND_BACK));
}

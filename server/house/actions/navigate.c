/* Going from screen to screen. */
#include "server/house/actions/handlers.h"
#include "server/house/actions/identity.h"
#include "server/house/play/challenge.h"
#include "server/house/play/play.h"
#include "server/house/play/quick_match.h"
#include "server/house/screens/screen.h"
#include "server/house/state/load.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"

/* The protocol's Open has the same three fields for every screen. */
static void
set_arguments(struct session *session, const Action *action)
{
	const Open *open = action->open;
	struct bookmark *bookmark = &session->open;

	switch (open->screen) {
	case SCREEN_REPLAY:
	case SCREEN_REVIEW:
		bookmark->replay.game = (int64_t)open->game;
		bookmark->replay.move = action->at_move ? action->at_move : open->page;
		if (open->screen == SCREEN_REVIEW && action->at_mistake)
			bookmark->replay.move = 0;
		break;
	case SCREEN_RIVAL:
		bookmark->rival = tag_to_player(open->game);
		break;
	case SCREEN_KEY:
		bookmark->shows_link = open->page;
		break;
	case SCREEN_RESIGN:
		bookmark->promises_no_loss = !table_game_counts(session->table) &&
		                             !table_mode(session->table)->has_forfeits;
		break;
	case SCREEN_TOURNAMENT:
		session_open_tournament(session, (int64_t)open->game);
		break;
	case SCREEN_PROJECTOR:
		session->tournament = open->game ? (int64_t)open->game : session->tournament;
		break;
	case SCREEN_TOURNAMENT_RULES:
		bookmark->stays_open = action->stay;
		break;
	default:
		bookmark->list.cursor = (int64_t)open->game;
		bookmark->list.page = open->page;
		bookmark->list.board = (uint8_t)board_named(open->board);
		break;
	}
}

void
handle_open(const struct request *request)
{
	struct session *session = request->session;
	const Open *open = request->action->open;

	if ((open->screen == SCREEN_KEY || open->screen == SCREEN_SIGN_OUT) &&
	    !identity_provide_key(session))
		return;
	if (open->screen != session->open.screen)
		session->below = session->open;
	session_open(session, open->screen);
	set_arguments(session, request->action);
}

/* Exploring leads back to the replay or the review that it began from. */
static void
leave_fleeting_table(struct session *session)
{
	const struct bookmark from = session->below;
	const bool goes_back = session->table->row.mode == MODE_EXPLORE &&
	                       (from.screen == SCREEN_REPLAY || from.screen == SCREEN_REVIEW);
	struct table *current = load_current_table(session->house, session->player);

	table_close(session->house, session->table);
	if (goes_back && current && current->row.game == from.replay.game)
		table_show(session, current);
	session_open(session, goes_back ? from.screen : SCREEN_UNSPECIFIED);
	if (goes_back)
		session->open.replay = from.replay;
	session->below = (struct bookmark){ 0 };
}

void
handle_back(const struct request *request)
{
	struct session *session = request->session;
	const Screen screen = screen_of(session);
	const Screen next = screen == SCREEN_FORM ? request->form->opened_from
	                                          : screen_parent(screen, session->below.screen);

	if (screen == SCREEN_PUZZLE || screen == SCREEN_EXPLORE) {
		leave_fleeting_table(session);
		return;
	}
	if (screen == SCREEN_INVITE)
		play_withdraw(session->house, session->table, session->player);
	if (screen == SCREEN_QUEUE)
		quick_match_leave(session->house, session->player);
	if (screen == SCREEN_CHALLENGE)
		challenge_withdraw(session->house, session->player);
	session_open(session, next);
	if (session->below.screen == next) /* so a list is on the page that it was */
		session->open = session->below;
	session->below = (struct bookmark){ 0 };
}

void
handle_dismiss(const struct request *request)
{
	request->session->has_dismissed = true;
}

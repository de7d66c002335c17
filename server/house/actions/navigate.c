/* Going from screen to screen. */
#include "server/house/actions/handlers.h"
#include "server/house/actions/identity.h"
#include "server/house/play/challenge.h"
#include "server/house/play/quick_match.h"
#include "server/house/screens/screen.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"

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
	session->open.page =
		open->screen == SCREEN_REVIEW && request->action->at_mistake ? 0 : open->page;
	session->open.board = board_named(open->board);
	session->open.game = (int64_t)open->game;
	if (open->screen == SCREEN_TOURNAMENT)
		session_open_tournament(session, (int64_t)open->game);
	if (open->screen == SCREEN_RESIGN && !table_game_counts(session->table) &&
	    !table_mode(session->table)->has_forfeits)
		session->open.page = RESIGNING_FOR_NOTHING;
}

void
handle_back(const struct request *request)
{
	struct session *session = request->session;
	const Screen screen = screen_of(session);
	const Screen next = screen == SCREEN_FORM ? request->form->opened_from
	                                          : screen_parent(screen, session->below.screen);

	if (screen == SCREEN_INVITE)
		table_unseat(session->house, session->table, session->player);
	if (screen == SCREEN_QUEUE)
		quick_match_leave(session->house, session->player);
	if (screen == SCREEN_CHALLENGE)
		challenge_withdraw(session->house, session->player);
	session_open(session, next);
	if (session->below.screen == next) /* so a list is on the page that it was */
		session->open = session->below;
	session->below = (struct bookmark){ 0 };
}

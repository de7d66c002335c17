/* Going from screen to screen. */
#include "server/house/actions/handlers.h"
#include "server/house/screens/screen.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"

void
handle_open(const struct request *request)
{
	struct session *session = request->session;

	session_open(session, request->action->open->screen);
	session->open.page = request->action->open->page;
	session->open.board = board_named(request->action->open->board);
	if (request->action->open->game)
		session->open.game = (int64_t)request->action->open->game;
}

void
handle_back(const struct request *request)
{
	struct session *session = request->session;
	const Screen screen = screen_of(session);
	const uint32_t page = session->open.page;

	if (screen == SCREEN_INVITE)
		table_unseat(session->house, session->player);
	session_open(session,
	             screen == SCREEN_FORM ? request->form->opened_from : screen_parent(screen));
	if (screen == SCREEN_WATCH)
		session->open.page = page;
}

/* What players do about themselves. */
#include "server/house/actions/handlers.h"
#include "server/house/actions/identity.h"
#include "server/house/play/account.h"
#include "server/house/state/session.h"

void
handle_rename(const struct request *request)
{
	struct session *session = request->session;

	account_rename(session->house, session->player, request->form->answers[FIELD_NAME]);
	session_open(session, SCREEN_RECORD);
	session->notice = "Your name is changed.";
}

void
handle_delete_self(const struct request *request)
{
	struct session *session = request->session;
	struct player *player = session->player;

	session_leave_player(session);
	account_erase(session->house, player);
	identity_forget(session);
	session->notice = "Your player is deleted.";
}

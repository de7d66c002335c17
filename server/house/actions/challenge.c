/* Challenges, and a player's choices about them. */
#include "server/house/actions/handlers.h"
#include "server/house/play/challenge.h"
#include "server/house/play/seating.h"
#include "server/house/state/player.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/undo.h"

static struct session *
find_challenged(const struct session *session, uint64_t tag)
{
	const struct player *player = player_find_present(session->house, tag_to_player(tag));

	return player && player->session != session ? player->session : NULL;
}

/* A refusal by name reads like any other, so that it gives no offence. */
bool
guard_challenge(struct session *session, const Action *action)
{
	const struct session *other = find_challenged(session, action->challenge->tag);

	if (!other)
		return refuse(session, CAUSE_NOT_OFFERED, "that player is no longer here.");

	const struct player_row *row = &other->player->row;

	if (row->refuses_challenges ||
	    (session->player &&
	     store_is_blocked(session->house->store, row->id, session->player->row.id)))
		return refuse(session, CAUSE_NOT_OFFERED, "%s is not taking challenges.",
		              row->name);
	return !other->challenge.from ||
	       refuse(session, CAUSE_NOT_OFFERED, "%s has another challenge to answer first.",
	              row->name);
}

static void
open_table(struct session *challenger, struct session *challenged)
{
	challenge_end(challenged, NULL);
	seating_pair(challenged->house,
	             (struct player *[]){ challenger->player, challenged->player }, MODE_INVITE,
	             (struct rules_row){ .computer = SIDE_NONE }, "The challenge is on");
}

/* Two challenges that cross are an agreement. */
void
handle_challenge(const struct request *request)
{
	struct session *session = request->session;
	struct session *other = find_challenged(session, request->action->challenge->tag);

	if (challenge_from(session) == other) {
		open_table(other, session);
		return;
	}
	if (session->open.screen != SCREEN_FORM)
		session->below = session->open;
	challenge_make(session, other);
}

void
handle_accept_challenge(const struct request *request)
{
	open_table(challenge_from(request->session), request->session);
}

void
handle_decline_challenge(const struct request *request)
{
	struct session *session = request->session;

	if (request->action->decline_challenge->for_good)
		store_block(session->house->store, session->player->row.id,
		            session->challenge.from);
	challenge_end(session, "Your challenge is declined.");
	if (request->action->decline_challenge->for_good)
		session->notice =
			"That player can no longer challenge you. Who is here can undo this.";
}

void
handle_set_privacy(const struct request *request)
{
	struct player *player = request->session->player;

	undo_save_player(request->session->house, player);
	player->row.hidden = request->action->set_privacy->hidden;
	player->row.refuses_challenges = request->action->set_privacy->refuses_challenges;
}

void
handle_forgive(const struct request *request)
{
	store_unblock_all(request->session->house->store, request->session->player->row.id);
	request->session->notice = "Those whom you refused by name can challenge you again.";
}

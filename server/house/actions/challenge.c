/* Challenges, and a player's choices about them. */
#include "server/house/actions/handlers.h"
#include "server/house/play/challenge.h"
#include "server/house/play/seating.h"
#include "server/house/state/player.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/undo.h"

static struct player *
find_challenged(const struct session *session, uint64_t tag)
{
	struct player *player = player_find_present(session->house, tag_to_player(tag));

	return player != session->player ? player : NULL;
}

/* A refusal by name reads like any other, so that it gives no offence. */
bool
guard_challenge(struct session *session, const Action *action)
{
	const struct player *other = find_challenged(session, action->challenge->tag);

	if (!other)
		return refuse(session, CAUSE_NOT_OFFERED, "that player is no longer here.");
	if (other->row.refuses_challenges ||
	    (session->player &&
	     store_is_blocked(session->house->store, other->row.id, session->player->row.id)))
		return refuse(session, CAUSE_NOT_OFFERED, "%s is not taking challenges.",
		              other->row.name);
	if (other->challenger && other->challenger != session->player)
		return refuse(session, CAUSE_NOT_OFFERED,
		              "%s has another challenge to answer first.", other->row.name);
	return guard_no_live_table(session, action) && guard_new_table(session, action);
}

bool
guard_accept_challenge(struct session *session, const Action *action)
{
	const struct player *challenger = session->player->challenger;

	if (!player_find_window(challenger))
		return refuse(session, CAUSE_NOT_OFFERED,
		              "%s has lost their connection. Try again in a moment.",
		              challenger->row.name);
	return guard_new_table(session, action);
}

static void
accept_challenge(struct house *house, struct player *challenged)
{
	struct player *const players[2] = { challenged->challenger, challenged };

	challenge_end(house, challenged, NULL, NULL);
	seating_pair(house, players, MODE_INVITE, (struct rules_row){ .computer = SIDE_NONE },
	             "The challenge is on");
}

/* Two challenges that cross are an agreement. */
void
handle_challenge(const struct request *request)
{
	struct session *session = request->session;
	struct player *player = session->player;
	struct player *other = find_challenged(session, request->action->challenge->tag);

	if (player->challenger == other) {
		accept_challenge(session->house, player);
		return;
	}
	if (session->open.screen != SCREEN_FORM)
		session->below = session->open;
	if (player->challenged != other)
		challenge_make(session->house, player, other);
	session_open(session, SCREEN_CHALLENGE);
}

void
handle_withdraw_challenge(const struct request *request)
{
	challenge_withdraw(request->session->house, request->session->player);
}

void
handle_accept_challenge(const struct request *request)
{
	accept_challenge(request->session->house, request->session->player);
}

void
handle_decline_challenge(const struct request *request)
{
	struct house *house = request->session->house;
	struct player *player = request->session->player;
	const bool for_good = request->action->decline_challenge->for_good;

	if (for_good)
		store_block(house->store, player->row.id, player->challenger->row.id);
	challenge_end(
		house, player, "Your challenge is declined.",
		for_good ? "That player can no longer challenge you. Who is here can undo this."
			 : NULL);
}

void
handle_set_privacy(const struct request *request)
{
	struct player *player = request->session->player;

	undo_save_player(request->session->house, player);
	player->row.hidden = request->action->set_privacy->hidden;
	player->row.refuses_challenges = request->action->set_privacy->refuses_challenges;
	player_tell(player, NULL);
}

void
handle_forgive(const struct request *request)
{
	store_unblock_all(request->session->house->store, request->session->player->row.id);
	player_tell(request->session->player, NULL);
	request->session->notice = "Those whom you refused by name can challenge you again.";
}

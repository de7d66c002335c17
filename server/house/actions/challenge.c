/* Challenges, and a player's choices about them. */
#include "server/house/actions/handlers.h"
#include "server/house/play/challenge.h"
#include "server/house/play/play.h"
#include "server/house/play/seating.h"
#include "server/house/play/service.h"
#include "server/house/play/slow.h"
#include "server/house/play/window.h"
#include "server/house/state/load.h"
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
static bool
check_takes_challenges(struct session *session, const struct player *other, bool is_live)
{
	const struct session *window = player_find_window(other);

	if (other->row.refuses_challenges || other->row.hidden ||
	    (is_live && window->client.refuses_challenges) ||
	    (session->player &&
	     store_is_blocked(session->house->store, other->row.id, session->player->row.id)))
		return refuse(session, CAUSE_NOT_OFFERED, "%s is not taking challenges.",
		              other->row.name);
	return true;
}

bool
guard_challenge(struct session *session, const Action *action)
{
	const struct player *other = find_challenged(session, action->challenge->tag);

	if (!other)
		return refuse(session, CAUSE_NOT_OFFERED, "that player is no longer here.");
	if (!check_takes_challenges(session, other, true))
		return false;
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
	service_lay_table(seating_pair(house, players, MODE_INVITE,
	                               (struct rules_row){ .computer = SIDE_NONE },
	                               "The challenge is on"));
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
	if (session->open.screen != SCREEN_FORM && session->open.screen != SCREEN_RIVAL)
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

bool
guard_challenge_over_days(struct session *session, const Action *action)
{
	const struct player *other =
		load_player(session->house, tag_to_player(action->challenge_over_days->tag));

	if (!other)
		return refuse(session, CAUSE_NOT_OFFERED, "that player has been deleted.");
	return check_takes_challenges(session, other, false) && guard_new_table(session, action);
}

void
handle_challenge_over_days(const struct request *request)
{
	struct session *session = request->session;
	struct player *other = player_in_memory(
		session->house, tag_to_player(request->action->challenge_over_days->tag));

	window_go_to(session, slow_challenge(session->house, session->player, other));
}

void
handle_accept_over_days(const struct request *request)
{
	slow_begin(request->session->house, request->session->table);
}

/* Any challenge of either kind that is waiting is thereby declined. */
static void
block(struct house *house, struct player *player, int64_t challenger)
{
	struct table *slow = slow_find_challenge(house, challenger, player->row.id);

	store_block(house->store, player->row.id, challenger);
	if (slow)
		play_withdraw(house, slow, player);
	if (player->challenger && player->challenger->row.id == challenger)
		challenge_end(house, player, "Your challenge is declined.", NULL);
}

void
handle_block(const struct request *request)
{
	struct session *session = request->session;
	const Block *wanted = request->action->block;

	if (wanted->lifted)
		store_unblock(session->house->store, session->player->row.id,
		              tag_to_player(wanted->tag));
	else
		block(session->house, session->player, tag_to_player(wanted->tag));
	player_tell(session->player, NULL);
	session->notice =
		wanted->lifted
			? "That player can challenge you again."
			: "That player can no longer challenge you. Head-to-head can undo this.";
}

void
handle_decline_challenge(const struct request *request)
{
	struct house *house = request->session->house;
	struct player *player = request->session->player;

	if (!request->action->decline_challenge->for_good) {
		challenge_end(house, player, "Your challenge is declined.", NULL);
		return;
	}
	block(house, player, player->challenger->row.id);
	player_tell(player, "That player can no longer challenge you. Who is here can undo this.");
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
	store_unblock(request->session->house->store, request->session->player->row.id, 0);
	player_tell(request->session->player, NULL);
	request->session->notice = "Those whom you refused by name can challenge you again.";
}

#include "server/house/screens/banners.h"

#include <inttypes.h>

#include "server/house/state/clock.h"
#include "server/house/state/player.h"
#include "server/house/state/table.h"

/* Returns NULL for a session that is shown none of a player's affairs. */
static const struct player *
player_of(const struct session *session)
{
	return session->is_window ? session->player : NULL;
}

static bool
waits_elsewhere(const struct session *session)
{
	return session->player->wait.is_on && session->open.screen != SCREEN_QUEUE;
}

static bool
challenges_elsewhere(const struct session *session)
{
	return session->player->challenged && session->open.screen != SCREEN_CHALLENGE;
}

static bool
plays_elsewhere(const struct session *session)
{
	return session->player->live_table && session->table != session->player->live_table &&
	       session->open.screen != SCREEN_PROJECTOR;
}

static void
describe_live_table(struct draft *draft, const struct session *session)
{
	const struct table *table = session->player->live_table;
	const enum side own = table_side_of(table, session->player);
	const char *other = table->row.seats[side_other(own)].name;

	if (table->row.phase == PHASE_OVER)
		draft_note(draft, TONE_NEWS, "Your game with %s is over.", other);
	else if (!table_is_move_of(table, session->player))
		draft_note(draft, TONE_NEWS, "You are at a table with %s.", other);
	else if (clock_is_running(table))
		draft_countdown(
			draft, TONE_WARNING,
			DRAFT_JOIN(draft, "It is your move against ", other, ". Time left:"),
			clock_left(session->house, table));
	else
		draft_note(draft, TONE_WARNING, "It is your move against %s.", other);
}

static void
describe_affairs(struct draft *draft, const struct session *session, const struct player *player)
{
	const char *board = boards[player->wait.board]->name;

	if (player->challenger)
		draft_note(draft, TONE_WARNING, "%s #%" PRIu64 " challenges you.%s",
		           player->challenger->row.name, tag_of_player(player->challenger->row.id),
		           player_is_in_live_game(player)
		                   ? " You can answer when this game is over."
		                   : "");
	if (challenges_elsewhere(session))
		draft_note(draft, TONE_NEWS, "You are waiting for %s to answer your challenge.",
		           player->challenged->row.name);
	if (plays_elsewhere(session))
		describe_live_table(draft, session);
	if (!waits_elsewhere(session))
		return;
	draft_note(draft, TONE_NEWS, "You are still waiting for a quick match on the %s board.",
	           board);
	draft->view.address = DRAFT_JOIN(draft, draft->view.address,
	                                 *draft->view.address ? "&" : "", "waiting=", board);
}

void
banners_describe(struct draft *draft, const struct session *session)
{
	draft->group = GROUP_CALL;
	if (session->shows_announcement)
		draft_note(draft, TONE_WARNING, "From the operator: %s",
		           session->house->announcement.text);
	if (player_of(session))
		describe_affairs(draft, session, session->player);
	draft->group = GROUP_NONE;
}

static Offer *
offer_decline(struct draft *draft, const char *hotkey, const char *label, bool for_good)
{
	Offer *offer = draft_offer(draft, hotkey, label, ACTION__KIND_DECLINE_CHALLENGE);

	DRAFT_DETAILS(draft, decline_challenge, Decline, DECLINE__INIT)->for_good = for_good;
	return offer;
}

static void
offer_affairs(struct draft *draft, const struct session *session)
{
	const struct player *challenger = session->player->challenger;

	if (waits_elsewhere(session))
		draft_offer(draft, "j", "Stop waiting", ACTION__KIND_STOP_WAITING);
	if (plays_elsewhere(session)) { /* No one both waits and has a live table. */
		draft_offer(draft, "j", "Go to that table", ACTION__KIND_GO_TO_TABLE);
		DRAFT_DETAILS(draft, go_to_table, OwnTable, OWN_TABLE__INIT)->id =
			(uint64_t)session->player->live_table->row.id;
	}
	if (challenges_elsewhere(session))
		draft_offer(draft, "-", "Withdraw the challenge", ACTION__KIND_WITHDRAW_CHALLENGE)
			->caption = lend("Withdraw");
	if (challenger && !player_is_in_live_game(session->player)) {
		draft_offer(draft, "y", "Accept the challenge", ACTION__KIND_ACCEPT_CHALLENGE)
			->role = ROLE_MAIN;
		draft_last_offer(draft)->caption = lend("Accept");
		offer_decline(draft, "z", "Decline the challenge", false)->caption =
			lend("Decline");
		offer_decline(draft, "i",
		              DRAFT_JOIN(draft, "Refuse all from ", challenger->row.name), true)
			->caution = lend("Refuse every challenge from this player, from now on?");
		draft_last_offer(draft)->slot = SLOT_MENU;
	}
}

void
banners_offer(struct draft *draft, const struct session *session)
{
	draft->group = GROUP_CALL;
	if (player_of(session))
		offer_affairs(draft, session);
	if (session->shows_announcement && !session->client.is_bot)
		draft_offer(draft, ".", "Dismiss the announcement", ACTION__KIND_DISMISS)->caption =
			lend("Dismiss");
	draft->group = GROUP_NONE;
}

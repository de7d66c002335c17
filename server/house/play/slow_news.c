#include "server/house/play/slow_news.h"

#include <string.h>

#include "server/house/play/notification.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/state/undo.h"

static bool
wants_rematch(const struct table *table, enum side side)
{
	return table_asks(table, side, ASKS_TO_PLAY_AGAIN) && !table_is_parted(table);
}

static enum news
find_news(const struct table *table, enum side side)
{
	const struct table_state *before = table->before;
	const struct seat_row *seat = &table->row.seats[side];
	const struct seat_row *other = &table->row.seats[side_other(side)];
	const struct seat_row *other_before = &before->row.seats[side_other(side)];
	const bool has_gone_on = table->row.game != before->row.game ||
	                         table->game.moves != before->game.moves ||
	                         table->row.phase != before->row.phase;

	if (before->closed)
		return side == SIDE_O ? NEWS_CHALLENGE : NEWS_NONE;
	if (before->row.is_restored > table->row.is_restored && seat->is_set_back)
		return NEWS_RESTORE;
	if (table_is_move_of(table, table->players[side]) && (has_gone_on || !before->row.is_slow))
		return NEWS_MOVE;
	if (table_is_move_of(table, table->players[side]) &&
	    table->row.is_reminded > before->row.is_reminded)
		return NEWS_REMINDER;
	if (table->row.phase == PHASE_OVER && has_gone_on)
		return NEWS_RESULT;
	if (wants_rematch(table, side_other(side)) &&
	    (other->asks != other_before->asks || !before->row.is_slow))
		return NEWS_REMATCH;
	if (other->left > other_before->left)
		return table_asks(table, side, ASKS_TO_PLAY_AGAIN) ||
		                       table->row.phase == PHASE_INVITING
		               ? NEWS_SMALL
		               : NEWS_NONE;
	return memcmp(other->said, other_before->said, sizeof other->said) > 0 ? NEWS_SMALL
	                                                                       : NEWS_NONE;
}

static bool
is_in_sight(const struct table *table, const struct player *player)
{
	EACH_SESSION_OF(session, player)
		if (session->table == table && session->client.sight != SIGHT_HIDDEN)
			return true;
	return false;
}

static bool
is_awaited(const struct table *table, enum side side)
{
	return table_is_move_of(table, table->players[side]) ||
	       wants_rematch(table, side_other(side)) ||
	       table_asks(table, side_other(side), ASKS_TO_RESTART) ||
	       (side == SIDE_O && table_is_challenge(table));
}

static bool
is_done_with(const struct table *table)
{
	return table->row.phase == PHASE_OVER
	               ? !wants_rematch(table, SIDE_X) && !wants_rematch(table, SIDE_O)
	               : table_is_parted(table);
}

static void
follow_seat(struct house *house, struct table *table, enum side side)
{
	struct seat_row *seat = &table->row.seats[side];
	const bool is_seen = is_in_sight(table, table->players[side]);

	/* To look is no reason to try a store that is failing. */
	if (!table->before && is_seen && (seat->has_news || seat->is_unaware) &&
	    !house->census.stalled) {
		UNDO_SAVE(house, table);
		table->is_only_seen = !seat->is_unaware;
	}
	if (!table->before)
		return;

	const struct table_state *before = table->before;

	if (table->row.phase != PHASE_PLAYING || table->row.game != before->row.game ||
	    (table->game.moves != before->game.moves && before->game.position.turn == side))
		seat->is_set_back = false;

	const enum news news = find_news(table, side);

	notification_add(house, table->players[side], news, table);
	if (is_seen && side == SIDE_O && table_is_challenge(table))
		notification_note_seen(house, table->players[side],
		                       table->row.seats[SIDE_X].player);
	if (is_seen && seat->is_unaware)
		EACH_SESSION_OF(session, table->players[side])
			if (session->table == table)
				session_tell(session, "While you were away, this table was carried "
				                      "on over days.");
	seat->has_news = (seat->has_news || news) && !is_seen;
	seat->is_unaware &= !is_seen;
	seat->is_awaited = is_awaited(table, side);
	seat->is_put_away = is_done_with(table) && !seat->has_news;
}

void
slow_news_gather(struct house *house)
{
	for (struct table *table = house->pass.tables; table; table = table->next_touched)
		for (enum side side = SIDE_X; side <= SIDE_O; side++)
			if (table->row.is_slow && !table->closed && table->players[side])
				follow_seat(house, table, side);
}

/* A page counts the games that wait in its title, and a slow table offers the next of them. */
static void
show_new_count(const struct player *player)
{
	EACH_SESSION_OF(session, player)
		if (session->is_window &&
		    (session->client.sight || (session->table && session->table->row.is_slow)))
			touch_show_later(session);
}

void
slow_news_settle(const struct table *table)
{
	if (!table->before || !table->row.is_slow)
		return;
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		const struct seat_row *seat = &table->row.seats[side];
		const struct seat_row *before = &table->before->row.seats[side];
		struct player *player =
			table->players[side] ? table->players[side] : table->before->players[side];

		if (!player)
			continue;
		player->knows_slow_tables = false;
		if (before->is_awaited != (seat->is_awaited && !table->closed))
			show_new_count(player);
		if (before->is_put_away != seat->is_put_away)
			touch_game_lists(player);
	}
}

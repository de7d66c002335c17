#include "server/house/play/tournament_table.h"

#include "server/house/state/clock.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

/* For the player's windows that are at the table, which they are about to leave. */
static void
show_tournament(const struct table *table, const struct player *player)
{
	EACH_SESSION_OF(session, player) {
		if (session->table != table)
			continue;
		undo_save_session(session);
		if (session->open.screen == SCREEN_STANDINGS ||
		    session->open.screen == SCREEN_ENTRANTS ||
		    session->open.screen == SCREEN_MISSED_GAMES)
			session->tournament = table->row.tournament;
		else
			session_open_tournament(session, table->row.tournament);
	}
}

void
tournament_release(struct house *house, struct table *table, struct player *player)
{
	show_tournament(table, player);
	table_unseat(house, table, player);
}

void
tournament_close_table(struct house *house, struct table *table)
{
	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		if (table->players[side])
			show_tournament(table, table->players[side]);
	table_close(house, table);
}

bool
tournament_clear_table(struct house *house, struct table *table)
{
	if (!table->row.tournament)
		return false;

	const struct tournament *tournament = tournament_in_memory(house, table->row.tournament);

	if (clock_is_pausing(table) ? house_now(house) < table->move_due
	                            : tournament && !tournament_is_over(tournament))
		return false;
	tournament_close_table(house, table);
	return true;
}

void
tournament_settle_table(struct house *house, const struct table *table)
{
	struct tournament *tournament =
		table->row.tournament ? tournament_in_memory(house, table->row.tournament) : NULL;

	if (tournament && (table->closed || table_is_parted(table)))
		tournament_wake(house, tournament);
}

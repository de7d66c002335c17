#include "server/house/play/tournament_table.h"

#include "server/house/state/clock.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

static void
show_tournament(struct session *session, int64_t id)
{
	if (!session)
		return;
	undo_save_session(session);
	if (session->open.screen == SCREEN_STANDINGS)
		session->tournament = id;
	else
		session_open_tournament(session, id);
}

void
tournament_release(struct house *house, struct player *player)
{
	const int64_t id = player->table->row.tournament;

	table_unseat(house, player);
	show_tournament(player->session, id);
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
	table_close(house, table);
	for (enum side side = SIDE_X; side <= SIDE_O; side++)
		if (table->players[side])
			show_tournament(table->players[side]->session, table->row.tournament);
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

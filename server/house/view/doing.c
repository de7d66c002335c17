#include "server/house/view/doing.h"

#include "server/house/state/table.h"
#include "server/house/state/tournament.h"

const char *const activity_names[] = { "free",     "wants a quick match",
	                               "watching", "playing the computer",
	                               "playing",  "in a tournament" };

enum activity
activity_of(const struct session *session)
{
	const struct table *table = session->player->table;

	if (tournament_of(session->house, session->player))
		return ACTIVITY_TOURNAMENT;
	if (session->wait.is_on)
		return ACTIVITY_WAITING;
	if (table && table->row.phase != PHASE_INVITING && !table_is_parted(table))
		return table->row.mode == MODE_SOLO ? ACTIVITY_SOLO : ACTIVITY_GAME;
	return session->watching ? ACTIVITY_WATCHING : ACTIVITY_NOTHING;
}

#include "server/house/view/doing.h"

#include "server/house/state/table.h"
#include "server/house/state/tournament.h"

const char *const doing_texts[] = { "free",     "wants a quick match",
	                            "watching", "playing the computer",
	                            "playing",  "in a tournament" };

enum doing
doing_of(const struct session *session)
{
	const struct table *table = session->player->table;

	if (tournament_of(session->house, session->player))
		return DOING_TOURNAMENT;
	if (session->wait.is_on)
		return DOING_WAITING;
	if (table && table->row.phase != PHASE_INVITING && !table_is_parted(table))
		return table->row.mode == MODE_SOLO ? DOING_SOLO : DOING_GAME;
	return session->watching ? DOING_WATCHING : DOING_NOTHING;
}

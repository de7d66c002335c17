#include "server/house/play/tournament_points.h"

#include "server/house/state/player.h"

enum { DRAWS_RUNNING_THAT_SCORE = 2 };

/* Two who are alone have no one to gain on. */
bool
points_were_withheld(const struct tournament *tournament, const struct entrant_row *entrant)
{
	return tournament->row.system == SYSTEM_ARENA && tournament->row.field > 2 &&
	       entrant->draws_running > DRAWS_RUNNING_THAT_SCORE;
}

void
points_note_waiting(struct house *house, struct tournament *tournament, unsigned entrant)
{
	const struct entrant_row *row = tournament_entrant(tournament, entrant);
	const struct player *player = player_in_memory(house, row->who.player);

	if (!row->attendance && !row->absent && player && player_find_window(player))
		tournament_edit_entrant(house, tournament, entrant)->attendance = ATTENDANCE_WAITED;
}

static void
count_draws_running(struct entrant_row *entrant, unsigned opponent, bool drew)
{
	if (!drew || entrant->last_opponent != opponent)
		entrant->draws_running = 0;
	if (drew && entrant->draws_running <= DRAWS_RUNNING_THAT_SCORE)
		entrant->draws_running++;
	entrant->last_opponent = (uint16_t)opponent;
}

unsigned
points_add(struct house *house, struct tournament *tournament, unsigned entrant, unsigned opponent,
           enum gain gain)
{
	struct entrant_row *row = tournament_edit_entrant(house, tournament, entrant);

	if (tournament->row.system == SYSTEM_ARENA)
		count_draws_running(row, opponent, gain == GAIN_DRAW);
	if (gain == GAIN_WIN)
		points_note_waiting(house, tournament, entrant);
	else if (gain == GAIN_MISS && row->attendance == ATTENDANCE_WAITED)
		row->attendance = ATTENDANCE_NONE; /* It was only their screen that was there. */

	const unsigned halves =
		gain == GAIN_WIN ? HALVES_FOR_A_WIN
				 : gain == GAIN_DRAW && !points_were_withheld(tournament, row);

	row->score.halves += halves;
	row->score.wins += gain == GAIN_WIN;
	row->score.draws += gain == GAIN_DRAW;
	row->score.losses += gain == GAIN_LOSS;
	row->score.missed += gain == GAIN_MISS;
	return halves;
}

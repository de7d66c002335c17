#include "server/house/play/tournament_entry.h"

#include "server/house/play/bans.h"
#include "server/house/play/play.h"
#include "server/house/play/tournament_points.h"
#include "server/house/play/tournament_results.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

unsigned
entry_limit(enum system system)
{
	static const unsigned limits[SYSTEM_COUNT] = { SCHEDULE_MOST_IN_ROUND_ROBIN,
		                                       SCHEDULE_MOST_IN_KNOCK_OUT, LIMIT_ARENA };

	return limits[system];
}

const char *
entry_obstacle(const struct tournament *tournament, const struct session *session)
{
	const struct tournament_row *row = &tournament->row;
	const struct entrant *own = tournament_find_entrant(tournament, session->player);
	const struct tournament *present = tournament_of(session->house, session->player);
	const bool is_bot = session_is_bot(session);

	if (present)
		return present == tournament ? NULL
		                             : "you are in another tournament. Open it from My "
		                               "games, and withdraw first.";
	if (tournament_is_over(tournament))
		return "that tournament is over.";
	if (own && entrant_is_removed(&own->row))
		return "the host has removed you from that tournament.";
	if (!tournament_takes_entrants(tournament))
		return "that tournament has started, and takes no one new.";
	if (own && own->row.state == ENTRY_WITHDRAWN)
		return NULL;
	if (row->closed && !tournament_is_hosted_by(tournament, session->player))
		return "entry to that tournament is closed.";
	if (row->admits == (is_bot ? ADMITS_PEOPLE : ADMITS_BOTS))
		return is_bot ? "that tournament is only for people."
		              : "that tournament is only for bots.";
	/* Those who were removed keep their numbers, which must run out too. */
	return row->field < entry_limit(row->system) && tournament->entrant_count < 2 * LIMIT_ARENA
	               ? NULL
	               : "that tournament is full.";
}

static struct entrant *
find_place(struct tournament *tournament, const struct player *player)
{
	struct entrant *entrant = tournament_find_entrant(tournament, player);

	for (unsigned i = 0; !entrant && i < tournament->entrant_count; i++)
		if (tournament_entrant(tournament, i)->state == ENTRY_LEFT_EARLY)
			entrant = tournament->entrants[i];
	return entrant ? entrant : tournament_add_entrant(tournament);
}

void
entry_add(struct house *house, struct tournament *tournament, struct player *player)
{
	tournament_edit(house, tournament);

	const uint16_t number = find_place(tournament, player)->number;
	struct entrant_row *entrant = tournament_edit_entrant(house, tournament, number);

	if (entrant->state == ENTRY_LEFT_EARLY)
		entrant->last_opponent = NO_ENTRANT;
	entrant->who = (struct seat_row){ .player = player->row.id, .bot = player->row.bot };
	strcpy(entrant->who.name, player->row.name);
	entrant->absent = entrant->paused = false;
	tournament_set_entry(house, tournament, number, ENTRY_IN);
	undo_save_player(house, player);
	player->row.tournament = tournament->row.id;
	player->row.entrant = number;
}

static void
take_out(struct house *house, struct tournament *tournament, unsigned number, enum entry entry)
{
	struct table *table = tournament_table_of(house, tournament, number);

	tournament_set_entry(house, tournament, number, entry);
	for (enum side side = SIDE_X; table && side <= SIDE_O; side++)
		if (table->players[side] && table->players[side]->row.entrant == number)
			play_withdraw(house, table, table->players[side]);
	results_settle(house, tournament);

	struct player *player =
		tournament->row.stage == STAGE_GATHERING
			? load_player(house, tournament_entrant(tournament, number)->who.player)
			: NULL;

	if (player && player->row.tournament == tournament->row.id) {
		undo_save_player(house, player);
		player->row.entrant = NO_ENTRANT; /* So they are not told if it is called off. */
	}
}

void
entry_withdraw(struct house *house, struct tournament *tournament, unsigned number)
{
	take_out(house, tournament, number,
	         tournament->row.stage == STAGE_GATHERING ? ENTRY_LEFT_EARLY : ENTRY_WITHDRAWN);
}

/* Whether the other rows would no longer add up without theirs. */
static bool
has_part(const struct house *house, const struct tournament *tournament, unsigned number)
{
	const struct score *score = &tournament_entrant(tournament, number)->score;

	return tournament->schedule.count || tournament_table_of(house, tournament, number) ||
	       score->wins || score->draws || score->losses || score->missed;
}

void
entry_remove(struct house *house, struct tournament *tournament, unsigned number)
{
	const struct player *player =
		load_player(house, tournament_entrant(tournament, number)->who.player);

	take_out(house, tournament, number,
	         has_part(house, tournament, number) && !tournament->row.has_old_ranking
	                 ? ENTRY_DISQUALIFIED
	                 : ENTRY_REMOVED);
	if (player)
		player_tell(player, "The host has removed you from the tournament.");
}

void
entry_readmit(struct house *house, struct tournament *tournament, unsigned number)
{
	const struct entrant_row *entrant = tournament_entrant(tournament, number);
	struct player *player = load_player(house, entrant->who.player);
	const bool has_row = has_part(house, tournament, number);
	const bool goes_in = player && player->row.tournament == tournament->row.id &&
	                     !bans_are_for_good(house, player->row.id) &&
	                     (entrant_is_ranked(entrant) ||
	                      tournament->row.field < entry_limit(tournament->row.system));

	tournament_set_entry(house, tournament, number,
	                     has_row ? ENTRY_WITHDRAWN : ENTRY_LEFT_EARLY);
	if (!goes_in)
		return;
	entry_add(house, tournament, player);
	player_tell(player, "The host has let you back into the tournament.");
}

void
entry_note_presence(struct house *house, const struct player *player)
{
	struct tournament *tournament = tournament_of(house, player);

	if (!tournament || (player_is_in_live_game(player) && !player->live_table->row.tournament))
		return;

	const struct entrant_row *entrant = tournament_entrant(tournament, player->row.entrant);

	if (entrant->absent)
		tournament_edit_entrant(house, tournament, player->row.entrant)->absent = false;
	if (entrant->score.wins && !entrant->score.missed) /* Their phone may have been asleep. */
		points_note_waiting(house, tournament, player->row.entrant);
}

void
entry_follow_player(struct house *house, const struct player *player)
{
	for (struct tournament *each = house->tournaments; each; each = each->hh.next) {
		const struct entrant *entrant = tournament_find_entrant(each, player);

		if (!entrant)
			continue;

		struct seat_row *who = &tournament_edit_entrant(house, each, entrant->number)->who;

		*who = player->exists ? *who : (struct seat_row){ 0 };
		strcpy(who->name, player->exists ? player->row.name : FORMER_PLAYER);
	}
}

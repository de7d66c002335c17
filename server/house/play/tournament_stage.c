#include "server/house/play/tournament_stage.h"

#include "server/house/play/bans.h"
#include "server/house/play/tournament_table.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/rating.h"
#include "server/house/state/session.h"
#include "server/house/state/undo.h"

#define CALLED_OFF "The tournament that you entered has been called off."

enum { USUAL_CLOCK_SECONDS = 30, USUAL_GAMES = 2, USUAL_MINUTES = 20 };

struct tournament *
tournament_open(struct house *house, const struct player *host, enum system system)
{
	struct tournament *tournament = tournament_add(house, ++house->counters.last_game);
	struct tournament_row *row = &tournament->row;

	tournament_edit(house, tournament);
	tournament->exists = true;
	row->host = host->row.id;
	row->due = house_now(house) + LIMIT_IDLE_TOURNAMENT;
	row->system = (uint8_t)system;
	row->games = system == SYSTEM_ARENA ? 0 : USUAL_GAMES;
	row->minutes = system == SYSTEM_ARENA ? USUAL_MINUTES : 0;
	row->rules = (struct rules_row){ .computer = SIDE_NONE,
		                         .clock_seconds = USUAL_CLOCK_SECONDS,
		                         .watchable = true };
	load_new_code(house, row->code);
	return tournament;
}

struct tournament *
tournament_run_again(struct house *house, const struct tournament *last, const struct player *host)
{
	struct tournament *next = tournament_open(house, host, last->row.system);
	struct session *session;

	next->row.previous = last->row.id;
	next->row.rules = last->row.rules;
	next->row.admits = last->row.admits;
	next->row.games = last->row.games;
	next->row.minutes = last->row.minutes;
	next->row.bot_ms = last->row.bot_ms;
	next->row.rated = last->row.rated;
	next->row.listed = last->row.listed;
	strcpy(next->row.name, last->row.name);
	LIST_FOREACH(session, &house->sessions, among_all) {
		if (session->open.screen != SCREEN_PROJECTOR || session->tournament != last->row.id)
			continue;
		session_tell(session, NULL);
		session->tournament = next->row.id;
	}
	return next;
}

struct seed {
	int strength;
	uint16_t entrant;
};

static int
strongest_first(const void *first, const void *second)
{
	const struct seed *one = first;
	const struct seed *other = second;

	return one->strength != other->strength ? other->strength - one->strength
	                                        : one->entrant - other->entrant;
}

static void
make_schedule(struct house *house, struct tournament *tournament)
{
	struct seed seeds[SCHEDULE_MOST_IN_KNOCK_OUT];
	uint16_t order[SCHEDULE_MOST_IN_KNOCK_OUT];
	size_t count = 0;

	for (uint16_t i = 0; i < tournament->entrant_count; i++)
		if (tournament_entrant(tournament, i)->state == ENTRY_IN)
			seeds[count++] = (struct seed){
				rating_for_pairing(house,
				                   tournament_entrant(tournament, i)->who.player,
				                   tournament->row.rules.board),
				i
			};
	qsort(seeds, count, sizeof *seeds, strongest_first);
	for (size_t i = 0; i < count; i++)
		order[i] = seeds[i].entrant;
	schedule_make(&tournament->schedule, tournament->row.system, order, count);
}

void
tournament_start(struct house *house, struct tournament *tournament)
{
	tournament_edit(house, tournament);
	tournament->row.stage = STAGE_RUNNING;
	tournament->row.has_old_ranking = false;
	tournament->row.due = house_now(house) + (int64_t)tournament->row.minutes * MINUTE;
	if (tournament->row.system != SYSTEM_ARENA)
		make_schedule(house, tournament);
}

/* Any game that is played out gives someone a draw or a loss. */
bool
tournament_can_reopen(const struct tournament *tournament)
{
	for (unsigned i = 0; i < tournament->entrant_count; i++)
		if (tournament_entrant(tournament, i)->score.draws ||
		    tournament_entrant(tournament, i)->score.losses)
			return false;
	return tournament->row.stage == STAGE_RUNNING;
}

/* Someone who was knocked out may have entered another tournament since, or been banned. */
static enum entry
entry_before_start(struct house *house, const struct tournament *tournament,
                   const struct entrant_row *entrant)
{
	if (entrant_is_removed(entrant))
		return ENTRY_REMOVED;
	if (entrant->state != ENTRY_KNOCKED_OUT)
		return entrant->state == ENTRY_IN ? ENTRY_IN : ENTRY_LEFT_EARLY;

	const struct player *player = load_player(house, entrant->who.player);

	return player && player->row.tournament == tournament->row.id &&
	                       !bans_are_for_good(house, player->row.id)
	               ? ENTRY_IN
	               : ENTRY_LEFT_EARLY;
}

/* Its tables are closed at once, since it could be started again within this pass. */
void
tournament_reopen(struct house *house, struct tournament *tournament)
{
	tournament_edit(house, tournament);
	tournament->row.stage = STAGE_GATHERING;
	tournament->row.due = house_now(house) + LIMIT_IDLE_TOURNAMENT;
	tournament->schedule.count = 0;
	for (unsigned i = 0; i < tournament->entrant_count; i++) {
		struct table *table = tournament_table_of(house, tournament, i);
		struct entrant_row *entrant = tournament_edit_entrant(house, tournament, i);

		if (table)
			tournament_close_table(house, table);
		tournament_set_entry(house, tournament, i,
		                     entry_before_start(house, tournament, entrant));
		*entrant = (struct entrant_row){ .who = entrant->who,
			                         .state = entrant->state,
			                         .last_opponent = NO_ENTRANT };

		struct player *player =
			entrant->state == ENTRY_IN ? load_player(house, entrant->who.player) : NULL;

		if (!player)
			continue;
		undo_save_player(house, player);
		player->row.entrant =
			(uint16_t)i; /* It is gone if they were told of missed games. */
		player_tell(player, "The host has taken the tournament back to the waiting room.");
	}
}

/* They keep its id, which is how the next one is offered to them. */
static void
tell_once(struct house *house, struct player *player, const char *notice)
{
	undo_save_player(house, player);
	player->row.entrant = NO_ENTRANT;
	player_tell(player, notice);
}

/* Only one entrant's row is read, since this is asked at each greeting until they have been told.
 */
bool
tournament_tell_what_was_missed(struct house *house, struct player *player)
{
	struct tournament_row row;
	struct entrant_row entrant;

	if (!player->row.tournament || player->row.entrant == NO_ENTRANT ||
	    tournament_of(house, player) ||
	    !store_read_tournament(house->store, player->row.tournament, &row))
		return false;
	if (row.stage == STAGE_CALLED_OFF) {
		tell_once(house, player, CALLED_OFF);
		return true;
	}
	if (!store_list_entrants(house->store, row.id, player->row.entrant, &entrant, 1) ||
	    !entrant.absent || !entrant.score.missed)
		return false;
	tell_once(house, player, "Your last tournament went on while you were away.");
	return true;
}

void
tournament_stop(struct house *house, struct tournament *tournament, enum stopper stopper)
{
	struct tournament_row *row = &tournament->row;

	tournament_edit(house, tournament);
	row->stopped_by = (uint8_t)stopper;
	if (row->stage == STAGE_RUNNING) {
		row->stage = STAGE_CUT_SHORT;
		house->tables_due = 0;
		return;
	}
	for (unsigned i = 0; i < tournament->entrant_count; i++) {
		struct player *player =
			player_in_memory(house, tournament_entrant(tournament, i)->who.player);

		if (player && player_find_window(player) &&
		    tournament_of(house, player) == tournament)
			tell_once(house, player, CALLED_OFF);
	}
	row->stage = STAGE_CALLED_OFF;
	row->field = tournament->entrant_count = 0;
}

void
tournament_lose_host(struct house *house, const struct player *host)
{
	for (struct tournament *each = house->tournaments; each; each = each->hh.next)
		if (tournament_is_hosted_by(each, host) && each->row.stage == STAGE_GATHERING)
			tournament_stop(house, each, STOPPED_BY_LOSS_OF_HOST);
}

unsigned
tournament_count_hosted(const struct house *house, const struct player *host)
{
	unsigned count = 0;

	for (const struct tournament *each = house->tournaments; each; each = each->hh.next)
		count += tournament_is_hosted_by(each, host) && !tournament_is_over(each);
	return count;
}

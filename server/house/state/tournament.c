#include "server/house/state/tournament.h"

#include "server/house/state/player.h"
#include "server/house/state/touch.h"
#include "server/house/state/undo.h"

/* To look through them takes time, so a large tournament is looked at less often. */
enum { ENTRANTS_FOR_EACH_MS_OF_REST = 20 };

struct tournament *
tournament_add(struct house *house, int64_t id)
{
	struct tournament *tournament = must_alloc(sizeof *tournament);

	tournament->row.id = id;
	tournament->used_at = house_now(house);
	house->tournaments_due = 0;
	HASH_ADD(hh, house->tournaments, row.id, sizeof id, tournament);
	return tournament;
}

void
tournament_free(struct house *house, struct tournament *tournament)
{
	HASH_DEL(house->tournaments, tournament);
	for (size_t i = 0; i < tournament->entrants_made; i++)
		free(tournament->entrants[i]);
	free(tournament->entrants);
	free(tournament->standings);
	free(tournament);
}

struct tournament *
tournament_in_memory(const struct house *house, int64_t id)
{
	struct tournament *tournament = NULL;

	HASH_FIND(hh, house->tournaments, &id, sizeof id, tournament);
	return tournament;
}

void
tournament_wake(struct house *house, struct tournament *tournament)
{
	tournament->direction_due =
		tournament->directed_at + tournament->entrant_count / ENTRANTS_FOR_EACH_MS_OF_REST;
	house->tournaments_due = ticks_sooner(house->tournaments_due, tournament->direction_due);
}

static void
note_change(struct house *house, struct tournament *tournament)
{
	free(tournament->standings);
	tournament->standings = NULL;
	tournament->changes++;
	tournament_wake(house, tournament);
}

void
tournament_edit(struct house *house, struct tournament *tournament)
{
	if (!tournament->before) {
		tournament->next_touched = house->pass.tournaments;
		house->pass.tournaments = tournament;
	}
	UNDO_SAVE(house, tournament);
	house->pass.changes++;
	note_change(house, tournament);
}

struct entrant_row *
tournament_edit_entrant(struct house *house, struct tournament *tournament, unsigned number)
{
	tournament_edit(house, tournament);
	UNDO_SAVE(house, tournament->entrants[number]);
	return tournament_entrant(tournament, number);
}

struct entrant *
tournament_add_entrant(struct tournament *tournament)
{
	const uint16_t number = tournament->entrant_count++;

	if (number == tournament->entrants_made) {
		tournament->entrants =
			must(reallocarray(tournament->entrants, ++tournament->entrants_made,
		                          sizeof(struct entrant *)));
		tournament->entrants[number] = must_alloc(sizeof(struct entrant));
	}
	tournament->entrants[number]->number = number;
	tournament->entrants[number]->row = (struct entrant_row){ .state = ENTRY_LEFT_EARLY };
	return tournament->entrants[number];
}

void
tournament_set_entry(struct house *house, struct tournament *tournament, unsigned number,
                     enum entry entry)
{
	struct entrant_row *entrant = tournament_edit_entrant(house, tournament, number);

	tournament->row.field -= entrant_is_ranked(entrant);
	entrant->state = (uint8_t)entry;
	tournament->row.field += entrant_is_ranked(entrant);
}

/* Their lists of games, and any result that they are at, say what their part in it is. */
static void
show_change_to(struct house *house, int64_t id)
{
	const struct player *player = player_in_memory(house, id);

	if (player)
		touch_game_lists(player);
	if (player && player->live_table && player->live_table->row.phase == PHASE_OVER)
		touch_show_table(house, player->live_table);
}

/* In one pass, one player may leave a place and another take it. */
static void
show_new_part(struct house *house, const struct entrant *entrant, bool has_new_stage)
{
	const struct entrant_row *now = &entrant->row;
	const struct entrant_row *before = entrant->before ? &entrant->before->row : now;
	const bool has_changed_hands = before->who.player != now->who.player;

	if (has_changed_hands)
		show_change_to(house, before->who.player);
	if (has_new_stage || has_changed_hands || before->state != now->state ||
	    before->absent != now->absent || before->paused != now->paused)
		show_change_to(house, now->who.player);
}

/* Until it starts, one that is run again is among the games of the last one's entrants. */
static void
show_new_stage(struct house *house, const struct tournament *tournament)
{
	show_change_to(house, tournament->row.host);
	for (const struct player *player = house->players; player && tournament->row.previous;
	     player = player->hh.next)
		if (player->row.tournament == tournament->row.previous)
			touch_game_lists(player);
}

void
tournament_save(struct house *house, struct tournament *tournament)
{
	const struct tournament_state *before = tournament->before;
	const struct match *matches = tournament->schedule.matches;
	const int64_t id = tournament->row.id;
	const bool is_redrawn = tournament->schedule.count != before->schedule.count;

	if (memcmp(&tournament->row, &before->row, sizeof before->row) != 0) {
		store_put_tournament(house->store, &tournament->row);
		house->tournament_changes++;
	}
	if (tournament->row.stage != before->row.stage || !before->exists)
		show_new_stage(house, tournament);
	for (unsigned i = 0; i < tournament->entrants_made; i++)
		show_new_part(house, tournament->entrants[i],
		              tournament->row.stage != before->row.stage);
	if (tournament->row.stage == STAGE_CALLED_OFF)
		store_delete_entrants(house->store, id);
	for (unsigned i = 0; i < tournament->entrant_count; i++)
		if (tournament->entrants[i]->before)
			store_put_entrant(house->store, id, i, tournament_entrant(tournament, i));
	if (is_redrawn)
		store_delete_matches(house->store, id);
	for (unsigned i = 0; i < tournament->schedule.count; i++)
		if (is_redrawn ||
		    memcmp(&matches[i], &before->schedule.matches[i], sizeof *matches) != 0)
			store_put_match(house->store, id, i, &matches[i]);
}

void
tournament_settle(struct house *house, struct tournament *tournament)
{
	if (tournament->exists)
		note_change(house, tournament);
	else
		tournament_free(house, tournament);
}

static bool
is_entrant(const struct tournament *tournament, unsigned number, const struct player *player)
{
	return number < tournament->entrant_count &&
	       tournament_entrant(tournament, number)->who.player == player->row.id;
}

struct entrant *
tournament_find_entrant(const struct tournament *tournament, const struct player *player)
{
	if (!player || !player->row.tournament)
		return NULL;
	if (is_entrant(tournament, player->row.entrant, player))
		return tournament->entrants[player->row.entrant];
	for (unsigned i = 0; i < tournament->entrant_count; i++)
		if (is_entrant(tournament, i, player))
			return tournament->entrants[i];
	return NULL;
}

struct tournament *
tournament_of(const struct house *house, const struct player *player)
{
	struct tournament *tournament =
		player && player->row.tournament
			? tournament_in_memory(house, player->row.tournament)
			: NULL;

	if (!tournament || tournament_is_over(tournament) ||
	    !is_entrant(tournament, player->row.entrant, player))
		return NULL;
	return tournament_entrant(tournament, player->row.entrant)->state == ENTRY_IN ? tournament
	                                                                              : NULL;
}

struct tournament *
tournament_next(const struct house *house, int64_t id)
{
	for (struct tournament *each = house->tournaments; each && id; each = each->hh.next)
		if (each->row.previous == id && !tournament_is_over(each))
			return each;
	return NULL;
}

struct table *
tournament_table_of(const struct house *house, const struct tournament *tournament, unsigned number)
{
	const struct player *player =
		player_in_memory(house, tournament_entrant(tournament, number)->who.player);

	return player && player->live_table &&
	                       player->live_table->row.tournament == tournament->row.id
	               ? player->live_table
	               : NULL;
}

/* In a knock-out, whoever is still in may yet come, and so stands above those who are out. */
static struct standing
begin_standing(const struct tournament *tournament, uint16_t number)
{
	const struct entrant_row *entrant = tournament_entrant(tournament, number);
	const bool is_in = entrant->state == ENTRY_IN;
	const bool may_come = is_in && tournament->row.system == SYSTEM_KNOCK_OUT &&
	                      !tournament_is_over(tournament);

	return (struct standing){ .entrant = number,
		                  .score = entrant->score,
		                  .has_come = entrant->attendance || may_come,
		                  .is_in = is_in,
		                  .is_removed = entrant_is_removed(entrant) };
}

const struct standing *
tournament_standings(struct tournament *tournament)
{
	const struct ranking ranking = { .system = tournament->row.system,
		                         .schedule = &tournament->schedule,
		                         .is_over = tournament_is_over(tournament),
		                         .has_old_ranking = tournament->row.has_old_ranking };
	uint16_t count = 0;

	if (tournament->standings)
		return tournament->standings;
	tournament->standings =
		must_alloc((tournament->entrant_count + 1U) * sizeof(struct standing));
	for (uint16_t i = 0; i < tournament->entrant_count; i++)
		if (entrant_is_ranked(tournament_entrant(tournament, i)))
			tournament->standings[count++] = begin_standing(tournament, i);
	standings_rank(&ranking, tournament->standings, count);
	for (uint16_t i = 0; i < count; i++)
		tournament->entrants[tournament->standings[i].entrant]->rank = i;
	return tournament->standings;
}

const struct standing *
tournament_standing_of(struct tournament *tournament, const struct entrant *entrant)
{
	if (!entrant || !entrant_is_ranked(&entrant->row))
		return NULL;

	const struct standing *standings = tournament_standings(tournament);

	return &standings[entrant->rank];
}

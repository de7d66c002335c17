#include "server/house/view/tournament_status.h"

#include "server/house/play/tournament_order.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

enum { LEADERS_LOOKED_AT = 256, MOST_NAMED_WINNERS = 2 };

/* In a large field it is quicker to suppose so. */
bool
tournament_has_namesake(const struct tournament *tournament, unsigned entrant)
{
	const struct entrant_row *own = tournament_entrant(tournament, entrant);
	bool found = tournament->entrant_count > SCHEDULE_MOST_IN_KNOCK_OUT;

	for (unsigned i = 0; i < tournament->entrant_count && !found; i++) {
		const struct entrant_row *other = tournament_entrant(tournament, i);

		found = other != own && entrant_is_ranked(other) &&
		        strcmp(other->who.name, own->who.name) == 0;
	}
	return found;
}

char *
tournament_entrant_name(struct draft *draft, const struct tournament *tournament, unsigned entrant,
                        bool with_tag)
{
	const struct entrant_row *row = tournament_entrant(tournament, entrant);

	if (row->state == ENTRY_REMOVED)
		return lend("Removed");
	return encode_name(draft, &row->who,
	                   with_tag || tournament_has_namesake(tournament, entrant));
}

bool
tournament_is_viewer(const struct session *viewer, const struct tournament *tournament,
                     unsigned entrant)
{
	return viewer->player && entrant != NO_ENTRANT &&
	       tournament_entrant(tournament, entrant)->who.player == viewer->player->row.id;
}

const char *
tournament_round_name(struct draft *draft, const struct tournament *tournament, unsigned round)
{
	static const char *const last_rounds[] = { "Final", "Semi-final", "Quarter-final" };
	const unsigned to_come =
		tournament->schedule.matches[tournament->schedule.count - 1].round - round;

	if (tournament->row.system == SYSTEM_KNOCK_OUT && to_come < COUNT_OF(last_rounds))
		return last_rounds[to_come];
	return draft_text(draft, "Round %u", round + 1);
}

void
tournament_encode(struct draft *draft, const struct session *viewer, struct tournament *tournament)
{
	const struct entrant *own = tournament_find_entrant(tournament, viewer->player);
	const struct standing *standing = tournament->row.stage == STAGE_GATHERING
	                                          ? NULL
	                                          : tournament_standing_of(tournament, own);
	Tournament *encoded = DRAFT_NEW(draft, Tournament, TOURNAMENT__INIT);

	encoded->code = tournament->row.code;
	encoded->name = tournament->row.name;
	encoded->contest = (Contest)tournament->row.system;
	encoded->rules = encode_tournament_rules(draft, &tournament->row);
	encoded->stage = (Stage)tournament->row.stage;
	encoded->entrants = tournament->row.field;
	encoded->entered = tournament_of(viewer->house, viewer->player) == tournament;
	encoded->resting = encoded->entered && own && (own->row.absent || own->row.paused);
	encoded->removed = own && entrant_is_removed(&own->row);
	encoded->bot_ms = tournament->row.bot_ms;
	encoded->place = standing ? standing->place : 0;
	draft->view.tournament = encoded;
}

static bool
has_winner(const struct tournament *tournament, const struct standing *first)
{
	const struct schedule *schedule = &tournament->schedule;

	if (first->is_removed || !(first->has_come || tournament->row.has_old_ranking))
		return false;
	if (tournament->row.system == SYSTEM_KNOCK_OUT)
		return match_victor(&schedule->matches[schedule->count - 1]) == first->entrant &&
		       (first->score.halves || !tournament->row.has_old_ranking);
	return first->score.halves > 0;
}

static char *
name_winners(struct draft *draft, struct tournament *tournament)
{
	const struct standing *standings = tournament_standings(tournament);
	size_t count = 0;

	while (count < tournament->row.field && standings[count].place == 1)
		count++;
	if (!count || !has_winner(tournament, standings))
		return lend("The tournament is over, and has no winner.");
	if (count > MOST_NAMED_WINNERS)
		return draft_text(
			draft, "The tournament is over, and %zu players share first place.", count);

	const char *first = tournament_entrant_name(draft, tournament, standings[0].entrant, false);

	return count == 1 ? DRAFT_JOIN(draft, first, " wins the tournament!")
	                  : DRAFT_JOIN(draft, first, " and ",
	                               tournament_entrant_name(draft, tournament,
	                                                       standings[1].entrant, false),
	                               " share first place!");
}

char *
tournament_status(struct draft *draft, struct tournament *tournament)
{
	const struct tournament_row *row = &tournament->row;

	if (row->stage == STAGE_GATHERING)
		return draft_text(draft, "%u %s entered.%s", row->field,
		                  row->field == 1 ? "player has" : "players have",
		                  row->closed ? " Entry is closed." : "");
	if (row->stage == STAGE_CALLED_OFF)
		return lend("The tournament was called off before it began.");
	if (row->stage != STAGE_RUNNING)
		return name_winners(draft, tournament);
	if (row->system == SYSTEM_ARENA)
		return lend("The arena is under way.");
	if (row->system == SYSTEM_KNOCK_OUT)
		return DRAFT_JOIN(draft,
		                  tournament_round_name(draft, tournament, order_round(tournament)),
		                  ".");

	/* Matches are put off and brought forward, so this goes by how many are over. */
	const struct schedule *schedule = &tournament->schedule;
	const unsigned rounds = schedule->matches[schedule->count - 1].round + 1U;
	unsigned over = 0;

	for (size_t i = 0; i < schedule->count; i++)
		over += schedule->matches[i].decision != DECISION_OPEN;
	return draft_text(draft, "Round %u of %u.", over ? 1 + over * rounds / schedule->count : 1,
	                  rounds);
}

Note *
tournament_note_rules(struct draft *draft, const struct tournament_row *row)
{
	static const char *const admits[] = { "", " People only.", " Bots only." };
	const struct board *board = boards[row->rules.board];

	return draft_note(
		draft, TONE_PLAIN,
		"%s, %s. Board: %s. Full board: %s. Move clock: %u seconds. %s%s%s",
		words_system(row->system),
		row->system == SYSTEM_ARENA ? draft_text(draft, "%u minute%s", row->minutes,
	                                                 row->minutes == 1 ? "" : "s")
					    : draft_text(draft, "%u games a match", row->games),
		board->name, words_tie_rule(board_tie_rule(board, row->rules.tie_rule)),
		row->rules.clock_seconds, row->rated ? "Rated." : "Unrated.", admits[row->admits],
		row->bot_ms && row->admits != ADMITS_PEOPLE
			? draft_text(draft, " Bots have %u ms a move, on trust.", row->bot_ms)
			: "");
}

void
tournament_note_time(struct draft *draft, const struct house *house,
                     const struct tournament *tournament, Slot slot)
{
	const struct tournament_row *row = &tournament->row;

	if (row->system != SYSTEM_ARENA || row->stage != STAGE_RUNNING)
		return;
	if (row->due > house_now(house))
		draft_countdown(draft, TONE_NEWS, "Time left:", row->due - house_now(house))->slot =
			slot;
	else
		draft_add_note(draft, TONE_NEWS, "Time is up. The last games are being played out.")
			->slot = slot;
}

/* Returns NULL if it ran its usual course. */
static const char *
explain_ending(struct tournament *tournament)
{
	static const char *const called_off[] = {
		[STOPPED_BY_OPERATOR] = "The operator of this server called it off.",
		[STOPPED_BY_LOSS_OF_HOST] = "Its host is no longer on this server.",
		[STOPPED_BY_TIME] = "It was not started within a week.",
	};
	static const char *const finals[DECISION_NEITHER + 1] = {
		[DECISION_LOT] = "The final was level, and was decided by lot.",
		[DECISION_BYE] = "There was no final, since no opponent got through to it.",
		[DECISION_WALKOVER] = "The final was won by forfeit.",
	};
	const struct tournament_row *row = &tournament->row;
	const struct schedule *schedule = &tournament->schedule;

	if (row->stage == STAGE_CALLED_OFF)
		return called_off[row->stopped_by];
	if (row->stage == STAGE_CUT_SHORT)
		return row->stopped_by == STOPPED_BY_HOST
		               ? "The host ended it early."
		               : "The operator of this server ended it early.";
	if (row->system != SYSTEM_KNOCK_OUT || row->stage != STAGE_FINISHED || !row->field)
		return NULL;
	if (!has_winner(tournament, tournament_standings(tournament)))
		return "No one was there to win the final.";
	return finals[schedule->matches[schedule->count - 1].decision];
}

void
tournament_note_ending(struct draft *draft, struct tournament *tournament, Slot slot)
{
	if (explain_ending(tournament))
		draft_add_note(draft, TONE_NEWS, explain_ending(tournament))->slot = slot;
}

/* Until a knock-out is over, a place in it would only mislead. */
void
tournament_note_place(struct draft *draft, const struct session *viewer,
                      const struct tournament *tournament, Slot slot)
{
	const struct entrant *own = tournament_find_entrant(tournament, viewer->player);
	const Tournament *encoded = draft->view.tournament;

	if (!own || !encoded->place ||
	    (tournament->row.system == SYSTEM_KNOCK_OUT && !tournament_is_over(tournament)))
		return;
	if (memcmp(&own->row.score, &(struct score){ 0 }, sizeof own->row.score) != 0)
		draft_note(draft, TONE_NEWS, "You are %s of %u, with %s.",
		           words_ordinal(draft, encoded->place), encoded->entrants,
		           words_total(draft, own->row.score.halves))
			->slot = slot;
	else if (tournament_is_over(tournament))
		draft_add_note(draft, TONE_NEWS, "You have had no game.")->slot = slot;
	else if (tournament->row.system == SYSTEM_ARENA)
		draft_add_note(draft, TONE_NEWS, "You have no points yet.")->slot = slot;
}

size_t
tournament_list_tables(const struct house *house, struct tournament *tournament,
                       const struct table *tables[TOURNAMENT_TABLES_SHOWN])
{
	size_t count = 0;

	if (tournament->row.stage != STAGE_RUNNING)
		return 0;

	const struct standing *standings = tournament_standings(tournament);

	for (size_t i = 0;
	     i < tournament->row.field && i < LEADERS_LOOKED_AT && count < TOURNAMENT_TABLES_SHOWN;
	     i++) {
		const struct table *table =
			tournament_table_of(house, tournament, standings[i].entrant);
		size_t place = 0;

		while (table && place < count && tables[place]->row.id < table->row.id)
			place++;
		if (!table || (place < count && tables[place] == table))
			continue;
		/* In order of age, so that a game keeps its place when the standings change. */
		memmove(&tables[place + 1], &tables[place],
		        (count++ - place) * sizeof(const struct table *));
		tables[place] = table;
	}
	return count;
}

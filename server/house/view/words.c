#include "server/house/view/words.h"

#include <inttypes.h>
#include <time.h>

#include "common/wire/names.h"
#include "server/house/state/table.h"
#include "server/house/view/encode.h"

enum { MOVES_WARNED_OF = 2 };

const char *
words_digit(unsigned digit)
{
	static const char digits[][2] = { "0", "1", "2", "3", "4", "5", "6", "7", "8", "9" };

	return digits[digit];
}

const char *
words_mark(enum side side)
{
	return side == SIDE_X ? "X" : "O";
}

const char *
words_square(struct draft *draft, unsigned number)
{
	return number < 10 ? words_digit(number)
	                   : DRAFT_JOIN(draft, words_digit(number / 10), words_digit(number % 10));
}

const char *
words_tie_rule(enum tie_rule rule)
{
	return names_of_full_boards[rule];
}

const char *
words_level(enum skill skill)
{
	return names_of_levels[encode_level(skill)];
}

static const char *
count_of(struct draft *draft, int64_t count, const char *unit)
{
	return draft_text(draft, "%" PRId64 " %s%s", count, unit, count == 1 ? "" : "s");
}

const char *
words_prospect(struct draft *draft, const struct prospect *prospect)
{
	enum { EVEN = 50 };

	if (!prospect->is_proved)
		return draft_text(draft, "about %u%%", prospect->chances);
	return prospect->chances > EVEN    ? "a win by force"
	       : prospect->chances == EVEN ? "a draw"
	                                   : "a loss by force";
}

const char *
words_line(struct draft *draft, const struct board *board, enum side first, const uint8_t *cells,
           size_t count)
{
	const char *line = "";

	for (size_t i = 0; i < count; i++)
		line = draft_text(draft, "%s%s%s %u", line, i ? ", " : "",
		                  words_mark(i % 2 ? side_other(first) : first),
		                  board->number(cells[i]));
	return line;
}

const char *
words_clock(struct draft *draft, uint32_t seconds)
{
	return seconds < SHORTEST_SLOW_CLOCK ? count_of(draft, seconds, "second")
	                                     : count_of(draft, seconds / (DAY / SECOND), "day");
}

/* It rounds down, but for a little grace, so that a clock that has just been wound reads full. */
const char *
words_time_left(struct draft *draft, const struct house *house, const struct table *table)
{
	const int64_t left = table->row.deadline - house_now(house);
	const int64_t hours = (left + HOUR / 2) / HOUR;

	if (hours == DAY / HOUR || hours >= 2 * DAY / HOUR)
		return count_of(draft, hours / (DAY / HOUR), "day");
	if (left + MINUTE >= HOUR)
		return count_of(draft, (left + MINUTE) / HOUR, "hour");
	return count_of(draft, left > MINUTE ? left / MINUTE : 1, "minute");
}

char *
words_kind(struct draft *draft, const struct rules_row *rules, bool is_rated)
{
	const struct board *board = boards[rules->board];
	const enum tie_rule rule = board_tie_rule(board, rules->tie_rule);
	const bool is_solo = rules->computer != SIDE_NONE;

	return DRAFT_JOIN(draft, board->name, is_solo ? WORDS_DOT : "",
	                  is_solo ? words_level(rules->skill) : "", rule ? WORDS_DOT : "",
	                  rule ? words_tie_rule(rule) : "", is_rated ? WORDS_DOT "rated" : "",
	                  rules->clock_seconds >= SHORTEST_SLOW_CLOCK ? WORDS_DOT "over days" : "");
}

const char *
words_name(const struct draft *draft, enum side side)
{
	return draft->view.table->seats[side]->display;
}

bool
words_is_you(const struct draft *draft, enum side side)
{
	const Seat *seat = draft->view.table->seats[side];

	return seat->yours && !*seat->name;
}

const char *
words_versus(struct draft *draft)
{
	return DRAFT_JOIN(draft, words_name(draft, SIDE_X), " (X) v ", words_name(draft, SIDE_O),
	                  " (O).");
}

char *
words_outcome(struct draft *draft, const struct game *game)
{
	const enum side winner = result_winner(game->result);

	if (game->result == RESULT_DRAW)
		return lend("It's a draw.");
	if (game->result == RESULT_BOTH_LOST)
		return lend("Both players lose.");
	if (winner == SIDE_NONE && game->moves >= 2 &&
	    draft->view.table->ending == ENDING_TIMED_OUT)
		return lend("The game is void: one player never came back to it.");
	if (winner == SIDE_NONE)
		return lend("The game is void: it ended before both had moved.");
	if (encode_mark(winner) == draft->view.table->rules->computer)
		return lend(NAME_COMPUTER " wins!");
	return DRAFT_JOIN(draft, words_name(draft, winner),
	                  words_is_you(draft, winner) ? " win!" : " wins!",
	                  draft->view.table->seats[winner]->yours ? " Congratulations." : "");
}

Note *
words_note_rules(struct draft *draft, const struct table *table)
{
	const struct rules_row *rules = &table->row.rules;
	const struct board *board = boards[rules->board];

	return draft_note(draft, TONE_PLAIN, "Board: %s. Full board: %s.%s%s%s", board->name,
	                  words_tie_rule(board_tie_rule(board, rules->tie_rule)),
	                  table->row.mode == MODE_SOLO
	                          ? draft_text(draft, " Level: %s.", words_level(rules->skill))
	                          : "",
	                  rules->clock_seconds
	                          ? DRAFT_JOIN(draft, " Move clock: ",
	                                       words_clock(draft, rules->clock_seconds), ".")
	                          : "",
	                  rules->watchable ? " Spectators: allowed." : "");
}

void
words_warn_of_closing(struct draft *draft, const struct game *game, unsigned moves)
{
	const unsigned left = game_moves_left(game);

	if (!left || left > MOVES_WARNED_OF || MOVES_WARNED_OF - left >= moves)
		return;
	draft_add_note(draft, TONE_WARNING,
	               left == 1 ? "Warning: only 1 move left." : "Warning: only 2 moves left.");
	if (game->tie_rule == TIE_BUST && game->busts < BOARD_MOST_BUSTS)
		draft_note(draft, TONE_WARNING,
		           "A full board with no line will bring tie buster %d of %d.",
		           game->busts + 1, BOARD_MOST_BUSTS);
	else
		draft_add_note(draft, TONE_WARNING,
		               game->tie_rule == TIE_BOTH_LOSE
		                       ? "A full board with no line will be a loss for both."
		                       : "A full board with no line will be a draw.");
}

/* A won part is closed, so if the last move lies in one, it won it. */
static void
note_part_won(struct draft *draft, const struct game *game, enum side mover)
{
	const unsigned part = game->position.last / board_part_size(boards[game->board]);
	const Board *board = draft->view.table->board;

	if (board->n_parts && board->parts[part]->winner != MARK_NONE)
		draft_note(draft, TONE_NEWS, "That wins board %u for %s.", part + 1,
		           words_mark(mover));
}

void
words_note_move(struct draft *draft, const struct game *game, Slot slot)
{
	const struct board *board = boards[game->board];
	const enum side mover = side_other(game->position.turn);

	if (!game->moves)
		return;
	draft_add_note(draft, TONE_MOVE,
	               DRAFT_JOIN(draft, words_name(draft, mover), " put ", words_mark(mover),
	                          " on ", words_square(draft, board->number(game->position.last)),
	                          "."))
		->slot = slot;
	note_part_won(draft, game, mover);
}

void
words_note_bust(struct draft *draft, const struct game *game, unsigned moves)
{
	const uint8_t *bust = game_recent_bust(game, moves);
	Board *board = draft->view.table->board;

	if (!bust)
		return;

	const bool in_order = bust[0] < bust[1];

	board->n_cleared = GAME_BUST_SQUARES;
	board->cleared = draft_alloc(draft, GAME_BUST_SQUARES * sizeof *board->cleared);
	board->cleared[0] = boards[game->board]->number(bust[!in_order] - GAME_CLEARED);
	board->cleared[1] = boards[game->board]->number(bust[in_order] - GAME_CLEARED);

	const bool is_fresh = game_recent_bust(game, 1);

	if (is_fresh)
		draft_note(draft, TONE_WARNING, "That brings tie buster %d of %d.", game->busts,
		           BOARD_MOST_BUSTS)
			->slot = SLOT_OMITTED;
	draft_note(draft, TONE_WARNING, "Tie buster: squares %u and %u %s cleared.",
	           board->cleared[0], board->cleared[1], is_fresh ? "are" : "were");
}

static const char *
why_played_out(struct draft *draft, const struct game *game)
{
	const struct board *board = boards[game->board];

	if (game_is_won_on_parts(game))
		return DRAFT_JOIN(draft, "No move is left, and ",
		                  words_mark(result_winner(game->result)), " has won more boards.");
	if (game->result == RESULT_BOTH_LOST)
		return "A full board, so both lose.";
	if (game->result != RESULT_DRAW)
		return board->line;
	if (board->parts_across == 1)
		return game->busts ? "A full board, and no tie buster is left."
		                   : "A full board, with no line.";
	return game->tie_rule == TIE_MOST_PARTS
	               ? "No move is left, and both have won as many boards."
	               : "No move is left, and no one has three boards in a line.";
}

/* This goes by the view's outcome, since a game that is void may still lose a tournament's point.
 */
static const char *
tell_fault(struct draft *draft, Ending fault)
{
	static const char *const deeds[FAULT_COUNT] = {
		" crashed.", " was too slow to answer.", " made an illegal move.",
		" was restarted, and lost its place in the game."
	};
	const Outcome outcome = draft->view.table->outcome;

	if (outcome != OUTCOME_X_WON && outcome != OUTCOME_O_WON)
		return outcome == OUTCOME_VOID
		               ? DRAFT_JOIN(draft, "The bot", deeds[fault - FIRST_FAULT])
		               : NULL;
	return DRAFT_JOIN(draft, words_name(draft, outcome == OUTCOME_X_WON ? SIDE_O : SIDE_X),
	                  deeds[fault - FIRST_FAULT]);
}

/* Returns NULL if the outcome says it all. */
static const char *
why_ended(struct draft *draft, const struct game *game, Ending ending)
{
	const enum side winner = result_winner(game->result);

	if (ending == ENDING_TIMED_OUT)
		return DRAFT_JOIN(draft, words_name(draft, game->position.turn),
		                  " ran out of time.");
	if (ending_is_fault(ending))
		return tell_fault(draft, ending);
	if (game->result == RESULT_OPEN || game->result == RESULT_VOID)
		return NULL;
	if (ending == ENDING_PLAYED)
		return why_played_out(draft, game);
	if (winner == SIDE_NONE)
		return NULL;
	return DRAFT_JOIN(draft, words_name(draft, side_other(winner)),
	                  ending == ENDING_RESIGNED ? " resigned." : " was away for too long.");
}

void
words_note_ending(struct draft *draft, const struct game *game, Ending ending)
{
	const char *why = why_ended(draft, game, ending);

	if (why)
		draft_add_note(draft, TONE_NEWS, why)->slot = SLOT_LEAD;
}

char *
words_setting(const char *label)
{
	const char *colon = strstr(label, ": ");

	return lend(colon ? colon + strlen(": ") : "");
}

const char *
words_system(enum system system)
{
	static const char *const systems[SYSTEM_COUNT] = { "Round robin", "Knock-out", "Arena" };

	return systems[system];
}

const char *
words_stage(unsigned stage)
{
	static const char *const stages[] = { "open", "running", "finished", "ended early",
		                              "called off" };

	return stages[stage % COUNT_OF(stages)];
}

const char *
words_points(struct draft *draft, unsigned halves)
{
	return draft_text(draft, halves % 2 ? "%u.5" : "%u", halves / 2);
}

const char *
words_count(struct draft *draft, unsigned count, const char *noun)
{
	return draft_text(draft, "%u %s%s", count, noun, count == 1 ? "" : "s");
}

const char *
words_total(struct draft *draft, unsigned halves)
{
	return DRAFT_JOIN(draft, words_points(draft, halves),
	                  halves == HALVES_FOR_A_WIN ? " point" : " points");
}

const char *
words_ordinal(struct draft *draft, int64_t number)
{
	static const char *const endings[] = { "th", "st", "nd", "rd" };

	return draft_text(draft, "%" PRId64 "%s", number,
	                  number % 10 < 4 && number / 10 % 10 != 1 ? endings[number % 10] : "th");
}

void
words_note_commands(struct draft *draft, const struct house_settings *settings, const char *code)
{
	if (settings->client_address)
		draft_pair(
			draft, TONE_COMMAND, "In a terminal",
			draft_text(draft, "noughts --join %s %s", code, settings->client_address));
	if (settings->ssh_address)
		draft_pair(draft, TONE_COMMAND, "Over ssh",
		           draft_text(draft, "ssh -t %s %s", settings->ssh_address, code));
	if (settings->telnet_address)
		draft_pair(draft, TONE_COMMAND, "Over telnet",
		           draft_text(draft, "telnet %s, then \"Join with a code\"",
		                      settings->telnet_address));
}

const char *
words_date(struct draft *draft, int64_t unix_time)
{
	struct tm date = { 0 };

	gmtime_r(&(time_t){ unix_time }, &date);
	return draft_text(draft, "%04d-%02d-%02d", date.tm_year + 1900, date.tm_mon + 1,
	                  date.tm_mday);
}

#include "server/house/play/puzzle.h"

#include <stdlib.h>

#include "server/game/lessons.h"
#include "server/game/puzzle_list.h"
#include "server/game/ultimate/ultimate.h"
#include "server/house/play/play.h"
#include "server/house/state/player.h"
#include "server/house/state/rating.h"
#include "server/house/state/table.h"

/* So many in a row make the puzzles that are dealt a move longer, or shorter. */
enum { SOLVED_TO_RISE = 3, MISSED_TO_FALL = 2 };

int64_t
puzzle_today(const struct house *house)
{
	return house->moment.unix_time / SECONDS_IN_A_DAY;
}

unsigned
puzzle_days_running(const struct house *house, const struct puzzle_record_row *record)
{
	return record->last_day + 1 >= puzzle_today(house) ? record->days_running : 0;
}

unsigned
puzzle_choose(struct house *house, const struct player *player, unsigned skipped)
{
	const struct puzzle_record_row record =
		store_read_puzzle_record(house->store, player->row.id);

	if (puzzle_length(record.dealt) && record.dealt != skipped)
		return record.dealt;

	int64_t *had = must_alloc(puzzle_count * sizeof *had);
	const size_t count = store_list_attempts(house->store, player->row.id, had, puzzle_count);
	const unsigned number = puzzle_deal(record.length, had, count);

	free(had);
	return number ? number : 1 + rng_below(&house->rng, puzzle_count);
}

static void
follow_run(struct puzzle_record_row *record, bool is_solved)
{
	const int step = is_solved ? 1 : -1;
	const int length = (record->length ? record->length : 1) + step;

	record->run = (int8_t)((record->run * step > 0 ? record->run : 0) + step);
	if (record->run != SOLVED_TO_RISE && record->run != -MISSED_TO_FALL)
		return;
	record->run = 0;
	if (length >= 1 && length <= PUZZLE_MOST_MOVES)
		record->length = (uint8_t)length;
}

/* Someone who began the day's puzzle before midnight may finish it afterwards. */
static void
follow_days(const struct house *house, const struct table_puzzle *puzzle,
            struct puzzle_record_row *record)
{
	const int64_t today = puzzle_today(house);
	const int64_t day = puzzle->deal == DEAL_TODAY && puzzle->number != puzzle_of_day(today)
	                            ? today - 1
	                            : today;

	if (puzzle->number != puzzle_of_day(day) || day <= record->last_day)
		return;
	record->days_running = day == record->last_day + 1 ? record->days_running + 1 : 1;
	record->last_day = day;
}

/* The marks belong to the player, so opening a puzzle afresh undoes none of them. */
static void
add_mark(struct house *house, const struct table *table, enum attempt_mark mark)
{
	const struct table_puzzle *puzzle = &table->row.puzzle;
	struct player *player = table_solo_player(table);
	const unsigned marks = store_read_attempt(house->store, player->row.id, puzzle->number);
	struct puzzle_record_row record = store_read_puzzle_record(house->store, player->row.id);
	const bool counts_as_solved = mark == MARKED_SOLVED && !(marks & MARKED_SHOWN);
	const bool is_first_miss = (mark == MARKED_MISSED || mark == MARKED_SHOWN) &&
	                           !(marks & ~(unsigned)MARKED_HINTED);

	if (puzzle->deal == DEAL_NEXT && (is_first_miss || (counts_as_solved && !marks)))
		follow_run(&record, counts_as_solved);
	if (puzzle->deal == DEAL_NEXT && mark == MARKED_HINTED && record.run > 0)
		record.run = 0;
	if (counts_as_solved) {
		record.solved += !(marks & MARKED_SOLVED);
		record.solved_unaided += !marks;
		follow_days(house, puzzle, &record);
		player_keep_for_good(house, player);
	}
	if (record.dealt == puzzle->number && mark >= MARKED_SHOWN)
		record.dealt = 0;
	store_mark_attempt(house->store, player->row.id, puzzle->number, mark);
	store_put_puzzle_record(house->store, player->row.id, &record);
	touch_game_lists(player);
}

struct table *
puzzle_open_table(struct house *house, const struct player *player)
{
	return play_open_fleeting(
		house, player, MODE_PUZZLE,
		(struct rules_row){ .board = (uint8_t)board_named(ultimate_board.name),
	                            .skill = SKILL_MASTER });
}

void
puzzle_begin(struct house *house, struct table *table, struct player *player, Deal deal,
             unsigned number)
{
	struct game game;

	(deal == DEAL_LESSON ? lesson_set_up : puzzle_set_up)(number, &game);
	memset(table->row.seats, 0, sizeof table->row.seats);
	table->players[SIDE_X] = table->players[SIDE_O] = NULL;
	table->row.rules.computer = (uint8_t)side_other(game.position.turn);
	table_seat(house, table, game.position.turn, player, player->row.name);
	table_seat(house, table, table->row.rules.computer, NULL, NAME_COMPUTER);
	table->row.puzzle =
		(struct table_puzzle){ .number = (uint16_t)number, .deal = (uint8_t)deal };
	play_from(house, table, &game);
	if (deal == DEAL_LESSON)
		return;
	store_mark_attempt(house->store, player->row.id, number, 0);
	if (deal != DEAL_NEXT)
		return;

	struct puzzle_record_row record = store_read_puzzle_record(house->store, player->row.id);

	record.dealt = (uint16_t)number;
	store_put_puzzle_record(house->store, player->row.id, &record);
}

unsigned
puzzle_moves_left(const struct table *table)
{
	return puzzle_length(table->row.puzzle.number) -
	       (table->game.moves - table->row.given_moves + 1U) / 2;
}

static void
end_with(struct house *house, struct table *table, enum puzzle_verdict verdict)
{
	table->row.puzzle.verdict = (uint8_t)verdict;
	table->row.phase = PHASE_OVER;
	if (table->row.puzzle.deal != DEAL_LESSON &&
	    (verdict == PUZZLE_RIGHT || puzzle_is_miss(verdict)))
		add_mark(house, table, verdict == PUZZLE_RIGHT ? MARKED_SOLVED : MARKED_MISSED);
}

/* A move that leaves a puzzle open is judged by a search. */
void
puzzle_follow_move(struct house *house, struct table *table)
{
	const struct game *game = &table->game;
	struct game before;

	if (table->row.puzzle.deal == DEAL_LESSON) {
		game_rewind(game, game->moves - 1U, &before);
		end_with(house, table,
		         lesson_numbered(table->row.puzzle.number)
		                         ->is_done(&before.position, game->position.last)
		                 ? PUZZLE_RIGHT
		                 : PUZZLE_TOO_SLOW);
	} else if (game->result != RESULT_OPEN) {
		end_with(house, table, game->result == RESULT_DRAW ? PUZZLE_DRAWS : PUZZLE_RIGHT);
	}
}

void
puzzle_try_again(struct house *house, struct table *table)
{
	const unsigned made = table->game.moves - table->row.given_moves;

	play_rewind(house, table,
	            table->row.given_moves + (puzzle_went_wrong(table) ? (made - 1) / 2 * 2 : 0));
	table->row.puzzle.verdict = PUZZLE_RIGHT;
	table->row.puzzle.answer = ANSWER_HIDDEN;
}

void
puzzle_take_judgement(struct house *house, struct table *table, struct puzzle_judgement judgement)
{
	play_move(house, table, judgement.reply);
	if (judgement.verdict != PUZZLE_RIGHT)
		end_with(house, table, judgement.verdict);
}

/* The first hint names a small board, if there is a choice of them. */
static void
give_hint(struct table *table, unsigned cell)
{
	const struct board *board = boards[table->game.board];
	const unsigned size = board_part_size(board);
	struct survey survey;

	game_survey(&table->game, &survey);
	table->row.hint =
		(uint8_t)(!table->row.hint && survey.moves[0] / size !=
	                                              survey.moves[survey.move_count - 1] / size
	                          ? cell / size + 1
	                          : board->number(cell));
	table->wants_hint = false;
}

void
puzzle_take_line(struct house *house, struct table *table, const uint8_t *cells, unsigned length)
{
	if (table->row.puzzle.answer != ANSWER_WANTED) {
		give_hint(table, cells[0]);
		add_mark(house, table, MARKED_HINTED);
		return;
	}
	for (unsigned i = 0; i < length; i++)
		play_move(house, table, cells[i]);
	table->row.puzzle.answer = ANSWER_SHOWN;
	add_mark(house, table, MARKED_SHOWN);
}

#include "server/house/picture.h"

#include <inttypes.h>

#include "server/house/clock.h"
#include "server/house/table.h"
#include "server/house/thinking.h"

_Static_assert((int)OUTCOME_VOID == RESULT_VOID && (int)FULL_BOARD_TIE_BUSTER == TIE_BUST,
               "the protocol numbers these as the game does");

char *
picture_name(struct draft *draft, const struct seat_row *seat, bool with_tag)
{
	const char *bot = seat->bot ? " [bot]" : "";

	if (with_tag && seat->player)
		return draft_text(draft, "%s #%" PRIu64 "%s", seat->name,
		                  tag_of_player(seat->player), bot);
	return seat->bot ? draft_text(draft, "%s%s", seat->name, bot) : draft_lend(seat->name);
}

Rules *
picture_rules(struct draft *draft, const struct rules_row *rules)
{
	Rules *picture = DRAFT_NEW(draft, Rules, RULES__INIT);

	picture->board = draft_lend(boards[rules->board]->name);
	picture->full_board = (FullBoard)rules->tie_rule;
	picture->level =
		rules->computer == SIDE_NONE ? LEVEL_UNSPECIFIED : picture_level(rules->skill);
	picture->computer = picture_mark(rules->computer);
	picture->clock_seconds = rules->clock_seconds;
	picture->watchable = rules->watchable;
	return picture;
}

struct rules_row
picture_read_rules(const Rules *rules)
{
	return (struct rules_row){
		.board = (uint8_t)board_named(rules->board),
		.tie_rule = (uint8_t)rules->full_board,
		.skill = (uint8_t)picture_skill(rules->level),
		.computer = (uint8_t)picture_side(rules->computer),
		.clock_seconds = (uint8_t)rules->clock_seconds,
		.watchable = (uint8_t)rules->watchable,
	};
}

Table *
picture_seats(struct draft *draft, const struct session *viewer, Mode mode,
              const struct seat_row seats[2], const struct rules_row *rules, bool with_tags)
{
	Table *table = DRAFT_NEW(draft, Table, TABLE__INIT);

	table->mode = mode;
	table->rules = picture_rules(draft, rules);
	table->seats = draft_alloc(draft, 2 * sizeof(Seat *));
	for (const struct seat_row *row = seats; row < seats + 2; row++) {
		Seat *seat = DRAFT_NEW(draft, Seat, SEAT__INIT);

		seat->name = draft_lend(row->name);
		seat->tag = row->player && mode != MODE_KEYBOARD ? tag_of_player(row->player) : 0;
		seat->display = picture_name(draft, row, with_tags);
		seat->wins = row->wins;
		seat->yours = viewer->player && viewer->player->row.id == row->player && !row->left;
		seat->bot = row->bot;
		table->seats[table->n_seats++] = seat;
	}
	return draft->view.table = table;
}

Table *
picture_table(struct draft *draft, const struct session *viewer, const struct table *table)
{
	const struct table_row *row = &table->row;
	Table *picture = picture_seats(draft, viewer, row->mode, row->seats, &row->rules,
	                               table->names_alike);

	picture->game = (uint64_t)row->game;
	picture->move = table->game.moves + 1U;
	picture->turn =
		row->phase == PHASE_PLAYING ? picture_mark(table->game.position.turn) : MARK_NONE;
	picture->outcome = (Outcome)table->game.result;
	picture->draws = row->draws;
	picture->both_lost = row->both_lost;
	picture->code = draft_lend(viewer->watching ? "" : row->code);
	picture->clock_ms = clock_left(viewer->house, table);
	picture->thinking = thinking_is_wanted(table) && !viewer->house->census.stalled;
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		picture->seats[side]->away = table_is_away(table, side);
		picture->seats[side]->left = row->seats[side].left;
	}
	return picture;
}

static void
add_parts(struct draft *draft, Board *picture, const struct survey *survey)
{
	picture->n_parts = (size_t)picture->parts_across * picture->parts_across;
	picture->parts = draft_alloc(draft, picture->n_parts * sizeof(Part *));
	for (size_t i = 0; i < picture->n_parts; i++) {
		Part *part = DRAFT_NEW(draft, Part, PART__INIT);

		part->winner = picture_mark(survey->parts[i].winner);
		part->closed = survey->parts[i].closed;
		part->in_play = survey->parts[i].in_play && survey->move_count;
		part->winning = survey->parts[i].winning;
		picture->parts[i] = part;
	}
}

Board *
picture_board(struct draft *draft, const struct game *game)
{
	const struct board *board = boards[game->board];
	const unsigned size = board_size(board);
	Board *picture = DRAFT_NEW(draft, Board, BOARD__INIT);
	struct survey survey;

	game_survey(game, &survey);
	picture->parts_across = board->parts_across;
	picture->cells_across = board->cells_across;
	picture->n_cells = picture->n_numbers = size;
	picture->cells = draft_alloc(draft, size * sizeof *picture->cells);
	picture->numbers = draft_alloc(draft, size * sizeof *picture->numbers);
	picture->winning = draft_alloc(draft, size * sizeof *picture->winning);
	for (unsigned cell = 0; cell < size; cell++) {
		picture->cells[cell] = picture_mark(game->position.cells[cell]);
		picture->numbers[cell] = board->number(cell);
		if (survey.winning[cell])
			picture->winning[picture->n_winning++] = picture->numbers[cell];
	}
	if (game->moves)
		picture->last = board->number(game->position.last);
	if (board->parts_across > 1)
		add_parts(draft, picture, &survey);
	return draft->view.table->board = picture;
}

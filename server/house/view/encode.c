#include "server/house/view/encode.h"

#include <inttypes.h>

#include "server/house/state/clock.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"

_Static_assert((int)OUTCOME_VOID == RESULT_VOID && (int)FULL_BOARD_MOST_BOARDS == TIE_MOST_PARTS &&
                       (int)CONTEST_ARENA == SYSTEM_ARENA,
               "the protocol numbers these as the game does");

char *
encode_name(struct draft *draft, const struct seat_row *seat, bool with_tag)
{
	const char *bot = seat->bot ? " [bot]" : "";

	if (with_tag && seat->player)
		return draft_text(draft, "%s #%" PRIu64 "%s", seat->name,
		                  tag_of_player(seat->player), bot);
	return seat->bot ? draft_text(draft, "%s%s", seat->name, bot) : lend(seat->name);
}

Rules *
encode_rules(struct draft *draft, const struct rules_row *rules)
{
	Rules *encoded = DRAFT_NEW(draft, Rules, RULES__INIT);

	encoded->board = lend(boards[rules->board]->name);
	encoded->full_board = (FullBoard)rules->tie_rule;
	encoded->level =
		rules->computer == SIDE_NONE ? LEVEL_UNSPECIFIED : encode_level(rules->skill);
	encoded->computer = encode_mark(rules->computer);
	encoded->clock_seconds = rules->clock_seconds;
	encoded->watchable = rules->watchable;
	return encoded;
}

struct rules_row
decode_rules(const Rules *rules)
{
	return (struct rules_row){
		.board = (uint8_t)board_named(rules->board),
		.tie_rule = (uint8_t)rules->full_board,
		.skill = (uint8_t)decode_skill(rules->level),
		.computer = (uint8_t)decode_side(rules->computer),
		.clock_seconds = rules->clock_seconds,
		.watchable = (uint8_t)rules->watchable,
	};
}

TournamentRules *
encode_tournament_rules(struct draft *draft, const struct tournament_row *row)
{
	TournamentRules *encoded = DRAFT_NEW(draft, TournamentRules, TOURNAMENT_RULES__INIT);

	encoded->rules = encode_rules(draft, &row->rules);
	encoded->rated = row->rated;
	encoded->admits = (Admits)row->admits;
	encoded->games = row->games;
	encoded->minutes = row->minutes;
	encoded->listed = row->listed;
	encoded->closed = row->closed;
	return encoded;
}

void
decode_tournament_rules(const TournamentRules *rules, struct tournament_row *row)
{
	row->rules = decode_rules(rules->rules);
	row->rated = rules->rated;
	row->admits = (uint8_t)rules->admits;
	row->games = (uint8_t)rules->games;
	row->minutes = (uint8_t)rules->minutes;
	row->listed = rules->listed;
	row->closed = rules->closed;
}

uint64_t
encode_tag(const struct seat_row *seat, Mode mode)
{
	return seat->player && mode != MODE_KEYBOARD ? tag_of_player(seat->player) : 0;
}

Table *
encode_seats(struct draft *draft, int64_t viewer, Mode mode, const struct seat_row seats[2],
             const struct rules_row *rules, bool with_tags)
{
	Table *table = DRAFT_NEW(draft, Table, TABLE__INIT);

	table->mode = mode;
	table->rules = encode_rules(draft, rules);
	table->seats = draft_alloc(draft, 2 * sizeof(Seat *));
	for (const struct seat_row *row = seats; row < seats + 2; row++) {
		Seat *seat = DRAFT_NEW(draft, Seat, SEAT__INIT);

		seat->name = lend(row->name);
		seat->tag = encode_tag(row, mode);
		seat->display = encode_name(draft, row, with_tags);
		seat->wins = row->wins;
		seat->yours = viewer && viewer == row->player && !row->left;
		seat->bot = row->bot;
		if (!*row->name)
			seat->display = lend(seat->yours ? "You" : NAMELESS);
		table->seats[table->n_seats++] = seat;
	}
	return draft->view.table = table;
}

Table *
encode_table(struct draft *draft, const struct session *viewer, const struct table *table)
{
	static const Outcome by_forfeit[] = { OUTCOME_VOID, OUTCOME_O_WON, OUTCOME_X_WON,
		                              OUTCOME_BOTH_LOST };
	const struct table_row *row = &table->row;
	Table *encoded = encode_seats(draft, viewer->watching ? 0 : session_player_id(viewer),
	                              row->mode, row->seats, &row->rules, table->names_alike);

	encoded->game = (uint64_t)row->game;
	encoded->move = table->game.moves + 1U;
	encoded->turn =
		row->phase == PHASE_PLAYING ? encode_mark(table->game.position.turn) : MARK_NONE;
	encoded->outcome = row->forfeits ? by_forfeit[row->forfeits % COUNT_OF(by_forfeit)]
	                                 : (Outcome)table->game.result;
	encoded->ending = (Ending)table->ending;
	encoded->draws = row->draws;
	encoded->both_lost = row->both_lost;
	encoded->code = lend(viewer->watching ? "" : row->code);
	encoded->clock_ms = clock_left(viewer->house, table);
	encoded->slow = row->is_slow;
	encoded->thinking = table_awaits_search(table) && !viewer->house->census.stalled;
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		encoded->seats[side]->away = table_is_away(table, side);
		encoded->seats[side]->left = row->seats[side].left;
		encoded->seats[side]->rating = (uint32_t)table->stakes.ratings[side];
		encoded->seats[side]->provisional = table->stakes.provisional[side];
	}
	return encoded;
}

static void
add_parts(struct draft *draft, Board *encoded, const struct survey *survey)
{
	encoded->n_parts = (size_t)encoded->parts_across * encoded->parts_across;
	encoded->parts = draft_alloc(draft, encoded->n_parts * sizeof(Part *));
	for (size_t i = 0; i < encoded->n_parts; i++) {
		Part *part = DRAFT_NEW(draft, Part, PART__INIT);

		part->winner = encode_mark(survey->parts[i].winner);
		part->closed = survey->parts[i].closed;
		part->in_play = survey->parts[i].in_play && survey->move_count;
		part->winning = survey->parts[i].winning;
		encoded->parts[i] = part;
	}
}

Board *
encode_board(struct draft *draft, const struct game *game)
{
	const struct board *board = boards[game->board];
	const unsigned size = board_size(board);
	Board *encoded = DRAFT_NEW(draft, Board, BOARD__INIT);
	struct survey survey;

	game_survey(game, &survey);
	encoded->parts_across = board->parts_across;
	encoded->cells_across = board->cells_across;
	encoded->n_cells = encoded->n_numbers = size;
	encoded->cells = draft_alloc(draft, size * sizeof *encoded->cells);
	encoded->numbers = draft_alloc(draft, size * sizeof *encoded->numbers);
	encoded->winning = draft_alloc(draft, size * sizeof *encoded->winning);
	for (unsigned cell = 0; cell < size; cell++) {
		encoded->cells[cell] = encode_mark(game->position.cells[cell]);
		encoded->numbers[cell] = board->number(cell);
		if (survey.winning[cell])
			encoded->winning[encoded->n_winning++] = encoded->numbers[cell];
	}
	if (game->moves)
		encoded->last = board->number(game->position.last);
	if (board->parts_across > 1)
		add_parts(draft, encoded, &survey);
	return draft->view.table->board = encoded;
}

void
encode_moves(struct draft *draft, const struct game *game)
{
	Table *table = draft->view.table;

	table->starter = game->moves ? encode_mark(game->starter) : MARK_NONE;
	table->moves = draft_alloc(draft, game->moves * sizeof *table->moves);
	for (const uint8_t *event = game->events; event < game->events + game->event_count; event++)
		if (*event < GAME_CLEARED)
			table->moves[table->n_moves++] = boards[game->board]->number(*event);
}

static char *
draw_parts(struct draft *draft, const struct game *game, unsigned count)
{
	char *parts = draft_alloc(draft, count + 1);
	unsigned in_play = 0;
	struct survey survey;

	game_survey(game, &survey);
	for (unsigned part = 0; part < count; part++)
		in_play += survey.move_count && survey.parts[part].in_play;
	for (unsigned part = 0; part < count; part++)
		parts[part] = (in_play == 1 && survey.parts[part].in_play
		                       ? "XO*"
		                       : "XO.")[survey.parts[part].winner];
	parts[count] = '\0';
	return parts;
}

Picture *
encode_picture(struct draft *draft, const struct game *game)
{
	const struct board *board = boards[game->board];
	const unsigned size = board_size(board);
	Picture *picture = DRAFT_NEW(draft, Picture, PICTURE__INIT);

	picture->parts_across = board->parts_across;
	picture->cells_across = board->cells_across;
	picture->cells = draft_alloc(draft, size + 1);
	for (unsigned cell = 0; cell < size; cell++)
		picture->cells[cell] = "XO."[game->position.cells[cell]];
	picture->cells[size] = '\0';
	if (board->parts_across > 1)
		picture->parts = draw_parts(draft, game, board->parts_across * board->parts_across);
	return picture;
}

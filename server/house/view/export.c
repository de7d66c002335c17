#include "server/house/view/export.h"

#include "server/house/state/load.h"
#include "server/house/state/public_id.h"
#include "server/house/view/encode.h"

enum { MOST_GAMES = 64 };

_Static_assert((int)GAME_MOST_EVENTS <= (int)RECORD_MOST_SQUARES, "a record holds any game");

static void
add_game(struct buffer *out, Format format, const struct house *house, const struct game_row *row,
         const struct game *game)
{
	char token[TOKEN_SIZE];
	struct record record = {
		.id = token_make(house, TOKEN_GAME, row->id, token),
		.ended_at = row->result.ended_at,
		.mode = (Mode)row->mode,
		.board = boards[game->board]->name,
		.full_board = (FullBoard)game->tie_rule,
		.level =
			row->mode == MODE_SOLO ? encode_level(row->rules.skill) : LEVEL_UNSPECIFIED,
		.clock_seconds = row->rules.clock_seconds,
		.starter = encode_mark(game->starter),
		.outcome = (Outcome)game->result,
		.ending = record_ending((Ending)row->result.ending),
		.rated = row->result.rated,
		.helped = row->result.helped,
	};

	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		record.names[side] = *row->seats[side].name ? row->seats[side].name : NAMELESS;
		record.tags[side] = encode_tag(&row->seats[side], row->mode);
	}
	for (const uint8_t *event = game->events; event < game->events + game->event_count;
	     event++) {
		struct squares *squares = *event & GAME_CLEARED ? &record.cleared : &record.moves;

		squares->numbers[squares->count++] =
			boards[game->board]->number(*event % GAME_CLEARED);
	}
	record_add(out, format, &record);
}

size_t
export_games(const struct house *house, int64_t player, int64_t tournament, Format format,
             int64_t *cursor, size_t most, struct buffer *out)
{
	int64_t ids[MOST_GAMES];
	const size_t wanted = most < MOST_GAMES ? most : MOST_GAMES;
	const size_t count = tournament
	                             ? store_list_tournament_games(house->store, tournament,
	                                                           *cursor, ids, wanted)
	                             : store_list_games(house->store, player, *cursor, ids, wanted);
	struct game_row row;
	struct game game;

	if (!*cursor && format == FORMAT_CSV)
		record_add_heading(out);
	for (size_t i = 0; i < count; i++)
		if (load_finished_game(house, ids[i], &row, &game))
			add_game(out, format, house, &row, &game);
	if (wanted)
		*cursor = count == wanted ? ids[count - 1] : 0;
	else if (!*cursor)
		*cursor = INT64_MAX;
	return count;
}

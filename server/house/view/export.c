#include "server/house/view/export.h"

#include <inttypes.h>
#include <time.h>

#include "server/house/state/token.h"
#include "server/house/view/columns.h"
#include "server/house/view/encode.h"
#include "server/house/view/past.h"
#include "server/house/view/words.h"

enum { MOST_GAMES = 64 };

/* The squares that were marked, or else those that tie busters cleared, in order. */
static void
add_squares(struct columns *line, const char *name, const struct game *game, unsigned kind)
{
	unsigned count = 0;

	if (!columns_begin(line, name))
		return;
	buffer_add_text(line->out, line->form == AS_JSON ? "[" : "");
	for (unsigned i = 0; i < game->event_count; i++) {
		if ((game->events[i] & GAME_CLEARED) != kind)
			continue;
		buffer_add_text(line->out, !count++ ? "" : line->form == AS_JSON ? "," : " ");
		buffer_add_number(line->out, boards[game->board]->number(game->events[i] - kind));
	}
	buffer_add_text(line->out, line->form == AS_JSON ? "]" : "");
}

static const char *
word_for(unsigned index, const char *const *words, size_t count)
{
	return index < count && words[index] ? words[index] : "";
}

#define WORD_FOR(index, ...)                                                                       \
	word_for(index, (const char *const[]){ __VA_ARGS__ },                                      \
	         COUNT_OF(((const char *const[]){ __VA_ARGS__ })))

static void
add_game(struct columns line, const struct house *house, const struct game_row *row,
         const struct game *game)
{
	char token[TOKEN_SIZE];
	char ended[sizeof "-2147483648-12-31T23:59:59Z"] = "";
	struct tm date = { 0 };

	strftime(ended, sizeof ended, "%FT%TZ",
	         gmtime_r(&(time_t){ row->result.ended_at }, &date) ? &date : &(struct tm){ 0 });
	columns_add_text(&line, "game", token_make(house, TOKEN_GAME, row->id, token));
	columns_add_text(&line, "ended", ended);
	columns_add_text(&line, "kind",
	                 WORD_FOR(row->mode, "", "solo", "one keyboard", "invite", "quick match",
	                          "tournament"));
	columns_add_text(&line, "board", boards[game->board]->name);
	columns_add_text(&line, "full_board", words_tie_rule(game->tie_rule));
	columns_add_text(&line, "level",
	                 row->mode == MODE_SOLO ? words_skill(row->rules.skill) : "");
	columns_add_number(&line, "clock_seconds", row->rules.clock_seconds);
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		const struct seat_row *seat = &row->seats[side];

		columns_add_text(&line, side == SIDE_X ? "x" : "o",
		                 *seat->name ? seat->name : NAMELESS);
		columns_add_number(&line, side == SIDE_X ? "x_tag" : "o_tag",
		                   encode_tag(seat, row->mode));
	}
	columns_add_text(&line, "starter", words_mark(game->starter));
	columns_add_text(&line, "result",
	                 WORD_FOR(game->result, "", "X won", "O won", "draw", "both lost"));
	columns_add_text(&line, "ending",
	                 WORD_FOR(row->result.ending, "played out", "resigned", "out of time",
	                          "away too long"));
	columns_add_flag(&line, "rated", row->result.rated);
	columns_add_flag(&line, "helped", row->result.helped);
	add_squares(&line, "moves", game, 0);
	add_squares(&line, "cleared", game, GAME_CLEARED);
	columns_close(&line);
}

size_t
export_games(const struct house *house, int64_t player, Format format, int64_t *cursor, size_t most,
             struct buffer *out)
{
	int64_t ids[MOST_GAMES];
	const size_t wanted = most < MOST_GAMES ? most : MOST_GAMES;
	const size_t count = store_list_games(house->store, player, *cursor, ids, wanted);
	struct game_row row = { 0 };
	struct game game = { 0 };

	if (!*cursor && format == FORMAT_CSV)
		add_game(columns_open_heading(out), house, &row, &game);
	for (size_t i = 0; i < count; i++)
		if (past_read(house, ids[i], &row, &game))
			add_game(columns_open(out, format), house, &row, &game);
	if (wanted)
		*cursor = count == wanted ? ids[count - 1] : 0;
	else if (!*cursor)
		*cursor = INT64_MAX;
	return count;
}

#include "server/house/view/export.h"

#include <inttypes.h>
#include <strings.h>
#include <time.h>

#include "common/wire/json.h"
#include "server/house/state/token.h"
#include "server/house/view/encode.h"
#include "server/house/view/past.h"
#include "server/house/view/words.h"

enum { MOST_GAMES = 64 };

/* One line being written. The same calls write the heading, a row of CSV, or an object. */
struct line {
	struct buffer *out;
	enum { AS_HEADING, AS_CSV, AS_JSON } form;
	unsigned columns;
};

/* Returns whether a value is wanted. */
static bool
begin_column(struct line *line, const char *name)
{
	buffer_add_text(line->out, line->columns++ ? "," : line->form == AS_JSON ? "{" : "");
	if (line->form != AS_CSV)
		buffer_printf(line->out, line->form == AS_JSON ? "\"%s\":" : "%s", name);
	return line->form != AS_HEADING;
}

/* The name rule leaves out commas, quotes and formulas, but a spreadsheet reads these as values. */
static bool
is_misread(const char *text)
{
	return strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0;
}

static void
add_text(struct line *line, const char *name, const char *text)
{
	if (!begin_column(line, name))
		return;
	if (line->form == AS_JSON)
		json_add_string(line->out, text);
	else
		buffer_printf(line->out, is_misread(text) ? "'%s" : "%s", text);
}

/* 0 is none. */
static void
add_number(struct line *line, const char *name, uint64_t number)
{
	if (!begin_column(line, name))
		return;
	if (number)
		buffer_add_number(line->out, number);
	else if (line->form == AS_JSON)
		buffer_add_text(line->out, "null");
}

static void
add_flag(struct line *line, const char *name, bool flag)
{
	static const char *const words[][2] = {
		[AS_CSV] = { "no", "yes" }, [AS_JSON] = { "false", "true" }
	};

	if (begin_column(line, name))
		buffer_add_text(line->out, words[line->form][flag]);
}

/* The squares that were marked, or else those that tie busters cleared, in order. */
static void
add_squares(struct line *line, const char *name, const struct game *game, unsigned kind)
{
	unsigned count = 0;

	if (!begin_column(line, name))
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
add_game(struct line line, const struct house *house, const struct game_row *row,
         const struct game *game)
{
	char token[TOKEN_SIZE];
	char ended[sizeof "-2147483648-12-31T23:59:59Z"] = "";
	struct tm date = { 0 };

	strftime(ended, sizeof ended, "%FT%TZ",
	         gmtime_r(&(time_t){ row->result.ended_at }, &date) ? &date : &(struct tm){ 0 });
	add_text(&line, "game", token_make(house, TOKEN_GAME, row->id, token));
	add_text(&line, "ended", ended);
	add_text(&line, "kind",
	         WORD_FOR(row->mode, "", "solo", "one keyboard", "invite", "quick match"));
	add_text(&line, "board", boards[game->board]->name);
	add_text(&line, "full_board", words_tie_rule(game->tie_rule));
	add_text(&line, "level", row->mode == MODE_SOLO ? words_skill(row->rules.skill) : "");
	add_number(&line, "clock_seconds", row->rules.clock_seconds);
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		const struct seat_row *seat = &row->seats[side];

		add_text(&line, side == SIDE_X ? "x" : "o", *seat->name ? seat->name : NAMELESS);
		add_number(&line, side == SIDE_X ? "x_tag" : "o_tag", encode_tag(seat, row->mode));
	}
	add_text(&line, "starter", words_mark(game->starter));
	add_text(&line, "result",
	         WORD_FOR(game->result, "", "X won", "O won", "draw", "both lost"));
	add_text(&line, "ending",
	         WORD_FOR(row->result.ending, "played out", "resigned", "out of time",
	                  "away too long"));
	add_flag(&line, "rated", row->result.rated);
	add_flag(&line, "helped", row->result.helped);
	add_squares(&line, "moves", game, 0);
	add_squares(&line, "cleared", game, GAME_CLEARED);
	buffer_add_text(line.out, line.form == AS_JSON ? "}\n" : "\r\n");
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

	if (!*cursor && format == FORMAT_CSV) {
		buffer_add_text(out, "\ufeff"); /* or Excel garbles every name that is not ASCII */
		add_game((struct line){ .out = out, .form = AS_HEADING }, house, &row, &game);
	}
	for (size_t i = 0; i < count; i++)
		if (past_read(house, ids[i], &row, &game))
			add_game((struct line){ .out = out,
			                        .form = format == FORMAT_CSV ? AS_CSV : AS_JSON },
			         house, &row, &game);
	if (wanted)
		*cursor = count == wanted ? ids[count - 1] : 0;
	else if (!*cursor)
		*cursor = INT64_MAX;
	return count;
}

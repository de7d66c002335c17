#include "common/wire/record.h"

#include "common/base/memory.h"
#include "common/wire/names.h"

static const char *
word_for(unsigned index, const char *const *words, size_t count)
{
	return index < count ? words[index] : "";
}

#define WORD_FOR(index, ...)                                                                       \
	word_for(index, (const char *const[]){ __VA_ARGS__ },                                      \
	         COUNT_OF(((const char *const[]){ __VA_ARGS__ })))

const char *
record_ending(Ending ending)
{
	return WORD_FOR(ending, "played out", "resigned", "out of time", "away too long", "crashed",
	                "out of time", "illegal move", "restarted");
}

static void
add_squares(struct columns *line, const char *name, const struct squares *squares)
{
	if (!columns_begin(line, name))
		return;
	buffer_add_text(line->out, line->form == AS_JSON ? "[" : "");
	for (size_t i = 0; i < squares->count; i++) {
		buffer_add_text(line->out, !i ? "" : line->form == AS_JSON ? "," : " ");
		buffer_add_number(line->out, squares->numbers[i]);
	}
	buffer_add_text(line->out, line->form == AS_JSON ? "]" : "");
}

static void
add_columns(struct columns line, const struct record *record)
{
	columns_add_text(&line, "game", record->id);
	columns_add_time(&line, "ended", record->ended_at);
	columns_add_text(&line, "kind",
	                 WORD_FOR(record->mode, "", "solo", "one keyboard", "invite", "quick match",
	                          "tournament"));
	columns_add_text(&line, "board", record->board);
	columns_add_text(&line, "full_board", names_get(names_of_full_boards, record->full_board));
	columns_add_text(&line, "level", names_get(names_of_levels, record->level));
	columns_add_number(&line, "clock_seconds", record->clock_seconds);
	for (size_t side = 0; side < 2; side++) {
		columns_add_text(&line, side ? "o" : "x", record->names[side]);
		columns_add_number(&line, side ? "o_tag" : "x_tag", record->tags[side]);
	}
	columns_add_text(&line, "starter", WORD_FOR(record->starter, "", "X", "O"));
	columns_add_text(&line, "result",
	                 WORD_FOR(record->outcome, "", "X won", "O won", "draw", "both lost"));
	columns_add_text(&line, "ending", record->ending);
	columns_add_flag(&line, "rated", record->rated);
	columns_add_flag(&line, "helped", record->helped);
	add_squares(&line, "moves", &record->moves);
	add_squares(&line, "cleared", &record->cleared);
	columns_close(&line);
}

void
record_add_heading(struct buffer *out)
{
	add_columns(columns_open_heading(out), &(struct record){ 0 });
}

void
record_add(struct buffer *out, Format format, const struct record *record)
{
	add_columns(columns_open(out, format), record);
}

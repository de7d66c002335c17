/* The telnet door, in full screen. It reads the screen as a person would. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "tests/bench/load/dialect.h"

enum { ROWS = 24, COLUMNS = 80, UTF8_TAIL = 0x80, UTF8_HEAD = 0xc0 };

struct screen {
	char text[ROWS * COLUMNS + 1];
	int cursor;
	char last_move[sizeof " put X on 55"];
	struct sight sight; /* as last told */
	unsigned games;
};

static void
type(struct speaker *speaker, const char *keys)
{
	buffer_add_text(&speaker->line.output, keys);
	line_flush(&speaker->line);
}

static void
greet(struct speaker *speaker)
{
	static const char opening[] = "\xff\xfb\x18\xff\xfa\x18\0XTERM\xff\xf0";

	speaker->state = must_alloc(sizeof(struct screen));
	memset(speaker->state, ' ', (size_t)ROWS * COLUMNS);
	buffer_add(&speaker->line.output, opening, sizeof opening - 1);
	line_flush(&speaker->line);
}

/* Returns the size of the sequence, or 0 if it is not all here. */
static size_t
obey(struct screen *screen, const uint8_t *bytes, size_t size)
{
	size_t length = 2;
	char *column = NULL;

	while (length < size && !isalpha(bytes[length]))
		length++;
	if (length >= size)
		return 0;
	if (bytes[length] == 'J')
		memset(screen->text, ' ', (size_t)ROWS * COLUMNS);
	if (bytes[length] == 'H') {
		screen->cursor = ((int)strtol((const char *)bytes + 2, &column, 10) - 1) * COLUMNS;
		screen->cursor += (int)strtol(column + 1, NULL, 10) - 1;
	}
	return length + 1;
}

static void
show(struct screen *screen, struct buffer *input)
{
	size_t at = 0;

	for (size_t size = 1; at < input->length && size; at += size) {
		const uint8_t byte = input->bytes[at];

		size = byte == '\033' ? obey(screen, input->bytes + at, input->length - at) : 1;
		if (byte >= ' ' && (byte & UTF8_HEAD) != UTF8_TAIL && screen->cursor >= 0 &&
		    screen->cursor < ROWS * COLUMNS)
			screen->text[screen->cursor++] = (char)byte;
	}
	buffer_drop(input, at);
}

static Screen
which_screen(const char *text)
{
	static const struct {
		const char *words;
		Screen screen;
	} signs[] = {
		{ " Game ", SCREEN_GAME },
		{ " Result ", SCREEN_RESULT },
		{ " Watching ", SCREEN_WATCH },
		{ "Waiting for an opponent", SCREEN_QUEUE },
	};

	if (strstr(text, "l line mode"))
		return SCREEN_HOME;
	for (size_t i = 0; i < COUNT_OF(signs); i++)
		if (strstr(text, signs[i].words))
			return signs[i].screen;
	return SCREEN_UNSPECIFIED;
}

/* The screen has no numbers for games and moves, so they are counted as the last move changes. */
static void
count_moves(const struct speaker *speaker, struct sight *sight)
{
	struct screen *screen = speaker->state;
	const char *last_move = strstr(screen->text, " put ");

	sight->move = screen->sight.move;
	if (!last_move) {
		screen->games += sight->move != 1;
		sight->move = 1;
	} else if (memcmp(last_move, screen->last_move, sizeof screen->last_move - 1) != 0) {
		sight->move++;
	}
	strncpy(screen->last_move, last_move ? last_move : "", sizeof screen->last_move - 1);
	sight->game = (uint64_t)speaker->index / 2 + (screen->games % 2 ? 0 : 1U << 13);
}

static bool
hear(struct speaker *speaker, struct sight *sight)
{
	struct screen *screen = speaker->state;

	if (!speaker->line.input.length)
		return false;
	show(screen, &speaker->line.input);
	sight->screen = which_screen(screen->text);
	sight->may_play_again = strstr(screen->text, "Play again?") != NULL;
	for (const char *at = screen->text; (at = strstr(at, " Put ")); at++)
		sight->moves[sight->move_count++] =
			(uint8_t)strtol(at + strlen(" Put X on "), NULL, 10);
	if (sight->screen == SCREEN_GAME || sight->screen == SCREEN_RESULT ||
	    sight->screen == SCREEN_WATCH)
		count_moves(speaker, sight);

	/* Anything else is a tick of the clock, or a form being filled in. */
	const bool is_news =
		sight->screen &&
		(sight->screen != screen->sight.screen || sight->move != screen->sight.move ||
	         sight->may_play_again != screen->sight.may_play_again);

	if (is_news)
		screen->sight = *sight;
	sight->pushed = !speaker->awaits_reply;
	return is_news;
}

static void
ask(struct speaker *speaker, const ClientMessage *request)
{
	const Action *action = request->action;

	if (action->kind_case == ACTION__KIND_PLACE) {
		buffer_add_number(&speaker->line.output, action->place->cell);
		line_flush(&speaker->line);
	} else if (action->kind_case == ACTION__KIND_QUICK_MATCH) {
		buffer_printf(&speaker->line.output, "%c%s",
		              strcmp(action->quick_match->board, "classic") == 0 ? '5' : 'u',
		              speaker->name);
		type(speaker, "\r");
	} else {
		type(speaker, action->kind_case == ACTION__KIND_PLAY_AGAIN ? "p" : "61");
	}
}

const struct dialect dialect_telnet = { "telnet", false, greet, hear, ask };

/* Inside the UI: the state that its two modes share. */
#ifndef CORE_STATE_H
#define CORE_STATE_H

#include "common/base/ticks.h"
#include "common/term/canvas.h"
#include "common/term/keys.h"
#include "common/ui/core/options.h"
#include "common/ui/core/view.h"
#include "common/wire/arena.h"
#include "proto/limits.h"

enum { UI_TEXT_SIZE = 384, UI_HOTKEY_SIZE = 8 };

enum { MOST_OWN_OFFERS = 5, MOST_OWN_NOTES = 8, MOST_NOTES = 32 };

/* A view, with the client's own offers and notes added. */
struct dressed_view {
	View view;
	Action no_action, dimmed_action;
	Offer offers[MOST_OWN_OFFERS],
		*offer_list[VIEW_MOST_OFFERS + VIEW_MOST_DIMMED + MOST_OWN_OFFERS];
	Note notes[MOST_OWN_NOTES], *note_list[MOST_NOTES];
	size_t offer_count;
};

struct ui_scratch {
	struct arena *arena;
	const struct ui *viewer; /* whose current view `view` is, or NULL */
	View *view;
	struct dressed_view dressed;
	struct canvas canvas;
	ClientMessage request;
	Action action;
	Answer answer, *answers[1];
	Empty empty;
	char text[LIMIT_LINE + 1];
};

/* What the UI lays over the server's view, in full screen. */
enum overlay { OVERLAY_NONE, OVERLAY_HELP, OVERLAY_CAUTION, OVERLAY_QUIT, OVERLAY_KEY };

struct full_screen {
	struct terminal terminal;
	struct key_decoder keys;
	enum overlay overlay;
	struct buffer help;                  /* paragraphs, each ending in a NUL */
	int64_t next_tick;                   /* when the clock shows another second */
	char pending[UI_HOTKEY_SIZE];        /* the start of a longer hotkey */
	char cautioned[UI_HOTKEY_SIZE];      /* the offer that OVERLAY_CAUTION asks about */
	char cursor_hotkey[UI_HOTKEY_SIZE];  /* what the cursor was last on, to find it in the next
	                                        view */
	size_t cursor;                       /* an index among the offers shown */
	int scroll, cursor_line, page_lines; /* of a page that is taller than its room */
	size_t column_length;                /* of a menu in two columns, or else 0 */
	struct click {
		int64_t time;
		int x, y;
		Screen screen;
		char hotkey[UI_HOTKEY_SIZE];
	} last_click;
	bool follow_cursor;
	bool stale;     /* the picture is out of date */
	bool is_fitted; /* the terminal has been measured and cleared */
	bool shows_key;
};

/* What a view was, for telling what the next one changes. */
struct glance {
	Screen screen;
	uint64_t game;
	uint32_t move, hint;
	bool to_move, thinking;
	char field[16];
};

struct ui {
	struct ui_scratch *scratch;
	struct ui_options options;
	struct buffer input; /* every Enter in it is one LF */
	struct buffer output;
	struct buffer view;   /* packed, since it is ten times the size unpacked */
	struct buffer held;   /* the computer's reply, packed, until the beat is over */
	struct glance glance; /* at that view */
	uint32_t view_number;
	int64_t view_time;
	int64_t step_time; /* of the last step or view */
	bool awaiting, offline, input_ended, quit;
	bool after_cr; /* an LF or a NUL that comes next is part of the same Enter */
	bool may_fill_screen;
	bool wants_other_mode; /* set by a mode; ui_step() makes the switch */
	unsigned columns, rows;
	char remark[UI_TEXT_SIZE / 2];
	int64_t remark_time;          /* of the first view that it was shown with; 0 before that */
	char complaint[UI_TEXT_SIZE]; /* the last refusal, or why there is no connection */
	char suggestion[UI_TEXT_SIZE / 2]; /* for the field that was just refused */
	char key_note[64];                 /* "Your key: ...", which must not be missed */

	char typed[LIMIT_LINE + 1]; /* the line, or the text field, so far */
	bool overflowed;
	bool at_prompt, typed_ahead, has_shown_screen, has_taught_words;
	int64_t hurry_at;         /* when words mode warns of the clock, or NEVER */
	struct buffer heard_news; /* In words, these are the hashes of what the last view said, */
	struct buffer heard_choices; /* and of the choices that have been named on this screen. */

	struct full_screen *full; /* NULL in line mode */
};

/* The current view, in the scratch; NULL if there is none yet. */
View *ui_view(const struct ui *ui);

/* Whether typed input may be acted on now, rather than wait its turn. */
bool ui_takes_input(const struct ui *ui);

/* Adds a byte to `typed`. False if there is no room. */
bool ui_edit_add(struct ui *ui, uint8_t byte);
void ui_edit_backspace(struct ui *ui);

/* What is left at `now` of a time that the view gave, rounded up. */
int ui_seconds_left(const struct ui *ui, uint32_t given_ms, int64_t now);

/* The note's own text, or for a countdown, what it has come to. */
const char *ui_note_text(const struct ui *ui, const Note *note, int64_t now,
                         char room[UI_TEXT_SIZE]);

#endif

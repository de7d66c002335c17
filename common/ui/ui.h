/*
 * The terminal game, in line mode or full screen: messages and typed bytes go in, requests and
 * bytes for the terminal come out. `noughts` and the telnet port both run this. Times are in ms.
 */
#ifndef UI_UI_H
#define UI_UI_H

#include <stdbool.h>

#include "common/base/buffer.h"
#include "common/base/ticks.h"
#include "common/ui/core/options.h"
#include "noughts.pb-c.h"

struct ui;

/* Working space, which any number of UIs on one thread may share. */
struct ui_scratch;

enum ui_terminal { UI_TERMINAL_DUMB, UI_TERMINAL_UNKNOWN, UI_TERMINAL_PLAIN, UI_TERMINAL_COLOUR };

/* What a terminal of that name, as in TERM, can do. */
enum ui_terminal ui_judge_terminal(const char *name);

/* Adds the first cell of each row in `view` (untrusted) to `out`, one to a line. */
void ui_add_rows(struct buffer *out, const View *view);

struct ui_scratch *ui_scratch_new(void);
void ui_scratch_free(struct ui_scratch *scratch);

/* Starts in line mode, awaiting the reply to a Hello. Borrows `scratch`. */
struct ui *ui_new(struct ui_scratch *scratch, struct ui_options options);
void ui_free(struct ui *ui);

/* May be changed at any time; the next step shows the change. */
struct ui_options *ui_options(struct ui *ui);

/* Bytes for the terminal, with lines ending in LF. The caller sends them and drops them. */
struct buffer *ui_output(struct ui *ui);

/* Queues typed bytes (untrusted). The caller holds back more while the backlog is long. */
void ui_type(struct ui *ui, const uint8_t *bytes, size_t size);
size_t ui_backlog(const struct ui *ui);
void ui_end_input(struct ui *ui);

/* Borrows `message` (untrusted), and drops any parts of it that are incomplete. A closing refusal
 * is the caller's to act on. */
void ui_receive(struct ui *ui, const ServerMessage *message, int64_t now);

/*
 * Takes one line, or some keys. Returns the request that they
 * make, if any, which lasts until the scratch is next used.
 */
const ClientMessage *ui_step(struct ui *ui, int64_t now);

/* When another step is due: by now if there is work in hand, or NEVER if none is coming. */
int64_t ui_next_step(const struct ui *ui);

/* A view is drawn as it comes. This draws what keys, the clock or a resize have changed since. */
void ui_draw(struct ui *ui, int64_t now);
int64_t ui_next_drawing(const struct ui *ui);

/* The player has quit, or the input has ended and has all been played. */
bool ui_is_done(const struct ui *ui);

/* The connection is lost. `status` is shown until a view comes on the next one. */
void ui_go_offline(struct ui *ui, const char *status);

/* Shows a sentence of the program's own along with the next view.  */
void ui_remark(struct ui *ui, const char *text);

/*
 * Enters or leaves full screen, with the bytes that set the terminal up or give it back. Once it
 * has been entered, the player may switch too: watch ui_is_full_screen() after each step.
 */
void ui_set_full_screen(struct ui *ui, bool on);
bool ui_is_full_screen(const struct ui *ui);

/* Leaves full screen, if it is on, and says that the terminal is the reason. */
void ui_fall_back_to_lines(struct ui *ui);

/* Whether the output so far ends in line mode's prompt. */
bool ui_is_at_prompt(const struct ui *ui);

/* Shows a sentence of the program's own now. */
void ui_interject(struct ui *ui, const char *text);

/* Any size will do; 0 is unknown. Also redraws everything. */
void ui_resize(struct ui *ui, unsigned columns, unsigned rows);

/* Gives the terminal back, on a fresh line, and prints `last_words` unless NULL. */
void ui_finish(struct ui *ui, const char *last_words);

#endif

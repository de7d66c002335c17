/* The terminal on standard input and output, if that is what they are. */
#ifndef NOUGHTS_TTY_H
#define NOUGHTS_TTY_H

#include <termios.h>

#include "client/noughts/options.h"
#include "common/ui/ui.h"

struct tty {
	bool is_raw;
	struct termios cooked; /* as it was found */
};

/* What the terminal, the environment and the flags allow. */
bool tty_can_fill_screen(const struct options *options);
struct ui_options tty_ui_options(const struct options *options);

void tty_measure(struct ui *ui);

/* Writes the UI's output, and sets the terminal's mode to match. False if it has gone. */
bool tty_flush(struct tty *tty, struct ui *ui);

#endif

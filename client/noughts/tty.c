#include "client/noughts/tty.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const char *
variable(const char *name)
{
	const char *value = getenv(name);

	return value ? value : "";
}

bool
tty_can_fill_screen(const struct options *options)
{
	return !options->plain && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) &&
	       ui_judge_terminal(variable("TERM")) != UI_TERMINAL_DUMB;
}

static bool
locale_is_utf8(void)
{
	const locale_t locale = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
	const bool is_utf8 = locale && strcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0;

	if (locale)
		freelocale(locale);
	return is_utf8;
}

struct ui_options
tty_ui_options(const struct options *options)
{
	return (struct ui_options){
		.scripted = !isatty(STDIN_FILENO),
		.colour = !*variable("NO_COLOR") &&
		          ui_judge_terminal(variable("TERM")) != UI_TERMINAL_PLAIN,
		.ascii = options->ascii || !locale_is_utf8(),
		.brief = options->brief,
		.words = options->words,
		.bell = !options->no_bell,
	};
}

void
tty_measure(struct ui *ui)
{
	struct winsize size = { 0 };

	ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
	ui_resize(ui, size.ws_col, size.ws_row);
}

/* Ctrl-C and Ctrl-Z stay signals, so they work whatever the program is waiting for. */
static void
set_raw(struct tty *tty, bool raw)
{
	if (raw == tty->is_raw || (raw && tcgetattr(STDIN_FILENO, &tty->cooked) != 0))
		return;

	struct termios mode = tty->cooked;

	if (raw) {
		mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
		mode.c_iflag &= ~(tcflag_t)(ICRNL | IXON);
		mode.c_cc[VMIN] = 1;
		mode.c_cc[VTIME] = 0;
	}
	tcsetattr(STDIN_FILENO, TCSADRAIN, &mode);
	tty->is_raw = raw;
}

bool
tty_flush(struct tty *tty, struct ui *ui)
{
	struct buffer *output = ui_output(ui);

	set_raw(tty, ui_is_full_screen(ui));

	const bool written = !output->length ||
	                     (fwrite(output->bytes, 1, output->length, stdout) == output->length &&
	                      fflush(stdout) == 0);

	buffer_clear(output);
	return written;
}

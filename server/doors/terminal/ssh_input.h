/* What an ssh client says in its session, and what the UI makes of that. It has no I/O. */
#ifndef TERMINAL_SSH_INPUT_H
#define TERMINAL_SSH_INPUT_H

#include "common/ui/ui.h"
#include "proto/limits.h"

enum { SSH_WORD_SIZE = 64 };

/* All zeros is a new one. Clear `typed` when done. Strings are untrusted, and "" unless given. */
struct ssh_input {
	bool has_pty, has_started, has_ended, is_resized;
	unsigned columns, rows;
	char terminal[SSH_WORD_SIZE], command[SSH_WORD_SIZE];
	char locales[3][SSH_WORD_SIZE]; /* LC_ALL, LC_CTYPE and LANG */
	bool wants_no_colour;
	struct buffer typed; /* It stops growing once it is past LIMIT_TYPED_AHEAD. */
	/* A pty has no line editing of its own, so in line mode it is done here. */
	char line[LIMIT_LINE + 2];
	bool after_cr, in_escape;
};

/* The client's requests, all untrusted. The last two return false if they come too late. */
void ssh_input_add(struct ssh_input *input, const void *bytes, size_t size);
void ssh_input_resize(struct ssh_input *input, int columns, int rows);
void ssh_input_set_variable(struct ssh_input *input, const char *name, const char *value);
bool ssh_input_ask_for_pty(struct ssh_input *input, const char *terminal);
bool ssh_input_start(struct ssh_input *input, const char *command);

/* Once it has started: gives the UI the client's kind of terminal. */
void ssh_input_suit_terminal(const struct ssh_input *input, struct ui *ui);

/* These do what `struct dialect` asks for. */
size_t ssh_input_read(struct ssh_input *input, struct ui *ui, struct buffer *out);
void ssh_input_write(const struct ssh_input *input, const struct ui *ui, const struct buffer *shown,
                     struct buffer *out);

#endif

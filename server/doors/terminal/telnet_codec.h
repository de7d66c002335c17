/* The telnet protocol over plain bytes: it passes on typed data, and answers negotiation. */
#ifndef TERMINAL_TELNET_CODEC_H
#define TERMINAL_TELNET_CODEC_H

#include <stdbool.h>

#include "common/base/buffer.h"

enum telnet_event {
	TELNET_NOTHING,
	TELNET_DATA,          /* `data` was typed */
	TELNET_HAS_TERMINAL,  /* the client will name its terminal, if it is asked */
	TELNET_TERMINAL_TYPE, /* telnet_terminal() has its name */
	TELNET_WANTS_LINES,   /* it will not send each key as it is pressed */
	TELNET_ARE_YOU_THERE,
	TELNET_WINDOW, /* `columns` and `rows` are new */
};

/* An option at our end, kept by the Q method of RFC 1143. */
struct telnet_option {
	uint8_t state;
	bool wanted;
};

/* All zeros is a fresh one. */
struct telnet_codec {
	uint8_t state, verb;
	uint8_t data;
	bool asked_terminal, asked_window, asked_no_go_ahead;
	bool character_mode; /* as we last asked */
	bool wants_go_ahead; /* it has said DONT SGA, so it may need that to show a prompt */
	struct telnet_option echo, no_go_ahead; /* together, a character at a time */
	uint16_t columns, rows;
	uint8_t option_length;
	uint8_t option[42]; /* a subnegotiation; the rest of a longer one is skipped */
};

/* Asks whether this is a telnet client, in a way that leaves no trace on other terminals. */
void telnet_probe(struct buffer *out);

/* Takes one byte (untrusted), adding any answer to `out`. */
enum telnet_event telnet_feed(struct telnet_codec *codec, uint8_t byte, struct buffer *out);

/* Has the client send each key as it is pressed, with no echo; or edit whole lines by itself. */
void telnet_set_character_mode(struct telnet_codec *codec, bool on, struct buffer *out);

void telnet_ask_terminal(struct buffer *out);

/* Says that it is the client's turn, if it wants to be told. */
void telnet_go_ahead(const struct telnet_codec *codec, struct buffer *out);

const char *telnet_terminal(const struct telnet_codec *codec);

/* Adds UTF-8 text, which never holds the byte that begins a command, with CR LF for each LF. */
void telnet_add_text(struct buffer *out, const uint8_t *text, size_t size);

#endif

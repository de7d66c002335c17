/* Turns the bytes that a terminal sends into keys and clicks. It keeps none of them. */
#ifndef TERM_KEYS_H
#define TERM_KEYS_H

#include <stdbool.h>
#include <stdint.h>

#define CONTROL(letter) ((letter) - '@')

enum { ESCAPE = 0x1b, DELETE = 0x7f };

enum key_kind {
	KEY_NONE,   /* nothing yet, or a sequence that means nothing here */
	KEY_BYTE,   /* text, or a control key */
	KEY_PASTED, /* a byte that was pasted, not typed */
	KEY_ESCAPE,
	KEY_UP,
	KEY_DOWN,
	KEY_RIGHT,
	KEY_LEFT,
	KEY_BACK_TAB,
	KEY_CLICK,
	KEY_WHEEL_UP,
	KEY_WHEEL_DOWN,
};

struct key {
	enum key_kind kind;
	uint8_t byte;
	int column, row; /* of a click, from 0 */
};

/* All zeros is a fresh one. */
struct key_decoder {
	enum {
		KEYS_PLAIN,
		KEYS_ESCAPE,
		KEYS_CSI,
		KEYS_LAST_BYTE,
		KEYS_STRING,
		KEYS_OLD_MOUSE
	} state;
	bool pasting, is_mouse;
	uint8_t count; /* of the numbers that are complete */
	uint16_t numbers[3];
	int64_t last_byte_at;
};

/* `byte` is untrusted; `now` is in ms. */
struct key keys_feed(struct key_decoder *decoder, uint8_t byte, int64_t now);

/* When to stop waiting for the rest of a sequence, or INT64_MAX if none is open. */
int64_t keys_deadline(const struct key_decoder *decoder);

/* Stops waiting. An escape with nothing after it was the Escape key. */
struct key keys_give_up(struct key_decoder *decoder);

#endif

#include "common/term/keys.h"

enum {
	ESCAPE_PATIENCE = 80,    /* ms: short enough not to be felt */
	SEQUENCE_PATIENCE = 500, /* ms: a slow link may split a sequence */
	NUMBER_COUNT = 3,
	LARGEST_NUMBER = 9999,
	PASTE_BEGINS = 200,
	PASTE_ENDS = 201,
	OLD_MOUSE_OFFSET = 32,
};

enum { BUTTON_LEFT = 0, BUTTON_WHEEL_UP = 64, BUTTON_WHEEL_DOWN = 65 };

static const struct key no_key = { .kind = KEY_NONE };

static struct key
mouse_key(const struct key_decoder *decoder)
{
	const unsigned button = decoder->numbers[0];
	struct key key = { .column = decoder->numbers[1] - 1, .row = decoder->numbers[2] - 1 };

	if (button == BUTTON_LEFT)
		key.kind = KEY_CLICK;
	else if (button == BUTTON_WHEEL_UP || button == BUTTON_WHEEL_DOWN)
		key.kind = button == BUTTON_WHEEL_UP ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
	return key;
}

static struct key
end_sequence(struct key_decoder *decoder, uint8_t final)
{
	decoder->state = KEYS_PLAIN;
	if (decoder->is_mouse)
		return final == 'M' && decoder->count == NUMBER_COUNT - 1 ? mouse_key(decoder)
		                                                          : no_key;
	if (final >= 'A' && final <= 'D')
		return (struct key){ .kind = (enum key_kind)(KEY_UP + final - 'A') };
	if (final == 'Z')
		return (struct key){ .kind = KEY_BACK_TAB };

	if (final == '~' &&
	    (decoder->numbers[0] == PASTE_BEGINS || decoder->numbers[0] == PASTE_ENDS))
		decoder->pasting = decoder->numbers[0] == PASTE_BEGINS;
	else if (final == 'M' && !decoder->count && !decoder->numbers[0])
		decoder->state = KEYS_OLD_MOUSE;
	else if (final == '[') /* the Linux console's function keys */
		decoder->state = KEYS_LAST_BYTE;
	return no_key;
}

static struct key
feed_sequence(struct key_decoder *decoder, uint8_t byte)
{
	if (byte >= '@')
		return end_sequence(decoder, byte);
	if (byte == '<') {
		decoder->is_mouse = true;
	} else if (byte == ';' && decoder->count < NUMBER_COUNT) {
		decoder->count++;
	} else if (byte >= '0' && byte <= '9' && decoder->count < NUMBER_COUNT) {
		const int number = decoder->numbers[decoder->count] * 10 + byte - '0';

		decoder->numbers[decoder->count] =
			(uint16_t)(number < LARGEST_NUMBER ? number : LARGEST_NUMBER);
	}
	return no_key;
}

static void
feed_introducer(struct key_decoder *decoder, uint8_t byte)
{
	if (byte == '[' || byte == 'O')
		decoder->state = KEYS_CSI;
	else if (byte == ']' || byte == 'P' || byte == '_' || byte == '^' || byte == 'X')
		decoder->state = KEYS_STRING;
	else /* Alt and a key, or the end of a string */
		decoder->state = KEYS_PLAIN;
}

static struct key
feed_old_mouse(struct key_decoder *decoder, uint8_t byte)
{
	decoder->numbers[decoder->count++] = (uint16_t)(byte - OLD_MOUSE_OFFSET);
	if (decoder->count < NUMBER_COUNT)
		return no_key;
	decoder->state = KEYS_PLAIN;
	return mouse_key(decoder);
}

struct key
keys_feed(struct key_decoder *decoder, uint8_t byte, int64_t now)
{
	decoder->last_byte_at = now;
	if (byte == ESCAPE) {
		const bool was_lone = decoder->state == KEYS_ESCAPE && !decoder->pasting;

		*decoder = (struct key_decoder){ .state = KEYS_ESCAPE,
			                         .pasting = decoder->pasting,
			                         .last_byte_at = now };
		return was_lone ? (struct key){ .kind = KEY_ESCAPE } : no_key;
	}
	/* No sequence holds a control byte, so one ends a cut-off sequence: Ctrl-C works. */
	if (byte < ' ' && decoder->state != KEYS_PLAIN) {
		decoder->state = KEYS_PLAIN;
		if (byte != CONTROL('C'))
			return no_key;
	}

	switch (decoder->state) {
	case KEYS_PLAIN:
		return (struct key){ .kind = decoder->pasting ? KEY_PASTED : KEY_BYTE,
			             .byte = byte };
	case KEYS_ESCAPE:
		feed_introducer(decoder, byte);
		break;
	case KEYS_CSI:
		return feed_sequence(decoder, byte);
	case KEYS_OLD_MOUSE:
		return feed_old_mouse(decoder, byte);
	case KEYS_LAST_BYTE:
		decoder->state = KEYS_PLAIN;
		break;
	case KEYS_STRING:
		break;
	}
	return no_key;
}

int64_t
keys_deadline(const struct key_decoder *decoder)
{
	if (decoder->state == KEYS_PLAIN && !decoder->pasting)
		return INT64_MAX;
	return decoder->last_byte_at +
	       (decoder->state == KEYS_ESCAPE ? ESCAPE_PATIENCE : SEQUENCE_PATIENCE);
}

struct key
keys_give_up(struct key_decoder *decoder)
{
	const bool was_lone = decoder->state == KEYS_ESCAPE;

	*decoder = (struct key_decoder){ 0 };
	return was_lone ? (struct key){ .kind = KEY_ESCAPE } : no_key;
}

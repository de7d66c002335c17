/* Untrusted UTF-8 on its way to a terminal, and typed text on its way to being compared. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>

#include "common/base/buffer.h"

enum { TEXT_POINT_SIZE = 5 }; /* for any code point in UTF-8, and a NUL */

struct glyph {
	int32_t point; /* "?" in place of anything that a terminal might obey */
	int width;     /* 0 to 2 columns */
};

/* Whether it is one of the few format characters that words are spelled with, such as a joiner. */
bool text_is_shaper(int32_t point);

/* Takes the next glyph from `*text`, which is not empty. */
struct glyph text_next_unusual(const char **text);

static inline struct glyph
text_next(const char **text)
{
	return **text >= ' ' && **text <= '~' ? (struct glyph){ *(*text)++, 1 }
	                                      : text_next_unusual(text);
}

/* Writes a code point and a NUL. Returns its length. */
size_t text_encode(int32_t point, char *text);
void text_add_point(struct buffer *buffer, int32_t point);

bool text_is_utf8(const uint8_t *bytes, size_t size);

int text_width(const char *text);

/* Adds `text`, made safe. */
void text_add(struct buffer *buffer, const char *text);

/* The length of `text` without its last character, accents and all. */
size_t text_without_last(const char *text);

/* `text` in lower case with its spaces tidied, for the caller to free. Bad UTF-8 gives U+FFFD. */
char *text_fold(const char *text);

/* The character without its accents, or "?" if that is not ASCII either. */
char text_to_ascii(int32_t point);

/* -1 unless `text` is plain digits, and at most `most`. */
int text_number(const char *text, int most);

/* "45 s", or from 100 seconds up, "12:05". Returns `text`. */
enum { TEXT_DURATION_SIZE = 16 };
char *text_duration(unsigned seconds, char text[TEXT_DURATION_SIZE]);

#endif

#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MIDDLE_DOT = 0xb7, FIRST_NON_ASCII = 0x80 };

/* A bad byte is a code point of -1, and one byte long. */
static size_t
decode(const char *text, int32_t *point)
{
	const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text,
	                                               (utf8proc_ssize_t)strnlen(text, 4), point);

	return size > 0 ? (size_t)size : 1;
}

bool
text_is_shaper(int32_t point)
{
	return point == 0x200c || point == 0x200d || point == 0x180e;
}

struct glyph
text_next_unusual(const char **text)
{
	struct glyph glyph = { .point = '?', .width = 1 };
	int32_t point;
	const size_t size = decode(*text, &point);
	const utf8proc_category_t category = utf8proc_category(point);

	/* The later categories are line breaks, controls, format characters and the like. */
	if (point > 0 && (category <= UTF8PROC_CATEGORY_ZS || text_is_shaper(point))) {
		glyph.point = point;
		glyph.width = category == UTF8PROC_CATEGORY_MC ? 1 : utf8proc_charwidth(point);
	}
	*text += size;
	return glyph;
}

bool
text_is_utf8(const uint8_t *bytes, size_t size)
{
	return utf8proc_decompose(bytes, (utf8proc_ssize_t)size, NULL, 0, 0) >= 0;
}

int
text_width(const char *text)
{
	int width = 0;

	while (*text)
		width += text_next(&text).width;
	return width;
}

size_t
text_encode(int32_t point, char *text)
{
	const size_t length = (size_t)utf8proc_encode_char(point, (utf8proc_uint8_t *)text);

	text[length] = '\0';
	return length;
}

void
text_add_point(struct buffer *buffer, int32_t point)
{
	char *end = (char *)buffer_room(buffer, TEXT_POINT_SIZE);

	*end = (char)point;
	buffer->length += point < FIRST_NON_ASCII ? 1 : (uint32_t)text_encode(point, end);
}

void
text_add(struct buffer *buffer, const char *text)
{
	while (*text)
		text_add_point(buffer, text_next(&text).point);
}

size_t
text_without_last(const char *text)
{
	size_t last_start = 0;
	int32_t previous = -1;
	int32_t state = 0;

	for (size_t at = 0; text[at];) {
		int32_t point;
		const size_t size = decode(text + at, &point);

		if (previous < 0 || point < 0 ||
		    utf8proc_grapheme_break_stateful(previous, point, &state))
			last_start = at;
		previous = point;
		at += size;
	}
	return last_start;
}

static char *
transform(const char *text, utf8proc_option_t options)
{
	static const char replacement[] = "\ufffd";
	utf8proc_uint8_t *result = NULL;

	utf8proc_map((const utf8proc_uint8_t *)text, 0, &result,
	             UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
	                     UTF8PROC_LUMP | options);
	return result ? (char *)result
	              : memcpy(must_alloc(sizeof replacement), replacement, sizeof replacement);
}

char *
text_fold(const char *text)
{
	char *folded = transform(text, UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
	char *end = folded;
	char *rest = NULL;

	for (char *word = strtok_r(folded, " \t", &rest); word;
	     word = strtok_r(NULL, " \t", &rest)) {
		const size_t length = strlen(word);

		if (end > folded)
			*end++ = ' ';
		end = (char *)memmove(end, word, length) + length;
	}
	*end = '\0';
	return folded;
}

char
text_to_ascii(int32_t point)
{
	char text[TEXT_POINT_SIZE];

	if (point < FIRST_NON_ASCII)
		return (char)point;
	if (point == MIDDLE_DOT)
		return '-';
	text_encode(point, text);

	char *plain = transform(text, UTF8PROC_STRIPMARK);
	const char first = plain[0];

	free(plain);
	return (char)(first >= ' ' && first <= '~' ? first : '?');
}

int
text_number(const char *text, int most)
{
	const long number =
		*text && !text[strspn(text, "0123456789")] ? strtol(text, NULL, 10) : -1;

	return number <= most ? (int)number : -1;
}

char *
text_duration(unsigned seconds, char text[TEXT_DURATION_SIZE])
{
	if (seconds < 100)
		snprintf(text, TEXT_DURATION_SIZE, "%u s", seconds);
	else
		snprintf(text, TEXT_DURATION_SIZE, "%u:%02u", seconds / 60, seconds % 60);
	return text;
}

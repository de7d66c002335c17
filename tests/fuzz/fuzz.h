/* What libFuzzer calls, and a check that its targets share. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "common/base/buffer.h"
#include "common/base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Skips a sequence of the kinds that the UI itself sends: ESC [, numbers, and one of these. */
static inline size_t
own_sequence_size(const uint8_t *bytes, size_t size)
{
	size_t length = 2;

	assert(size > 2 && bytes[1] == '[');
	while (length < size - 1 && bytes[length] && strchr("0123456789;?", bytes[length]))
		length++;
	assert(bytes[length] && strchr("HJhlm", bytes[length]));
	return length + 1;
}

/* Checks that `output` is UTF-8 with no control character but the UI's own, and empties it. */
static inline void
check_output(struct buffer *output, bool may_fill_screen)
{
	for (size_t at = 0; at < output->length;) {
		int32_t point;
		const utf8proc_ssize_t size = utf8proc_iterate(
			output->bytes + at, (utf8proc_ssize_t)(output->length - at), &point);

		assert(size > 0);
		if (point == '\033' && may_fill_screen) {
			at += own_sequence_size(output->bytes + at, output->length - at);
			continue;
		}
		assert(utf8proc_category(point) <= UTF8PROC_CATEGORY_ZS || text_is_shaper(point) ||
		       point == '\n' || (point == '\a' && may_fill_screen));
		at += (size_t)size;
	}
	buffer_clear(output);
}

#endif

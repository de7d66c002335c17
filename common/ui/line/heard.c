#include "common/ui/line/heard.h"

#include <string.h>
#include <uthash.h>

enum { MOST_REMEMBERED = 64 };

static unsigned
hash_of(const void *text, size_t length)
{
	unsigned hash;

	HASH_VALUE(text, length, hash);
	return hash;
}

static bool
has_hash(const struct buffer *heard, unsigned hash)
{
	for (size_t at = 0; at < heard->length; at += sizeof hash)
		if (memcmp(heard->bytes + at, &hash, sizeof hash) == 0)
			return true;
	return false;
}

static void
add_hash(struct buffer *heard, unsigned hash)
{
	if (heard->length < MOST_REMEMBERED * sizeof hash && !has_hash(heard, hash))
		buffer_add(heard, &hash, sizeof hash);
}

bool
heard_has(const struct buffer *heard, const char *text)
{
	return has_hash(heard, hash_of(text, strlen(text)));
}

void
heard_add(struct buffer *heard, const char *text)
{
	add_hash(heard, hash_of(text, strlen(text)));
}

void
heard_sift_lines(struct buffer *heard, struct buffer *out, size_t start)
{
	struct buffer before = *heard;
	size_t kept = start;

	*heard = (struct buffer){ 0 };
	for (size_t at = start, length; at < out->length; at += length) {
		const uint8_t *line = out->bytes + at;
		const uint8_t *end = memchr(line, '\n', out->length - at);

		length = end ? (size_t)(end - line) + 1 : out->length - at;

		const unsigned hash = hash_of(line, length);
		const bool is_old = before.length && (*line == '\n' || has_hash(&before, hash));

		add_hash(heard, hash);
		if (!is_old) {
			memmove(out->bytes + kept, line, length);
			kept += length;
		}
	}
	out->length = (uint32_t)kept;
	buffer_clear(&before);
}

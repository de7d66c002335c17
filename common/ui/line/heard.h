/* What a listener has been told, so that it is not said twice. It is kept as hashes in a buffer. */
#ifndef LINE_HEARD_H
#define LINE_HEARD_H

#include <stdbool.h>

#include "common/base/buffer.h"

bool heard_has(const struct buffer *heard, const char *text);

/* Past a screenful, nothing more is remembered, so it is only said again. */
void heard_add(struct buffer *heard, const char *text);

/*
 * Removes the lines that have been heard from `out`, from `start` on. Afterwards, `heard` has just
 * the lines that were there, removed or not.
 */
void heard_sift_lines(struct buffer *heard, struct buffer *out, size_t start);

#endif

/* What a listener has been told, so that it is not said twice. It is kept as hashes in a buffer. */
#ifndef LINE_HEARD_H
#define LINE_HEARD_H

#include <stdbool.h>

#include "common/base/buffer.h"

bool heard_has(const struct buffer *heard, const char *text);

/* Past a screenful, nothing more is remembered, so it is only said again. */
void heard_add(struct buffer *heard, const char *text);

/* Takes the lines that were heard out of `out`, from `start` on. Then `heard` is all those lines.
 */
void heard_sift_lines(struct buffer *heard, struct buffer *out, size_t start);

#endif

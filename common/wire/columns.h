/* One line of an export. The same calls write the heading, a row of CSV, or an object of JSON. */
#ifndef WIRE_COLUMNS_H
#define WIRE_COLUMNS_H

#include <stdbool.h>

#include "common/base/buffer.h"
#include "noughts.pb-c.h"

struct columns {
	struct buffer *out;
	enum { AS_HEADING, AS_CSV, AS_JSON } form;
	unsigned count;
};

struct columns columns_open(struct buffer *out, Format format);
struct columns columns_open_heading(struct buffer *out);
void columns_close(const struct columns *line);

/* For a value that the caller writes. Returns whether one is wanted. */
bool columns_begin(struct columns *line, const char *name);

/* `text` has no line ends. A `number` or a time of 0 is none. */
void columns_add_text(struct columns *line, const char *name, const char *text);
void columns_add_number(struct columns *line, const char *name, uint64_t number);
void columns_add_count(struct columns *line, const char *name, uint64_t count);
void columns_add_time(struct columns *line, const char *name, int64_t unix_time);
void columns_add_flag(struct columns *line, const char *name, bool flag);

#endif

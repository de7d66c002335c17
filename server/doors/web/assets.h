/* The files of the page, compiled in by embed.sh. */
#ifndef WEB_ASSETS_H
#define WEB_ASSETS_H

#include <stddef.h>

struct asset {
	const char *name; /* NULL after the last */
	const char *etag;
	const unsigned char *bytes;
	size_t size;
};

extern const struct asset assets[];

#endif

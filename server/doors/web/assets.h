/* The files of the page, compiled in by embed.sh. */
#ifndef WEB_ASSETS_H
#define WEB_ASSETS_H

#include <stddef.h>

struct asset {
	const char *name; /* NULL after the last */
	const char *etag;
	struct asset_body {
		const unsigned char *bytes;
		size_t size;
	} plain, gzipped; /* A file that is already compressed has no gzipped bytes. */
};

extern const struct asset assets[];

/* It changes whenever the page does. */
extern const char assets_version[];

#endif

/* A browser as a device: the key that its cookie holds. */
#ifndef WEB_DEVICE_H
#define WEB_DEVICE_H

#include "server/doors/web/cookie.h"

/* What a request says of who is asking. */
struct device {
	char key[KEY_TEXT_SIZE]; /* "" if it has no cookie */
	bool has_own_key;        /* or else it is dealt one */
	bool bot;
};

/* POST /device, with an Identity: makes the cookie hold its key, or with none, a usable one. */
void device_post(struct http_link *link);

struct device device_read(const struct http_link *link);

/* The key that the device is to hold from now on. */
const char *device_key_in(const Identity *identity);

#endif

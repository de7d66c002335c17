/* A browser as a device: the key that its cookie holds, and the Hello that is made of it. */
#ifndef WEB_DEVICE_H
#define WEB_DEVICE_H

#include "server/doors/core/visitor.h"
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

/* Only from `take`. */
void device_say_hello(struct device *device, struct visitor *visitor);

/*
 * Notes the key in a view's identity. Returns whether the client has yet to learn it: a key that
 * is in its cookie already is kept from its scripts.
 */
bool device_follow(struct device *device, const Identity *identity);

#endif

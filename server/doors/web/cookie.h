/* The cookies that hold keys. Scripts cannot read them, and other sites cannot send them. */
#ifndef WEB_COOKIE_H
#define WEB_COOKIE_H

#include "common/base/secret.h"
#include "server/doors/web/http.h"

enum cookie_kind {
	COOKIE_DEALT, /* noughts_key: for a client that brings no device key. Any server on the host
	                 may have set it */
	COOKIE_PLAIN, /* a device key for this database, over http */
	COOKIE_SECURE, /* the same over https, kept apart so that it is never sent in the clear */
};

/* The kind that holds the device key for this request. */
enum cookie_kind cookie_own_kind(const struct http_link *link);

/* False, with `key` as "", if the request has none. */
bool cookie_read(const struct http_link *link, enum cookie_kind kind, char key[KEY_TEXT_SIZE]);

/* Has the reply replace that cookie, or renew it if it holds `key` already. "" removes it. */
void cookie_set(struct http_link *link, enum cookie_kind kind, const char *key);

#endif

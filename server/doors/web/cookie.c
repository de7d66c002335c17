#include "server/doors/web/cookie.h"

#include <inttypes.h>

enum { PREFIX_SIZE = 32, MOST_NAME = 40, SUFFIX_LENGTH = 4, COOKIE_SECONDS = 400 * (DAY / SECOND) };

struct cookie {
	char name[MOST_NAME + 1];
	char key[KEY_TEXT_SIZE];
};

enum cookie_kind
cookie_own_kind(const struct http_link *link)
{
	return http_is_secure(link) ? COOKIE_SECURE : COOKIE_PLAIN;
}

/*
 * A device key's cookie ends in a suffix of its own. Two tabs that open together each get one, and
 * neither overwrites the other; browsers list the older first, so both then use that.
 */
static void
name_prefix(const struct http_link *link, enum cookie_kind kind, char prefix[PREFIX_SIZE])
{
	if (kind == COOKIE_DEALT)
		snprintf(prefix, PREFIX_SIZE, "noughts_key");
	else
		snprintf(prefix, PREFIX_SIZE, "%snoughts_%08" PRIx32 "_",
		         kind == COOKIE_SECURE ? "__Secure-" : "", house_id(link->doors->house));
}

/* Finds the next of that kind in `*list` (untrusted), and steps past it. */
static bool
next_cookie(const char **list, enum cookie_kind kind, const char *prefix, struct cookie *cookie)
{
	static const char token[] =
		"-_0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
	const size_t wanted = strlen(prefix) + (kind == COOKIE_DEALT ? 0 : SUFFIX_LENGTH);

	while (*list && **list) {
		const char *name = *list + strspn(*list, "; ");

		*list = name + strcspn(name, ";");
		if (strncmp(name, prefix, strlen(prefix)) != 0 || strspn(name, token) != wanted ||
		    name[wanted] != '=')
			continue;
		snprintf(cookie->name, sizeof cookie->name, "%.*s", (int)wanted, name);
		snprintf(cookie->key, sizeof cookie->key, "%.*s",
		         (int)strspn(name + wanted + 1, token), name + wanted + 1);
		return true;
	}
	return false;
}

bool
cookie_read(const struct http_link *link, enum cookie_kind kind, char key[KEY_TEXT_SIZE])
{
	const char *list = http_header(link, "Cookie");
	struct cookie cookie = { .key = "" };
	char prefix[PREFIX_SIZE];

	name_prefix(link, kind, prefix);
	next_cookie(&list, kind, prefix, &cookie);
	return *strcpy(key, cookie.key) != '\0';
}

static void
add_header(struct http_link *link, const char *name, const char *key)
{
	char *header =
		must_format("%s=%s; Max-Age=%d; HttpOnly; SameSite=Strict%s", name, key,
	                    *key ? COOKIE_SECONDS : 0, http_is_secure(link) ? "; Secure" : "");

	http_add_header(link, "Set-Cookie", header);
	free(header);
}

void
cookie_set(struct http_link *link, enum cookie_kind kind, const char *key)
{
	const char *list = http_header(link, "Cookie");
	struct cookie cookie;
	char prefix[PREFIX_SIZE];
	char suffix[KEY_TEXT_SIZE];
	bool is_set = !*key;

	name_prefix(link, kind, prefix);
	if (kind == COOKIE_DEALT) {
		add_header(link, prefix, key);
		return;
	}
	while (next_cookie(&list, kind, prefix, &cookie)) {
		const bool stays = !is_set && strcmp(cookie.key, key) == 0;

		add_header(link, cookie.name, stays ? key : "");
		is_set |= stays;
	}
	if (is_set)
		return;
	secret_new_key(suffix);
	snprintf(cookie.name, sizeof cookie.name, "%s%.*s", prefix, SUFFIX_LENGTH, suffix);
	add_header(link, cookie.name, key);
}

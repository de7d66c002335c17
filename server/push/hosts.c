#include "server/push/hosts.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "proto/limits.h"

#define SCHEME "https://"
#define SEPARATORS ", \t"
#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { LONGEST_NAME = 253, HTTPS_PORT = 443, LAST_PORT = 65535 };

struct host {
	const char *name, *end; /* `end` is after the port, if there is one. */
	size_t length;
	unsigned port;
};

/* Only plain names are taken, so that libcurl cannot read one differently. */
static bool
read_host(const char *text, struct host *host)
{
	const size_t length = strspn(text, LETTERS DIGITS ".-");

	*host = (struct host){ text, text + length, length, HTTPS_PORT };
	if (*host->end == ':')
		for (host->end++, host->port = 0;
		     isdigit((unsigned char)*host->end) && host->port <= LAST_PORT; host->end++)
			host->port = 10 * host->port + (unsigned)(*host->end - '0');
	return length && length <= LONGEST_NAME && *text != '.' && host->port &&
	       host->port <= LAST_PORT;
}

/* Moves `*list` on to the next entry, or to its end. */
static bool
read_entry(const char **list, struct host *host, bool *is_wildcard)
{
	*is_wildcard = strncmp(*list, "*.", 2) == 0;
	if (!read_host(*is_wildcard ? *list + 2 : *list, host) || !strchr(SEPARATORS, *host->end))
		return false;
	*list = host->end + strspn(host->end, SEPARATORS);
	return true;
}

bool
hosts_make_sense(const char *list)
{
	struct host host;
	bool is_wildcard;

	list += strspn(list, SEPARATORS);
	do
		if (!read_entry(&list, &host, &is_wildcard))
			return false;
	while (*list);
	return true;
}

static bool
covers(const struct host *entry, bool is_wildcard, const struct host *host)
{
	if (host->port != entry->port || host->length < entry->length)
		return false;

	const size_t extra = host->length - entry->length;

	return (is_wildcard ? extra && host->name[extra - 1] == '.' : !extra) &&
	       strncasecmp(host->name + extra, entry->name, entry->length) == 0;
}

static void
write_origin(const struct host *host, char origin[HOSTS_ORIGIN_SIZE])
{
	snprintf(origin, HOSTS_ORIGIN_SIZE,
	         host->port == HTTPS_PORT ? SCHEME "%.*s" : SCHEME "%.*s:%u", (int)host->length,
	         host->name, host->port);
	for (; *origin; origin++)
		*origin = (char)tolower((unsigned char)*origin);
}

bool
hosts_allow(const char *list, const char *endpoint, char origin[HOSTS_ORIGIN_SIZE])
{
	struct host host;
	struct host entry;
	bool is_wildcard;

	if (strlen(endpoint) > LIMIT_ENDPOINT || strncmp(endpoint, SCHEME, strlen(SCHEME)) != 0 ||
	    !read_host(endpoint + strlen(SCHEME), &host) || *host.end != '/' ||
	    host.end[strspn(host.end, LETTERS DIGITS "-._~!$&'()*+,;=:@/?%")])
		return false;
	write_origin(&host, origin);
	for (list += strspn(list, SEPARATORS); read_entry(&list, &entry, &is_wildcard);)
		if (covers(&entry, is_wildcard, &host))
			return true;
	return false;
}

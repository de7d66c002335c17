#include "server/settings.h"

#include <ctype.h>
#include <event2/http.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/buffer.h"
#include "common/base/text.h"
#include "proto/limits.h"
#include "server/options.h"
#include "server/push/hosts.h"

enum { MOST_COUNT = 10000000 };

static const char *
read_text(const char *text, void *value)
{
	free(*(char **)value);
	*(char **)value = must(strdup(text));
	return *text ? NULL : "a value";
}

static const char *
read_sentence(const char *text, void *value)
{
	struct buffer safe = { 0 };

	text_add(&safe, text);
	buffer_add(&safe, "", 1);

	const bool is_plain = strcmp((const char *)safe.bytes, text) == 0 &&
	                      safe.length <= LIMIT_ANNOUNCEMENT + 1;

	buffer_clear(&safe);
	return is_plain ? read_text(text, value) : "plain UTF-8 text, of 300 bytes at most";
}

static const char *
read_switch(const char *text, void *value)
{
	(void)text;
	*(bool *)value = true;
	return NULL;
}

static const char *
read_port(const char *text, void *value)
{
	const int port = text_number(text, UINT16_MAX);

	*(int *)value = port < 0 ? PORT_OFF : port;
	return *(int *)value != PORT_OFF || strcasecmp(text, "off") == 0
	               ? NULL
	               : "a port from 0 to 65535, or off";
}

static const char *
read_count(const char *text, void *value)
{
	const int count = text_number(text, MOST_COUNT);

	*(unsigned *)value = (unsigned)count;
	return count > 0 ? NULL : "a whole number from 1 to 10000000, in plain digits";
}

static const char *
read_sync(const char *text, void *value)
{
	*(bool *)value = strcasecmp(text, "normal") == 0;
	return *(bool *)value || strcasecmp(text, "full") == 0 ? NULL : "full or normal";
}

static bool
add_network(struct networks *networks, const char *text)
{
	return networks->count < MOST_NETWORKS &&
	       network_read(text, &networks->list[networks->count++]);
}

/* Not every machine can listen on ::1, so only then is it left out of "localhost". */
static bool
add_networks(struct networks *networks, const char *text, bool to_listen)
{
	char *list = must(strdup(text));
	char *rest = NULL;
	bool good = *text != '\0';

	for (char *item = strtok_r(list, ", \t[]", &rest); good && item;
	     item = strtok_r(NULL, ", \t[]", &rest))
		good = strcasecmp(item, "localhost") != 0
		               ? add_network(networks, item)
		               : add_network(networks, "127.0.0.1") &&
		                         (to_listen || add_network(networks, "::1"));
	free(list);
	return good;
}

static const char *
read_networks(const char *text, void *value)
{
	return add_networks(value, text, false)
	               ? NULL
	               : "an address or a range such as 10.0.0.0/8, 32 of them at most";
}

static const char *
read_addresses(const char *text, void *value)
{
	return !strchr(text, '/') && add_networks(value, text, true)
	               ? NULL
	               : "an IP address such as 0.0.0.0 or ::, with no port";
}

static const char *
read_url(const char *text, void *value)
{
	struct evhttp_uri *uri = evhttp_uri_parse(text);
	const char *scheme = uri ? evhttp_uri_get_scheme(uri) : NULL;
	const char *host = uri ? evhttp_uri_get_host(uri) : NULL;
	const bool good = scheme && host && *host && !strpbrk(text, "?#@") &&
	                  strlen(text) < LIMIT_LINE / 2 &&
	                  (strcasecmp(scheme, "http") == 0 || strcasecmp(scheme, "https") == 0);

	if (uri)
		evhttp_uri_free(uri);
	if (!good)
		return "an address such as https://games.example.org/";
	free(*(char **)value);
	*(char **)value = must_format("%s%s", text, text[strlen(text) - 1] == '/' ? "" : "/");
	return NULL;
}

static const char *
read_contact(const char *text, void *value)
{
	const char *address =
		text +
		(strncasecmp(text, "mailto:", strlen("mailto:")) == 0 ? strlen("mailto:") : 0);
	const char *at = strchr(address, '@');
	bool good = at && at > address && at[1] && strlen(text) < LIMIT_LINE / 2;

	for (const char *each = address; *each; each++)
		good &= isgraph((unsigned char)*each) && !strchr(":<>", *each);
	if (!good)
		return "an address at which push services can reach you, such as "
		       "mailto:you@example.org";
	free(*(char **)value);
	*(char **)value = must_format("mailto:%s", address);
	return NULL;
}

static const char *
read_hosts(const char *text, void *value)
{
	char *earlier = *(char **)value;

	if (!hosts_make_sense(text))
		return "hosts such as push.example.org, *.example.org or example.org:8443";
	*(char **)value = must_format("%s %s", earlier ? earlier : "", text);
	free(earlier);
	return NULL;
}

#define AT(member) offsetof(struct options, member)

const struct setting settings[] = {
	{ "config", "FILE", read_text, AT(config), true, "read settings from FILE" },
	{ "db", "FILE", read_text, AT(db), false, "the database (noughts.db)" },
	{ "sync", "full|normal", read_sync, AT(sync_normal), false,
	  "normal risks the last moves in a power cut (full)" },
	{ "listen", "ADDR", read_addresses, AT(doors.listen), false,
	  "an address to listen on; repeatable (loopback)" },
	{ "port", "PORT", read_port, AT(doors.ports[DOOR_PROTO]), false,
	  "for noughts and bots (7373)" },
	{ "telnet-port", "PORT", read_port, AT(doors.ports[DOOR_TELNET]), false,
	  "for telnet and nc (2323)" },
	{ "ssh-port", "PORT", read_port, AT(doors.ports[DOOR_SSH]), false, "for ssh (off)" },
	{ "http-port", "PORT", read_port, AT(doors.ports[DOOR_HTTP]), false,
	  "for browsers (8373)" },
	{ "tls-port", "PORT", read_port, AT(doors.ports[DOOR_TLS]), false,
	  "for noughts over TLS (7374, with a certificate)" },
	{ "https-port", "PORT", read_port, AT(doors.ports[DOOR_HTTPS]), false,
	  "for browsers over TLS (off)" },
	{ "metrics-port", "PORT", read_port, AT(doors.ports[DOOR_METRICS]), false,
	  "for /metrics and /healthz (off)" },
	{ "metrics-listen", "ADDR", read_addresses, AT(doors.metrics_listen), false,
	  "an address for that port; repeatable (loopback)" },
	{ "tls-cert", "FILE", read_text, AT(tls_cert), false, "the certificate chain, in PEM" },
	{ "tls-key", "FILE", read_text, AT(tls_key), false, "its private key" },
	{ "public-url", "URL", read_url, AT(public_url), false,
	  "the page's address, and the host, in invites" },
	{ "proxy", "CIDR", read_networks, AT(doors.proxies), false,
	  "believe X-Forwarded-For from here; repeatable" },
	{ "trust", "CIDR", read_networks, AT(doors.trusted), false,
	  "exempt from address and rate limits; repeatable" },
	{ "max-connections", "N", read_count, AT(doors.most_connections), false, "in all (20000)" },
	{ "max-per-address", "N", read_count, AT(doors.most_per_address), false,
	  "from one address (2000)" },
	{ "forbidden-words", "FILE", read_text, AT(forbidden_words), false,
	  "words that names may not contain" },
	{ "name", "TEXT", read_sentence, AT(name), false, "the server's, as the title of Home" },
	{ "message", "TEXT", read_sentence, AT(message), false, "shown on Home" },
	{ "push", "mailto:ADDRESS", read_contact, AT(push), false,
	  "send notifications, with this as the contact (off)" },
	{ "push-hosts", "HOST", read_hosts, AT(push_hosts), false,
	  "in place of the usual push services; repeatable" },
	{ "check-config", NULL, read_switch, AT(check_config), true,
	  "look for mistakes in the options, and start nothing" },
	{ "backup", "FILE", read_text, AT(backup), true,
	  "have the running server copy its database to FILE" },
	{ "remove-player", "TAG", read_text, AT(remove_player), true,
	  "have the running server erase a player" },
	{ "private", "SOCKET", read_text, AT(private_socket), true,
	  "serve one user until they leave, as noughts does" },
	{ "ignore-environment", NULL, read_switch, AT(ignores_environment), true,
	  "take no setting from a NOUGHTS_ variable" },
	{ "help", NULL, read_switch, AT(help), true, "show this" },
	{ "version", NULL, read_switch, AT(version), true, "show the version" },
};

_Static_assert(COUNT_OF(settings) == SETTING_COUNT, "the count is that of the list");

const char *
setting_read(const struct setting *setting, const char *text, struct options *options)
{
	return setting->read(text, (char *)options + setting->offset);
}

void
setting_free(const struct setting *setting, struct options *options)
{
	if (setting->read == read_text || setting->read == read_url ||
	    setting->read == read_sentence || setting->read == read_contact ||
	    setting->read == read_hosts)
		free(*(char **)(void *)((char *)options + setting->offset));
}

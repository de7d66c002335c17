#include "server/options.h"

#include <ctype.h>
#include <event2/http.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/base/buffer.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "proto/limits.h"
#include "server/config.h"
#include "server/push/hosts.h"
#include "version.h"

#define VARIABLE_PREFIX "NOUGHTS_"

enum { MOST_COUNT = 10000000, FIRST_FLAG = 256 };

/* Each reader stores `text` in `value`, or returns what it should have been. */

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

static const struct setting {
	const char *name, *argument;
	const char *(*read)(const char *text, void *value);
	size_t offset;
	bool flag_only;
	const char *help;
} settings[] = {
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

enum { SETTING_COUNT = sizeof settings / sizeof *settings };

struct reading {
	struct options *options;
	bool is_decided[SETTING_COUNT]; /* by a source that comes before the one in hand */
};

static void
print_help(void)
{
	puts("Usage: noughtsd [OPTION]...\nServes tic-tac-toe to noughts, telnet, ssh and "
	     "browsers.\n");
	for (const struct setting *setting = settings; setting < settings + SETTING_COUNT;
	     setting++)
		printf("  --%s %-*s %s\n", setting->name, 21 - (int)strlen(setting->name),
		       setting->argument ? setting->argument : "", setting->help);
	puts("\nA PORT may be 0, for any free one, or off. A setting may also be a variable, as\n"
	     "NOUGHTS_SSH_PORT is for --ssh-port. A flag beats that, and that beats the file.");
}

static bool
read_flags(struct reading *reading, int argc, char **argv)
{
	struct option flags[SETTING_COUNT + 1] = { 0 };

	for (int i = 0; i < SETTING_COUNT; i++)
		flags[i] = (struct option){ settings[i].name,
			                    settings[i].argument ? required_argument : no_argument,
			                    NULL, FIRST_FLAG + i };
	optind = 0;
	for (int flag; (flag = getopt_long(argc, argv, ":", flags, NULL)) != -1;) {
		if (flag < FIRST_FLAG)
			return usage_complain(flag, argv[optind - 1]);

		const struct setting *setting = &settings[flag - FIRST_FLAG];
		const char *wanted =
			setting->read(optarg, (char *)reading->options + setting->offset);

		if (wanted)
			return log_failure("--%s needs %s, not \"%s\"", setting->name, wanted,
			                   optarg);
		reading->is_decided[flag - FIRST_FLAG] = true;
	}
	return optind == argc || usage_complain('?', argv[optind]);
}

enum { VARIABLE_SIZE = 48 };

/* The commands have no variables, since a forgotten one would keep the server from starting. */
static bool
name_variable(const struct setting *setting, char name[VARIABLE_SIZE])
{
	snprintf(name, VARIABLE_SIZE, VARIABLE_PREFIX "%s", setting->name);
	for (char *at = name; *at; at++)
		*at = (char)(*at == '-' ? '_' : toupper((unsigned char)*at));
	return !setting->flag_only || setting->offset == AT(config);
}

static bool
read_environment(struct reading *reading)
{
	bool good = true;

	for (int i = 0; good && i < SETTING_COUNT; i++) {
		char name[VARIABLE_SIZE];
		char *value = name_variable(&settings[i], name) && !reading->is_decided[i]
		                      ? config_read_variable(name)
		                      : NULL;
		const char *wanted = value ? settings[i].read(value, (char *)reading->options +
		                                                             settings[i].offset)
		                           : NULL;

		good = !wanted || log_failure("%s needs %s, not \"%s\"", name, wanted, value);
		reading->is_decided[i] |= value != NULL;
		free(value);
	}
	return good;
}

static bool
is_known_variable(const char *variable, size_t length)
{
	char name[VARIABLE_SIZE];

	for (int i = 0; i < SETTING_COUNT; i++)
		if (name_variable(&settings[i], name) && strlen(name) == length &&
		    strncmp(name, variable, length) == 0)
			return true;
	return false;
}

void
options_warn_of_strays(const struct options *options)
{
	for (char **variable = environ; *variable && !options->ignores_environment; variable++) {
		const size_t length = strcspn(*variable, "=");

		if (strncasecmp(*variable, VARIABLE_PREFIX, strlen(VARIABLE_PREFIX)) == 0 &&
		    !is_known_variable(*variable, length))
			log_warning("the variable %.*s is not a setting, and is ignored",
			            (int)length, *variable);
	}
}

/* "Telnet_Port" and "--telnet-port" are both telnet-port. */
static const struct setting *
find_setting(const char *key)
{
	char name[32];

	snprintf(name, sizeof name, "%s", key + strspn(key, "-"));
	for (char *at = name; *at; at++)
		*at = (char)(*at == '_' || *at == ' ' ? '-' : tolower((unsigned char)*at));
	for (const struct setting *setting = settings; setting < settings + SETTING_COUNT;
	     setting++)
		if (!setting->flag_only && strcmp(setting->name, name) == 0)
			return setting;
	return NULL;
}

static char *
read_setting(void *context, const char *name, const char *value)
{
	const struct reading *reading = context;
	const struct setting *setting = find_setting(name);

	if (!setting)
		return must_format("\"%s\" is not a setting; see noughtsd --help", name);

	const char *wanted =
		reading->is_decided[setting - settings]
			? NULL
			: setting->read(value, (char *)reading->options + setting->offset);

	return wanted ? must_format("%s needs %s, not \"%s\"", setting->name, wanted, value) : NULL;
}

static bool
settle(struct options *options)
{
	int *ports = options->doors.ports;

	if (!options->db)
		read_text("noughts.db", &options->db);
	if (ports[DOOR_TLS] == PORT_UNSET)
		ports[DOOR_TLS] = options->tls_cert ? DEFAULT_TLS_PORT : PORT_OFF;
	options->doors.public_url = options->public_url;

	if (!options->tls_cert != !options->tls_key)
		return log_failure("--tls-cert and --tls-key go together; give both");
	if (!options->tls_cert && (ports[DOOR_TLS] != PORT_OFF || ports[DOOR_HTTPS] != PORT_OFF))
		return log_failure("a TLS port needs a certificate; give --tls-cert and --tls-key");
	for (enum door_kind kind = 0; kind < DOOR_METRICS; kind++)
		for (enum door_kind other = 0; other < kind; other++)
			if (ports[kind] > 0 && ports[kind] == ports[other])
				return log_failure(
					"the %s and %s doors both have port %d; give each its own",
					door_names[other], door_names[kind], ports[kind]);
	for (enum door_kind kind = 0; kind < DOOR_METRICS; kind++)
		if (ports[kind] != PORT_OFF)
			return true;
	return log_failure("every port is off, so no one could play; turn one on");
}

enum usage
options_read(struct options *options, int argc, char **argv)
{
	struct reading reading = { .options = options };

	*options = (struct options){
		.argc = argc,
		.argv = argv,
		.doors = { .ports = { [DOOR_PROTO] = DEFAULT_PORT,
		                      [DOOR_TLS] = PORT_UNSET,
		                      [DOOR_TELNET] = 2323,
		                      [DOOR_SSH] = PORT_OFF,
		                      [DOOR_HTTP] = 8373,
		                      [DOOR_HTTPS] = PORT_OFF,
		                      [DOOR_METRICS] = PORT_OFF },
		           .most_connections = LIMIT_CONNECTIONS,
		           .most_per_address = LIMIT_PER_ADDRESS },
	};
	if (!read_flags(&reading, argc, argv))
		return USAGE_BAD;
	if (options->help)
		print_help();
	else if (options->version)
		puts("noughtsd " NOUGHTS_VERSION);
	if (options->help || options->version)
		return USAGE_ANSWERED;
	if (!options->ignores_environment && !read_environment(&reading))
		return USAGE_BAD;
	if (options->config && !config_read(options->config, read_setting, &reading))
		return USAGE_BAD;
	return settle(options) ? USAGE_GOOD : USAGE_BAD;
}

void
options_free(struct options *options)
{
	for (const struct setting *setting = settings; setting < settings + SETTING_COUNT;
	     setting++)
		if (setting->read == read_text || setting->read == read_url ||
		    setting->read == read_sentence || setting->read == read_contact ||
		    setting->read == read_hosts)
			free(*(char **)(void *)((char *)options + setting->offset));
}

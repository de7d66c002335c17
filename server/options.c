#include "server/options.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/base/log.h"
#include "common/base/memory.h"
#include "proto/limits.h"
#include "server/config.h"
#include "server/settings.h"
#include "version.h"

#define VARIABLE_PREFIX "NOUGHTS_"

enum { FIRST_FLAG = 256, VARIABLE_SIZE = 48 };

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
		const char *wanted = setting_read(setting, optarg, reading->options);

		if (wanted)
			return log_failure("--%s needs %s, not \"%s\"", setting->name, wanted,
			                   optarg);
		reading->is_decided[flag - FIRST_FLAG] = true;
	}
	return optind == argc || usage_complain('?', argv[optind]);
}

/* The commands have no variables, since a forgotten one would keep the server from starting. */
static bool
name_variable(const struct setting *setting, char name[VARIABLE_SIZE])
{
	snprintf(name, VARIABLE_SIZE, VARIABLE_PREFIX "%s", setting->name);
	for (char *at = name; *at; at++)
		*at = (char)(*at == '-' ? '_' : toupper((unsigned char)*at));
	return !setting->flag_only || setting->offset == offsetof(struct options, config);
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
		const char *wanted =
			value ? setting_read(&settings[i], value, reading->options) : NULL;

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

	const char *wanted = reading->is_decided[setting - settings]
	                             ? NULL
	                             : setting_read(setting, value, reading->options);

	return wanted ? must_format("%s needs %s, not \"%s\"", setting->name, wanted, value) : NULL;
}

static bool
settle(struct options *options)
{
	int *ports = options->doors.ports;

	if (!options->db)
		options->db = must(strdup("noughts.db"));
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
		setting_free(setting, options);
}

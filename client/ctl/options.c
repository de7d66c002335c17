#include "client/ctl/options.h"

#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/log.h"
#include "common/base/memory.h"
#include "version.h"

static const char usage[] =
	"Usage: noughtsctl [OPTION]... COMMAND\n"
	"Looks after a running noughtsd. A PLAYER is 4821 or \"Alice #4821\".\n"
	"\n"
	"  status               how the server is\n"
	"  health               fail unless it is running, and can save\n"
	"  who                  the players who are online\n"
	"  find TEXT            any players, by part of a name or tag, or by address\n"
	"  rename PLAYER NAME   change a name\n"
	"  kick PLAYER          close their connection\n"
	"  remove PLAYER        erase them for good\n"
	"  ban PLAYER|RANGE     keep out a player, or addresses such as 203.0.113.0/24\n"
	"  unban PLAYER|RANGE   let them in again\n"
	"  bans                 list the bans\n"
	"  announce TEXT        show it to everyone\n"
	"  tournaments          list them, the newest first\n"
	"  rename-tournament CODE NAME\n"
	"                       change its name\n"
	"  end-tournament CODE  end it now, or call it off\n"
	"  backup FILE          copy the database; - is standard output\n"
	"  restore FILE         with the server stopped, put a backup in its place\n"
	"  export [FILE]        all games, as CSV, or with --json as JSON lines\n"
	"\n"
	"  --config FILE        the server's config file\n"
	"  --db FILE            or its database (noughts.db)\n"
	"  --json               print for scripts\n"
	"  --for TIME           with ban: such as 30m, 12h or 7d (for good)\n"
	"  --reason TEXT        with ban: what they are shown\n"
	"  --yes                with remove: do not ask\n"
	"  --help               show this\n"
	"  --version            show the version";

static bool
read_duration(const char *text, int *seconds)
{
	static const struct {
		const char *name;
		int seconds;
	} units[] = { { "seconds", 1 },
		      { "minutes", 60 },
		      { "hours", 3600 },
		      { "days", 86400 },
		      { "weeks", 604800 } };
	char *unit;
	const long count = strtol(text, &unit, 10);

	unit += strspn(unit, " ");
	for (size_t i = 0; i < COUNT_OF(units) && *unit; i++) {
		if (strncasecmp(unit, units[i].name, strlen(unit)) != 0 || count < 1 ||
		    count > INT_MAX / units[i].seconds)
			continue;
		*seconds = (int)count * units[i].seconds;
		return true;
	}
	return log_failure("--for needs a time such as 30m, 12h or 7d, not \"%s\"", text);
}

enum usage
ctl_options_read(struct ctl_options *options, int argc, char **argv)
{
	static const struct option flags[] = {
		{ "config", required_argument, NULL, 'c' },
		{ "db", required_argument, NULL, 'd' },
		{ "json", no_argument, NULL, 'j' },
		{ "for", required_argument, NULL, 'f' },
		{ "reason", required_argument, NULL, 'r' },
		{ "yes", no_argument, NULL, 'y' },
		{ "help", no_argument, NULL, 'h' },
		{ "version", no_argument, NULL, 'v' },
		{ 0 },
	};

	*options = (struct ctl_options){ .reason = "" };
	for (int flag; (flag = getopt_long(argc, argv, ":hy", flags, NULL)) != -1;) {
		if (flag == 'h' || flag == 'v') {
			puts(flag == 'h' ? usage : "noughtsctl " NOUGHTS_VERSION);
			return USAGE_ANSWERED;
		}
		if (flag == ':' || flag == '?') {
			usage_complain(flag, argv[optind - 1]);
			return USAGE_BAD;
		}
		if (flag == 'f' && !read_duration(optarg, &options->seconds))
			return USAGE_BAD;
		if (flag == 'c')
			options->config = optarg;
		if (flag == 'd')
			options->db = optarg;
		if (flag == 'r')
			options->reason = optarg;
		options->as_json |= flag == 'j';
		options->is_sure |= flag == 'y';
	}
	options->words = argv + optind;
	options->word_count = argc - optind;
	if (options->word_count)
		return USAGE_GOOD;
	log_failure("give a command; see --help");
	return USAGE_BAD;
}

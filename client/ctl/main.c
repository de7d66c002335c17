/* noughtsctl: the operator's commands. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/ctl/options.h"
#include "client/ctl/restore.h"
#include "client/ctl/show.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/wire/arena.h"
#include "common/wire/columns.h"
#include "common/wire/names.h"
#include "server/admin/command.h"

enum { ANY_NUMBER = 1000 };

static const struct command {
	const char *name;
	int least, most; /* words after it */
	const char *needs;
	const char *if_none; /* for a list */
} commands[] = {
	{ "status", 0, 0, "nothing more", NULL },
	{ "health", 0, 0, "nothing more", NULL },
	{ "who", 0, 0, "nothing more", "No player is online." },
	{ "find", 1, ANY_NUMBER, "some text", "No player was found." },
	{ "bans", 0, 0, "nothing more", "There are no bans." },
	{ "rename", 2, ANY_NUMBER, "a player and a name", NULL },
	{ "kick", 1, 1, "a player, such as 4821 or \"Alice #4821\"", NULL },
	{ "remove", 1, 1, "a player, such as 4821 or \"Alice #4821\"", NULL },
	{ "ban", 1, 1, "a player or addresses, and perhaps --for and --reason", NULL },
	{ "unban", 1, 1, "a player or addresses", NULL },
	{ "announce", 1, ANY_NUMBER, "some text", NULL },
	{ "tournaments", 0, 0, "nothing more", "There are no tournaments." },
	{ "rename-tournament", 2, ANY_NUMBER, "a code and a name", NULL },
	{ "end-tournament", 1, 1, "a code", NULL },
	{ "backup", 1, 1, "a file, or -", NULL },
	{ "restore", 1, 1, "a backup, or -", NULL },
	{ "export", 0, 1, "a file at most", NULL },
};

static bool
is(const struct command *command, const char *name)
{
	return strcmp(command->name, name) == 0;
}

/* The objects that the server reports, as an array; or NULL. */
static json_t *
fetch(const char *db, struct order order)
{
	char *text = NULL;
	size_t size = 0;
	FILE *out = must(open_memstream(&text, &size));
	json_t *rows = command_ask(db, order, out) ? json_array() : NULL;

	fclose(out);
	for (char *rest = text, *line; rows && (line = strsep(&rest, "\n")) && *line;)
		json_array_append_new(rows, json_loads(line, 0, NULL));
	free(text);
	return rows;
}

static bool
confirm_removal(const char *db, const char *player)
{
	json_t *rows = fetch(db, (struct order){ .command = "player", .words = { player } });
	char answer[16] = "";

	if (!rows)
		return false;
	show_table(rows, "");
	json_decref(rows);
	fputs("Erase this player, with their record and ratings, for good? [y/N] ", stderr);
	return (fgets(answer, sizeof answer, stdin) && strchr("yY", answer[strspn(answer, " ")])) ||
	       log_failure("nothing was removed");
}

static bool
check_health(const char *db, bool as_json)
{
	json_t *rows = fetch(db, (struct order){ .command = "status" });
	const bool is_well = json_is_true(json_object_get(json_array_get(rows, 1), "can_save"));

	if (is_well)
		puts(as_json ? "{\"healthy\":true}" : "The server is well.");
	else if (rows)
		log_failure("the server cannot write its database, so play is paused; see its log");
	json_decref(rows);
	return is_well;
}

static bool
export_games(const char *db, const struct ctl_options *options)
{
	const char *path = options->word_count > 1 ? options->words[1] : "-";
	const bool as_json = options->as_json || names_format_of_file(path) == FORMAT_JSON_LINES;
	FILE *out = strcmp(path, "-") == 0 ? stdout : fopen(path, "wxe");

	if (!out)
		return log_failure("cannot create %s: %s; name a new file", path, strerror(errno));

	const bool is_whole = command_ask(
		db, (struct order){ .command = "export", .words = { as_json ? "jsonl" : "csv" } },
		out);

	if (out != stdout && (fclose(out) != 0 || !is_whole))
		unlink(path);
	return is_whole;
}

/* For the caller to free. */
static char *
join_words(const struct ctl_options *options, int first)
{
	struct buffer text = { 0 };

	for (int i = first; i < options->word_count; i++)
		buffer_printf(&text, "%s%s", i > first ? " " : "", options->words[i]);
	buffer_add(&text, "", 1);
	return (char *)text.bytes;
}

static void
show(const struct command *command, json_t *rows, bool as_json)
{
	json_t *first = json_array_get(rows, 0);

	if (is(command, "status"))
		json_object_update(first, json_array_get(rows, 1));
	if (as_json)
		show_json(command->if_none ? rows : first);
	else if (command->if_none)
		show_table(rows, command->if_none);
	else if (is(command, "status"))
		show_facts(first);
	else
		show_deed(first);
}

static bool
run(const struct command *command, const char *db, const struct ctl_options *options)
{
	if (is(command, "backup"))
		return command_back_up(db, options->words[1], options->as_json);
	if (is(command, "restore"))
		return restore_run(db, options->words[1], options->as_json);
	if (is(command, "health"))
		return check_health(db, options->as_json);
	if (is(command, "export"))
		return export_games(db, options);
	if (is(command, "remove") && !options->is_sure && isatty(STDIN_FILENO) &&
	    !confirm_removal(db, options->words[1]))
		return false;

	const bool renames = is(command, "rename") || is(command, "rename-tournament");
	char *text = join_words(options, 1 + renames);
	char *seconds = must_format("%d", options->seconds);
	json_t *rows =
		fetch(db, (struct order){ .command = command->name,
	                                  .words = { renames ? options->words[1] : text,
	                                             renames ? text : seconds, options->reason } });

	if (rows)
		show(command, rows, options->as_json);
	json_decref(rows);
	free(seconds);
	free(text);
	return rows != NULL;
}

static const struct command *
find_command(const struct ctl_options *options)
{
	const int count = options->word_count - 1;

	for (const struct command *command = commands; command < commands + COUNT_OF(commands);
	     command++) {
		if (strcasecmp(command->name, options->words[0]) != 0)
			continue;
		if (count < command->least || count > command->most ||
		    (count && !*options->words[1]))
			log_failure("%s needs %s; see --help", command->name, command->needs);
		else if ((options->seconds || *options->reason) && !is(command, "ban"))
			log_failure("--for and --reason are only for ban");
		else
			return command;
		return NULL;
	}
	log_failure("%s is not a command; see --help", options->words[0]);
	return NULL;
}

/* Reads them just as the server does, so that both find the same database. */
static bool
read_server_options(const struct ctl_options *own, struct options *options)
{
	char *words[] = { lend("noughtsctl"), NULL, NULL, NULL, NULL, NULL };
	int count = 1;

	if (own->config) {
		words[count++] = lend("--config");
		words[count++] = own->config;
	}
	if (own->db) {
		words[count++] = lend("--db");
		words[count++] = own->db;
	}
	return options_read(options, count, words) == USAGE_GOOD;
}

int
main(int argc, char **argv)
{
	struct ctl_options own;
	const enum usage result = ctl_options_read(&own, argc, argv);
	const struct command *command = result == USAGE_GOOD ? find_command(&own) : NULL;
	struct options options;
	int status = EXIT_USAGE;

	if (!command)
		return result == USAGE_ANSWERED ? EXIT_SUCCESS : EXIT_USAGE;
	umask(S_IRWXG | S_IRWXO);
	signal(SIGPIPE, SIG_IGN);
	if (read_server_options(&own, &options))
		status = run(command, options.db, &own) ? EXIT_SUCCESS : EXIT_FAILURE;
	options_free(&options);
	return status;
}

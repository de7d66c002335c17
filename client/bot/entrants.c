#include "client/bot/entrants.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/log.h"
#include "common/base/text.h"

/* Makes the name of `length` bytes of `text`, without any spaces around them. */
static bool
add_named(struct entrants *entrants, const char *text, size_t length, struct entrant entrant)
{
	struct buffer safe = { 0 };

	for (; length && *text == ' '; length--)
		text++;
	while (length && text[length - 1] == ' ')
		length--;
	if (!length || length >= sizeof entrant.name)
		return log_failure("each entrant needs a name, of %zu bytes at most",
		                   sizeof entrant.name - 1);
	snprintf(entrant.name, sizeof entrant.name, "%.*s", (int)length, text);
	text_add(&safe, entrant.name);
	snprintf(entrant.name, sizeof entrant.name, "%.*s", (int)safe.length,
	         (const char *)safe.bytes);
	buffer_clear(&safe);
	if (entrants->count == ENTRANTS_MOST)
		return log_failure("a league takes %d entrants at most", ENTRANTS_MOST);
	for (unsigned i = 0; i < entrants->count; i++)
		if (strcmp(entrants->list[i].name, entrant.name) == 0)
			return log_failure("two programs would both be called \"%s\"",
			                   entrant.name);
	entrants->list[entrants->count++] = entrant;
	return true;
}

bool
entrants_add(struct entrants *entrants, const char *name, struct entrant entrant)
{
	return add_named(entrants, name, strlen(name), entrant);
}

bool
entrants_add_named(struct entrants *entrants, const char *text)
{
	const char *sign = strchr(text, '=');

	if (!sign || !sign[1 + strspn(sign + 1, " ")])
		return log_failure(
			"--entrant needs NAME=COMMAND, as in 'Ann=python3 ann.py', not \"%s\"",
			text);
	return add_named(entrants, text, (size_t)(sign - text),
	                 (struct entrant){ .script = sign + 1 });
}

/* How many bytes at the start of every path are the same folders. */
static size_t
measure_shared_start(char *const *files)
{
	size_t shared = 0;

	for (size_t i = 0; (*files)[i] && (*files)[i + 1]; i++) {
		for (char *const *file = files; *file; file++)
			if ((*file)[i] != (*files)[i])
				return shared;
		shared = (*files)[i] == '/' ? i + 1 : shared;
	}
	return shared;
}

/* How many at the end are the same ending or file, such as ".py" or "/bot.py". */
static size_t
measure_shared_end(char *const *files, size_t start)
{
	size_t shared = 0;

	for (size_t size = 1; start + size < strlen(*files); size++) {
		const char *end = *files + strlen(*files) - size;

		for (char *const *file = files; *file; file++)
			if (start + size >= strlen(*file) || (*file)[strlen(*file) - size] != *end)
				return shared;
		shared = *end == '.' || *end == '/' ? size : shared;
	}
	return shared;
}

bool
entrants_add_files(struct entrants *entrants, char *const *files, const char *script)
{
	const size_t start = *files ? measure_shared_start(files) : 0;
	const size_t end = *files ? measure_shared_end(files, start) : 0;

	for (; *files; files++) {
		if (access(*files, F_OK) != 0)
			return log_failure("cannot find %s: %s; in a league, each word after -- is "
			                   "an entrant's file",
			                   *files, strerror(errno));
		if (!add_named(
			    entrants, *files + start, strlen(*files) - start - end,
			    (struct entrant){ .script = script ? script : "exec", .file = *files }))
			return false;
	}
	return true;
}

static bool
is_same_file(const char *path, const struct stat *other)
{
	struct stat own;

	return path && stat(path, &own) == 0 && S_ISREG(own.st_mode) &&
	       own.st_dev == other->st_dev && own.st_ino == other->st_ino;
}

bool
entrants_use_file(const struct entrants *entrants, const char *path)
{
	struct stat file;
	bool does = false;

	if (stat(path, &file) != 0)
		return false;
	for (const struct entrant *each = entrants->list; each < entrants->list + entrants->count;
	     each++) {
		does |= is_same_file(each->file, &file);
		for (char *const *word = each->command; word && *word; word++)
			does |= is_same_file(*word, &file);
	}
	return does;
}

#include "common/wire/names.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

const char *const names_of_boards[] = { "classic", "ultimate", NULL };
const char *const names_of_levels[] = { "",       "easy",   "medium", "hard",
	                                "tricky", "master", "rival",  NULL };
const char *const names_of_full_boards[] = { "draw", "both lose", "tie buster", "most boards",
	                                     NULL };

static bool
spells(const char *name, const char *text)
{
	for (; *name && *text; name++, text++)
		if (*name != (strchr("-_", *text) ? ' ' : tolower((unsigned char)*text)))
			return false;
	return !*name && !*text;
}

int
names_find(const char *const *names, const char *text)
{
	for (int number = 0; *text && names[number]; number++)
		if (spells(names[number], text))
			return number;
	return -1;
}

const char *
names_get(const char *const *names, unsigned number)
{
	for (; *names && number; number--)
		names++;
	return *names ? *names : "";
}

int
names_find_format(const char *text)
{
	static const char *const names[] = { "csv", "jsonl", "json", NULL };
	const int number = names_find(names, text);

	return number > 0 ? FORMAT_JSON_LINES : number;
}

Format
names_format_of_file(const char *path)
{
	const char *ending = strrchr(path, '.');

	return ending && names_find_format(ending + 1) == FORMAT_JSON_LINES ? FORMAT_JSON_LINES
	                                                                    : FORMAT_CSV;
}

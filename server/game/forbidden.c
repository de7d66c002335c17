#include "server/game/forbidden.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

#include "common/base/memory.h"
#include "server/game/name.h"

enum { MOST_POINTS = 20 * NAME_MOST_POINTS }; /* folding turns one ligature into as many as 18 */

/* For each Latin letter, the folded letters that look like it or its capital. */
static const wchar_t *const lookalikes[] = {
	L"aаαɑ", L"bвβь", L"cсϲ",  L"dԁđ", L"eеε",   L"f",      L"gɡ",    L"hнһηħ", L"iіιıӏ",
	L"jјϳ",  L"kкκ",  L"lӏłі", L"mмμ", L"nνпηո", L"oоοօøσ", L"pрρ",   L"qԛ",    L"rг",
	L"sѕ",   L"tтτ",  L"uυս",  L"vνѵ", L"wԝω",   L"xхχ",    L"yуυγү", L"zζ",
};

/* A list is kept folded, as words that each end in a NUL, with an empty one last. */
const char forbidden_reserved[] = "=admin\0=administrator\0=moderator\0=operator\0=noughts\0";

char *
forbidden_read(const char *lines)
{
	char *folded = name_fold(lines);

	if (!folded)
		return NULL;

	char *list = must_alloc(strlen(folded) + 2);
	char *end = list;
	char *rest = NULL;

	for (char *line = strtok_r(folded, "\r\n", &rest); line;
	     line = strtok_r(NULL, "\r\n", &rest)) {
		const char *start = end;
		char *words = NULL;

		line[strcspn(line, "#")] = '\0';
		for (char *word = strtok_r(line, " \t", &words); word;
		     word = strtok_r(NULL, " \t", &words)) {
			if (end > start && end[-1] != '=')
				*end++ = ' ';
			end = stpcpy(end, word);
		}
		end += end > start;
	}
	free(folded);
	return list;
}

static void
decode(const char *text, int32_t points[MOST_POINTS + 1])
{
	size_t count = 0;

	while (*text && count < MOST_POINTS)
		text += utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &points[count++]);
	points[count] = 0;
}

/* The end of the text is one too. */
static bool
is_gap(int32_t point)
{
	const utf8proc_category_t category = utf8proc_category(point);

	return !point || (category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO) ||
	       point == ' ';
}

static bool
passes_for(int32_t one, int32_t other)
{
	for (size_t i = 0; one != other && (one | other) > 'z' && i < COUNT_OF(lookalikes); i++)
		if (wcschr(lookalikes[i], (wchar_t)one) && wcschr(lookalikes[i], (wchar_t)other))
			return true;
	return one == other;
}

/* Across a gap that the word lacks, only whole words match: "T Roll", but not "Matt Rollins". */
static bool
matches_at(const int32_t *name, size_t start, const int32_t *word, bool whole)
{
	const int32_t *at = name + start;

	for (; *word; word++) {
		if (is_gap(*word)) {
			at += *at && is_gap(*at);
			continue;
		}
		if (at > name + start && *at && is_gap(*at)) {
			whole = true;
			at++;
		}
		if (!*at || !passes_for(*at++, *word))
			return false;
	}
	return at > name + start &&
	       (!whole || ((!start || is_gap(name[start - 1])) && is_gap(*at)));
}

static bool
finds(const char *list, const char *name)
{
	char *folded = must(name_fold(name));
	int32_t points[MOST_POINTS + 1];
	int32_t word[MOST_POINTS + 1];

	decode(folded, points);
	free(folded);
	for (; *list; list += strlen(list) + 1) {
		decode(list + (*list == '='), word);
		for (size_t start = 0; points[start]; start++)
			if (!is_gap(points[start]) && matches_at(points, start, word, *list == '='))
				return true;
	}
	return false;
}

/* A capital I passes for a small l, which folding would hide. */
bool
forbidden_finds(const char *list, const char *name)
{
	char other[NAME_SIZE];

	strcpy(other, name);
	for (char *at = other; (at = strchr(at, 'I'));)
		*at = 'l';
	return finds(list, name) || (strcmp(name, other) != 0 && finds(list, other));
}

#include "server/house/actions/naming.h"

#include "server/house/state/refusal.h"

static const char *const faults[] = {
	[NAME_NOT_UTF8] = "that name is not valid UTF-8; check your terminal's encoding",
	[NAME_EMPTY] = "a name needs at least one letter",
	[NAME_TOO_LONG] = "a name has at most 32 characters",
	[NAME_INVISIBLE] = "a name cannot have control or invisible characters",
	[NAME_DIGIT] = "a name is words only, with no digits",
	[NAME_SYMBOL] = "a name is words only, with no symbols",
	[NAME_LOOSE_JOINER] = "an apostrophe or a hyphen must stand between letters",
	[NAME_LOWER_CASE] = "start each word with a capital letter",
	[NAME_RESERVED] = ("the name " NAME_COMPUTER " is taken"),
};

/* The list is kept folded, as words that each end in a NUL, with an empty one last. */
bool
naming_forbid(struct house *house, const char *lines)
{
	char *folded = name_fold(lines);

	if (!folded)
		return false;
	free(house->forbidden_words);
	house->forbidden_words = must_alloc(strlen(folded) + 2);

	char *end = house->forbidden_words;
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
	return true;
}

static bool
is_forbidden(const struct house *house, const char *name)
{
	if (!house->forbidden_words)
		return false;

	char *folded = name_fold(name);
	bool found = false;

	for (const char *word = house->forbidden_words; folded && *word && !found;
	     word += strlen(word) + 1) {
		const bool whole = *word == '=';

		found = word[whole] && name_contains(folded, word + whole, whole);
	}
	free(folded);
	return found;
}

bool
naming_check(struct session *session, const char *typed, char *name)
{
	const enum name_fault fault = name_check(typed, name);

	if (is_forbidden(session->house, name))
		return refuse(session, CAUSE_BAD_NAME,
		              "that name has a word that this server does not allow.");
	if (fault == NAME_OK)
		return true;
	if (*name)
		return refuse(session, CAUSE_BAD_NAME, "%s, as in \"%s\".", faults[fault], name);
	return refuse(session, CAUSE_BAD_NAME, "%s.", faults[fault]);
}

#include "server/house/actions/naming.h"

#include "server/game/forbidden.h"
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

bool
naming_check(struct session *session, const char *typed, char *name)
{
	const enum name_fault fault = name_check(typed, name);

	if (session->house->forbidden_words &&
	    forbidden_finds(session->house->forbidden_words, name))
		return refuse(session, CAUSE_BAD_NAME,
		              "that name has a word that this server does not allow.");
	if (fault == NAME_OK)
		return true;
	if (!*name)
		return refuse(session, CAUSE_BAD_NAME, "%s.", faults[fault]);
	refuse(session, CAUSE_BAD_NAME, "%s, as in \"%s\".", faults[fault], name);
	strcpy(session->refusal->suggestion, name);
	return false;
}

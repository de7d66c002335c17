#include "server/house/actions/naming.h"

#include "server/game/forbidden.h"
#include "server/house/state/refusal.h"

static const char *const faults[] = {
	[NAME_NOT_UTF8] = "that name is not valid UTF-8; check your terminal's encoding",
	[NAME_EMPTY] = "a name needs at least one letter",
	[NAME_TOO_LONG] = "a name has at most 32 characters",
	[NAME_INVISIBLE] = "a name cannot have control or invisible characters",
	[NAME_DIGIT] = "a name is words only, with no digits",
	[NAME_FIRST_DIGIT] = "a name begins with a letter",
	[NAME_SYMBOL] = "a name is words only, with no symbols",
	[NAME_LOOSE_JOINER] = "an apostrophe or a hyphen must stand between letters",
	[NAME_LOWER_CASE] = "start each word with a capital letter",
	[NAME_RESERVED] = ("the name " NAME_COMPUTER " is taken"),
};

static bool
judge(struct session *session, enum name_fault fault, const char *name)
{
	if (session->house->forbidden_words &&
	    forbidden_finds(session->house->forbidden_words, name))
		return refuse(session, CAUSE_BAD_NAME,
		              "that name has a word that this server does not allow.");
	if (forbidden_finds(forbidden_reserved, name))
		return refuse(session, CAUSE_BAD_NAME,
		              "that name is kept for those who run the server.");
	if (fault == NAME_OK)
		return true;
	if (!*name)
		return refuse(session, CAUSE_BAD_NAME, "%s.", faults[fault]);
	refuse(session, CAUSE_BAD_NAME, "%s, as in \"%s\".", faults[fault], name);
	strcpy(session->refusal->suggestion, name);
	return false;
}

bool
naming_check_with_digits(struct session *session, const char *typed, char *name)
{
	return judge(session, name_check_with_digits(typed, name), name);
}

bool
naming_check(struct session *session, const char *typed, char *name)
{
	return session->bot ? naming_check_with_digits(session, typed, name)
	                    : judge(session, name_check(typed, name), name);
}

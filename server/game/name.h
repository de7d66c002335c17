/* The name rule: words only, each beginning with a capital letter. */
#ifndef GAME_NAME_H
#define GAME_NAME_H

#include <stdbool.h>

enum { NAME_MOST_POINTS = 32, NAME_SIZE = NAME_MOST_POINTS * 4 + 1 };

#define NAME_COMPUTER "Computer"

enum name_fault {
	NAME_OK,
	NAME_NOT_UTF8,
	NAME_EMPTY,
	NAME_TOO_LONG,
	NAME_INVISIBLE, /* a control or direction character, or the like */
	NAME_DIGIT,
	NAME_FIRST_DIGIT,
	NAME_SYMBOL,
	NAME_LOOSE_JOINER, /* an apostrophe or a hyphen that is not between letters */
	NAME_LOWER_CASE,
	NAME_RESERVED,
};

/* The rule for ECMAScript, flag u. It passes every good name, and catches most bad ones. */
extern const char name_pattern[];

/*
 * Checks `typed` (untrusted). `name` receives the tidied name if it is good; otherwise the nearest
 * name that would pass, or "".
 */
enum name_fault name_check(const char *typed, char name[NAME_SIZE]);

/* The same, but a bot's name may have digits after its first letter, and a tournament's anywhere.
 */
enum name_kind { NAME_OF_PERSON, NAME_OF_BOT, NAME_OF_TOURNAMENT };
enum name_fault name_check_as(enum name_kind kind, const char *typed, char name[NAME_SIZE]);

/* Whether two good names are the same, apart from letter case. */
bool name_same(const char *one, const char *other);

/* Whether a reader might take one good name for the other, as with a Latin and a Cyrillic A. */
bool name_alike(const char *one, const char *other);

/* `text` in lower case without accents, for the caller to free. NULL if it is not UTF-8. */
char *name_fold(const char *text);

#endif

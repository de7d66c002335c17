#include "client/link/flags.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/wire/names.h"

bool
flags_read_level(const char *flag, const char *text, Level *level)
{
	const int found = names_find(names_of_levels, text);

	*level = (Level)found;
	return found >= 0 ||
	       log_failure("%s needs easy, medium, tricky, hard, master or rival, not \"%s\"", flag,
	                   text);
}

bool
flags_read_board(const char *text, const char **board)
{
	const int found = names_find(names_of_boards, text);
	struct buffer choices = { 0 };

	*board = found < 0 ? NULL : names_of_boards[found];
	if (*board)
		return true;
	for (const char *const *name = names_of_boards; *name; name++)
		buffer_printf(&choices, "%s%s",
		              !choices.length ? ""
		              : name[1]       ? ", "
		                              : " or ",
		              *name);
	log_failure("--board needs %.*s, not \"%s\"", (int)choices.length,
	            (const char *)choices.bytes, text);
	buffer_clear(&choices);
	return false;
}

bool
flags_read_number(const char *flag, const char *text, int least, int most, int *number)
{
	*number = text_number(text, most);
	return *number >= least ||
	       log_failure("%s needs a number from %d to %d, not \"%s\"", flag, least, most, text);
}

#include "client/link/flags.h"

#include <strings.h>

#include "common/base/log.h"
#include "common/base/text.h"

bool
flags_read_level(const char *flag, const char *text, Level *level)
{
	static const char *const names[] = { [LEVEL_EASY] = "easy",
		                             [LEVEL_MEDIUM] = "medium",
		                             [LEVEL_HARD] = "hard",
		                             [LEVEL_TRICKY] = "tricky",
		                             [LEVEL_MASTER] = "master" };

	for (*level = LEVEL_EASY; *level <= LEVEL_MASTER; ++*level)
		if (strcasecmp(text, names[*level]) == 0)
			return true;
	return log_failure("%s needs easy, medium, tricky, hard or master, not \"%s\"", flag, text);
}

bool
flags_read_board(const char *text, const char **board)
{
	*board = strcasecmp(text, "classic") == 0    ? "classic"
	         : strcasecmp(text, "ultimate") == 0 ? "ultimate"
	                                             : NULL;
	return *board || log_failure("--board needs classic or ultimate, not \"%s\"", text);
}

bool
flags_read_number(const char *flag, const char *text, int least, int most, int *number)
{
	*number = text_number(text, most);
	return *number >= least ||
	       log_failure("%s needs a number from %d to %d, not \"%s\"", flag, least, most, text);
}

#include "client/link/flags.h"

#include <string.h>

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
flags_read_full_board(const char *text, FullBoard *rule)
{
	const int found = names_find(names_of_full_boards, text);

	*rule = (FullBoard)found;
	if (found < 0)
		return log_failure("--full-board needs draw, both-lose or most-boards, not \"%s\"",
		                   text);
	return *rule != FULL_BOARD_TIE_BUSTER || log_failure(NO_TIE_BUSTER);
}

bool
flags_check_game(const char *board, FullBoard rule, Level level)
{
	const bool is_ultimate = board && strcmp(board, "ultimate") == 0;

	if (level == LEVEL_RIVAL)
		return log_failure("rival changes its strength from game to game; measure a bot "
		                   "against a fixed level");
	if (!is_ultimate && (rule == FULL_BOARD_MOST_BOARDS || level == LEVEL_MASTER))
		return log_failure("%s is only for --board ultimate",
		                   level == LEVEL_MASTER ? "master" : "most-boards");
	return !is_ultimate || rule != FULL_BOARD_BOTH_LOSE ||
	       log_failure("both-lose is only for --board classic");
}

bool
flags_read_number(const char *flag, const char *text, int least, int most, int *number)
{
	*number = text_number(text, most);
	return *number >= least ||
	       log_failure("%s needs a number from %d to %d, not \"%s\"", flag, least, most, text);
}

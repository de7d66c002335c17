#include "server/house/actions/explain.h"

#include <strings.h>

#include "server/house/screens/screen.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/view/words.h"

/* Each of these refuses and returns false if it finds the cause. */

static bool
check_turn(struct session *session, const struct table *table)
{
	if (table->row.phase == PHASE_OVER && table->row.mode == MODE_PUZZLE)
		return refuse(session, CAUSE_GAME_OVER,
		              "no move is wanted just now. Pick one of the choices.");
	if (table->row.phase == PHASE_OVER)
		return refuse(session, CAUSE_GAME_OVER, "the game is over.");
	if (table->row.phase != PHASE_PLAYING)
		return refuse(session, CAUSE_NOT_OFFERED, "the game has not started.");
	if (table->players[table->game.position.turn] != session->player)
		return refuse(session, CAUSE_NOT_YOUR_TURN, "it is not your turn.");
	return true;
}

static bool
check_part(struct session *session, const struct table *table, unsigned part)
{
	struct survey survey;
	unsigned wanted = 0;

	game_survey(&table->game, &survey);
	if (survey.parts[part].in_play)
		return true;
	if (survey.parts[part].closed)
		return refuse(session, CAUSE_OUT_OF_PLAY, "board %u is closed.", part + 1);
	while (!survey.parts[wanted].in_play)
		wanted++;
	return refuse(session, CAUSE_OUT_OF_PLAY, "you must play in board %u.", wanted + 1);
}

static bool
check_square(struct session *session, const struct table *table, unsigned number)
{
	const struct board *board = boards[table->game.board];
	const unsigned cell = board_cell(board, number);

	if (cell == NO_CELL && number && number <= board_size(board) / board_part_size(board) &&
	    board->parts_across > 1 && !check_part(session, table, number - 1))
		return false;
	if (cell == NO_CELL && board->parts_across > 1)
		return refuse(
			session, CAUSE_OUT_OF_PLAY,
			"there is no square %u; give a board and then a square in it, as in %u.",
			number, board->number(2));
	if (cell == NO_CELL)
		return refuse(session, CAUSE_OUT_OF_PLAY,
		              "there is no square %u; they run from %u to %u.", number,
		              board->number(0), board->number(board_size(board) - 1));
	if (table->game.position.cells[cell] != SIDE_NONE)
		return refuse(session, CAUSE_TAKEN, "square %u is taken.", number);
	return board->parts_across == 1 ||
	       check_part(session, table, cell / board_part_size(board));
}

static bool
check_move(struct session *session, const struct table *table, const Action *action)
{
	if (table->row.phase == PHASE_PLAYING && action->move != table->game.moves + 1U)
		return refuse(session, CAUSE_STALE,
		              "that was meant for move %u, and this is move %u.", action->move,
		              table->game.moves + 1U);
	return check_turn(session, table) && check_square(session, table, action->place->cell);
}

static bool
check_ending(struct session *session, const struct table *table, const Action *action)
{
	const struct seat_row *other = &table->row.seats[side_other(session_side(session))];
	const Action__KindCase kind = action->kind_case;

	if (other->left)
		return refuse(session,
		              kind == ACTION__KIND_RESIGN ? CAUSE_GAME_OVER : CAUSE_NOT_OFFERED,
		              "%s has %s.", other->name,
		              ending_is_resignation(table->ending) ? "resigned and left" : "left");
	if (kind == ACTION__KIND_PLAY_AGAIN || kind == ACTION__KIND_SAY ||
	    kind == ACTION__KIND_BACK)
		return true;
	return refuse(session, CAUSE_GAME_OVER, "the game is over%s.",
	              ending_is_resignation(table->ending) ? ", by resignation" : "");
}

static bool
check_action(struct session *session, const Action *action)
{
	const struct table *table = session->table;
	const bool is_move = action->kind_case == ACTION__KIND_PLACE;

	if (session->watching)
		return refuse(session, CAUSE_NOT_OFFERED, "you are only watching.");
	if (!table && action->game)
		return refuse(session, CAUSE_STALE,
		              "you are no longer at that table. Start another game.");
	if (table && action->game != (uint64_t)table->row.game)
		return refuse(session, CAUSE_STALE, "%s",
		              action->game ? "a new game has begun meanwhile."
		                           : "you are at a table, and that names no game.");
	if (action->kind_case == ACTION__KIND_QUICK_MATCH && session->client.is_bot)
		return refuse(session, CAUSE_NOT_OFFERED,
		              "quick matches are for people; a bot may take an invite.");
	if (table && !is_move && table->row.phase == PHASE_OVER)
		return check_ending(session, table, action);
	return !table || !is_move || check_move(session, table, action);
}

void
explain_action(struct session *session, const Action *action)
{
	if (check_action(session, action))
		refuse(session, CAUSE_NOT_OFFERED, "that is not on offer now.");
	session->refusal->with_view = true;
}

/* Reads "5" or "Put X on 5", as the client tidied it. `side` is SIDE_NONE if no mark is named. */
static bool
read_move(const char *typed, unsigned *number, enum side *side)
{
	const size_t stem = strlen("put x on ");

	*side = strncasecmp(typed, "put x on ", stem) == 0   ? SIDE_X
	        : strncasecmp(typed, "put o on ", stem) == 0 ? SIDE_O
	                                                     : SIDE_NONE;
	typed += *side == SIDE_NONE ? 0 : stem;

	const size_t digits = strspn(typed, "0123456789");

	*number = (unsigned)strtoul(typed, NULL, 10);
	return digits > 0 && digits < 6 && !typed[digits];
}

static bool
check_text(struct session *session, const char *typed)
{
	const struct table *table = session->table;
	const Screen screen = screen_of(session);
	unsigned number;
	enum side side;

	if (!read_move(typed, &number, &side))
		return true;
	if (screen == SCREEN_WATCH)
		return refuse(session, CAUSE_NOT_OFFERED, "you are only watching.");
	if (screen == SCREEN_WHO_STARTS && table->players[table->row.lead] != session->player)
		return refuse(session, CAUSE_NOT_YOUR_TURN, "it is %s's turn to pick who starts.",
		              table->row.seats[table->row.lead].name);
	if (screen != SCREEN_GAME && screen != SCREEN_RESULT && screen != SCREEN_PUZZLE &&
	    screen != SCREEN_EXPLORE)
		return true;
	if (!check_turn(session, table) || !check_square(session, table, number))
		return false;
	if (side == side_other(table->game.position.turn))
		return refuse(session, CAUSE_NOT_YOUR_TURN, "it is %s's turn.",
		              words_mark(side_other(side)));
	return true;
}

static bool
check_dimmed(struct session *session, const char *typed)
{
	const struct draft *draft = screen_list_offers(session);

	for (size_t i = 0; i < draft->view.n_dimmed; i++)
		if (strcasecmp(typed, draft->view.dimmed[i]->label) == 0)
			return refuse(session, CAUSE_NOT_OFFERED,
			              "\"%s\" is not on offer just now.",
			              draft->view.dimmed[i]->label);
	return true;
}

void
explain_text(struct session *session, const char *typed)
{
	if (check_text(session, typed) && check_dimmed(session, typed))
		refuse(session, CAUSE_NOT_OFFERED,
		       "that is not one of the choices. Type a hotkey or a label, or ? for help.");
}

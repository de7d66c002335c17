/* What players do about puzzles, beside moving and asking for hints. */
#include "server/house/play/puzzle.h"

#include "server/game/puzzle_list.h"
#include "server/house/actions/handlers.h"
#include "server/house/play/window.h"
#include "server/house/state/table.h"

/* One puzzle follows another at the same table. */
void
handle_puzzle(const struct request *request)
{
	struct session *session = request->session;
	struct house *house = session->house;
	const unsigned todays = puzzle_of_day(puzzle_today(house));
	struct table *table = session->table && session->table->row.mode == MODE_PUZZLE
	                              ? session->table
	                              : puzzle_open_table(house, session->player);
	Deal deal = request->action->puzzle->deal;
	unsigned number = request->action->puzzle->number;

	if (deal == DEAL_NEXT)
		number = puzzle_choose(
			house, session->player,
			table->row.puzzle.deal == DEAL_NEXT ? table->row.puzzle.number : 0);
	if (deal == DEAL_TODAY || (deal == DEAL_NUMBERED && number == todays)) {
		deal = DEAL_TODAY;
		number = todays;
	}
	table_mark_active(house, table);
	puzzle_begin(house, table, session->player, deal, number);
	window_go_to(session, table);
}

void
handle_try_again(const struct request *request)
{
	table_mark_active(request->session->house, request->session->table);
	puzzle_try_again(request->session->house, request->session->table);
}

void
handle_show_answer(const struct request *request)
{
	struct table *table = request->session->table;

	table_mark_active(request->session->house, table);
	if (puzzle_went_wrong(table))
		puzzle_try_again(request->session->house, table);
	table->row.puzzle.answer = ANSWER_WANTED;
}

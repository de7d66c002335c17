/* Going on from a position in a finished game, at a new table. That game is left as it was. */
#include "server/house/actions/handlers.h"
#include "server/house/play/play.h"
#include "server/house/play/window.h"
#include "server/house/state/load.h"
#include "server/house/state/table.h"

/* The computer is the one that the game was played against, or else the player's usual one. */
static bool
read_branch(const struct session *session, const Branch *branch, struct rules_row *rules,
            struct game *whole, struct game *part)
{
	struct game_row row;

	if (!load_finished_game(session->house, (int64_t)branch->game, &row, whole))
		return false;
	game_rewind(whole, branch->moves, part);
	*rules = (struct rules_row){
		.board = row.rules.board,
		.tie_rule = row.rules.tie_rule,
		.computer = SIDE_NONE,
		.skill =
			row.mode == MODE_SOLO
				? row.rules.skill
				: load_habit(session->house, session->player, row.rules.board).skill
	};
	return true;
}

static struct table *
play_on(struct session *session, struct rules_row rules, const struct game *game)
{
	rules.computer = (uint8_t)side_other(game->position.turn);

	struct table *table = sit_with_computer(session, rules);

	play_from(session->house, table, game);
	return table;
}

void
handle_try_better(const struct request *request)
{
	struct rules_row rules;
	struct game whole;
	struct game part;

	if (read_branch(request->session, request->action->try_better, &rules, &whole, &part))
		play_on(request->session, rules, &part)->row.old_move =
			(uint8_t)boards[rules.board]->number(whole.events[part.event_count]);
}

void
handle_explore(const struct request *request)
{
	struct session *session = request->session;
	struct rules_row rules;
	struct game whole;
	struct game part;

	if (!read_branch(session, request->action->explore, &rules, &whole, &part))
		return;

	struct table *table =
		play_open_fleeting(session->house, session->player, MODE_EXPLORE, rules);

	table_seat(session->house, table, SIDE_X, session->player, "Crosses");
	table_seat(session->house, table, SIDE_O, session->player, "Noughts");
	play_from(session->house, table, &part);
	session->below = session->open;
	session->below.replay.game = (int64_t)request->action->explore->game;
	window_go_to(session, table);
}

void
handle_play_from_here(const struct request *request)
{
	struct session *session = request->session;
	struct table *explored = session->table;

	play_on(session, explored->row.rules, &explored->game);
	table_close(session->house, explored);
}

#include "server/house/play/service.h"

#include "server/house/state/player.h"

struct service
service_by(const Rules *rules)
{
	const unsigned board = board_named(rules->board);
	const enum tie_rule rule = (unsigned)rules->full_board < TIE_RULE_COUNT
	                                   ? (enum tie_rule)rules->full_board
	                                   : TIE_DRAW;

	return (struct service){ true, (uint8_t)board,
		                 (uint8_t)board_tie_rule(boards[board], rule) };
}

const struct service *
service_of(const struct player *player)
{
	const struct session *window = player ? player_find_window(player) : NULL;

	return window && window->client.service.is_on ? &window->client.service : NULL;
}

/* The clock keeps one person from holding a bot that others are waiting for. */
void
service_lay_table(struct table *table)
{
	const struct service *challenged = service_of(table->players[SIDE_O]);
	const struct service *service =
		challenged ? challenged : service_of(table->players[SIDE_X]);

	if (!service)
		return;
	table->row.is_served = true;
	table->row.rules.board = service->board;
	table->row.rules.tie_rule = service->tie_rule;
	table->row.rules.clock_seconds = LIMIT_SERVED_MOVE_SECONDS;
	game_start(&table->game, service->board, service->tie_rule, SIDE_X);
}

const struct player *
service_find_free(const struct house *house, const struct player *player, unsigned board)
{
	const struct player *bot;

	EACH_PLAYER_IN(bot, house, PLAYERS_SERVING)
		if (service_of(bot) && service_of(bot)->board == board && !bot->live_table &&
		    !bot->challenger && !bot->row.refuses_challenges &&
		    !store_is_blocked(house->store, bot->row.id, player->row.id))
			return bot;
	return NULL;
}

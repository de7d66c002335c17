#include "server/house/play/quick_match.h"

#include "server/game/tournament/pairing.h"
#include "server/house/play/play.h"
#include "server/house/play/seating.h"
#include "server/house/state/player.h"
#include "server/house/state/rating.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/state/undo.h"

enum { MOST_SEEKERS = 256, PAIRS_IN_A_PASS = 25, RETRY_GAP = SECOND / 4 };

void
quick_match_join(struct house *house, struct player *player, unsigned board)
{
	if (player->wait.is_on && player->wait.board == board)
		return;
	undo_save_player(house, player);
	player->wait = (struct wait){ .since = house_now(house),
		                      .rating = rating_for_pairing(house, player->row.id, board),
		                      .board = (uint8_t)board,
		                      .is_on = true };
	player_list_set(house, player, PLAYERS_WAITING, true);
	player_tell(player, NULL);
	house->queue_due = 0;
}

void
quick_match_leave(struct house *house, struct player *player)
{
	if (!player->wait.is_on)
		return;
	undo_save_player(house, player);
	player->wait.is_on = false;
	player_tell(player, NULL);
}

/* Someone whose link has blinked keeps their place, but is not paired. */
static bool
is_ready(const struct player *player, unsigned board)
{
	return player->wait.is_on && player->wait.board == board && player_find_window(player);
}

/* Whether others are playing quick matches, and so may soon want another. */
static bool
others_are_playing(const struct house *house, unsigned board)
{
	const struct table *table;

	TAILQ_FOREACH(table, &house->listed, listing)
		if (table->row.mode == MODE_QUICK && table->row.rules.board == board &&
		    table->row.phase == PHASE_PLAYING)
			return true;
	return false;
}

static void
begin_match(struct house *house, const struct pair *pair, unsigned board)
{
	struct player *const players[2] = { player_in_memory(house, pair->ids[0]),
		                            player_in_memory(house, pair->ids[1]) };
	const struct rules_row rules = { .board = (uint8_t)board,
		                         .computer = SIDE_NONE,
		                         .clock_seconds = LIMIT_QUICK_MOVE_SECONDS,
		                         .watchable = true };
	struct table *table =
		seating_pair(house, players, MODE_QUICK, rules, "Your opponent is here");

	players[0]->last_stranger = pair->ids[1];
	players[1]->last_stranger = pair->ids[0];
	table->row.rated = true;
	table->row.lead = (uint8_t)rng_below(&house->rng, 2);
	play_begin(house, table, table->row.lead);
}

static void
pair_board(struct house *house, unsigned board)
{
	struct seeker seekers[MOST_SEEKERS];
	struct pair pairs[PAIRS_IN_A_PASS];
	const struct player *player;
	size_t count = 0;

	EACH_PLAYER_IN(player, house, PLAYERS_WAITING)
		if (count < MOST_SEEKERS && is_ready(player, board))
			seekers[count++] =
				(struct seeker){ .id = player->row.id,
				                 .last_opponent = player->last_stranger,
				                 .waited_ms = house_now(house) - player->wait.since,
				                 .strength = player->wait.rating };
	if (count < 2)
		return;

	const size_t made =
		pairing_make(seekers, count, count == 2 && !others_are_playing(house, board), pairs,
	                     PAIRS_IN_A_PASS);

	for (size_t i = 0; i < made; i++)
		begin_match(house, &pairs[i], board);
	house->queue_due = ticks_sooner(house->queue_due, made ? 0 : house_now(house) + RETRY_GAP);
}

void
quick_match_run(struct house *house)
{
	struct player *player;

	house->queue_due = NEVER;
	EACH_PLAYER_IN(player, house, PLAYERS_WAITING) {
		if (player_gone_at(player) <= house_now(house))
			quick_match_leave(house, player);
		else
			house->queue_due = ticks_sooner(house->queue_due, player_gone_at(player));
	}
	for (unsigned board = 0; board < BOARD_COUNT; board++)
		pair_board(house, board);
}

void
quick_match_count(struct house *house)
{
	const struct player *player;

	memset(house->waiting, 0, sizeof house->waiting);
	EACH_PLAYER_IN(player, house, PLAYERS_WAITING)
		house->waiting[player->wait.board] += is_ready(player, player->wait.board);
}

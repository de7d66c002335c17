#include "server/house/play/quick_match.h"

#include "server/game/tournament/pairing.h"
#include "server/house/play/play.h"
#include "server/house/play/seating.h"
#include "server/house/state/player.h"
#include "server/house/state/rating.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"

enum { MOST_SEEKERS = 256, PAIRS_IN_A_PASS = 25, RETRY_GAP = SECOND / 4 };

void
quick_match_join(struct session *session, unsigned board)
{
	struct house *house = session->house;

	if (!session->wait.is_on || session->wait.board != board)
		session->wait = (struct wait){ .since = house_now(house),
			                       .rating = rating_for_pairing(
						       house, session->player->row.id, board),
			                       .board = (uint8_t)board,
			                       .is_on = true };
	session_list_set(session, SESSIONS_WAITING, true);
	house->queue_due = 0;
}

static bool
is_waiting(const struct session *session, unsigned board)
{
	return session->wait.is_on && session->wait.board == board && session->player &&
	       !session->dismissed;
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
	const struct session *session;
	size_t count = 0;

	EACH_SESSION_IN(session, house, SESSIONS_WAITING)
	if (count < MOST_SEEKERS && is_waiting(session, board))
		seekers[count++] =
			(struct seeker){ .id = session->player->row.id,
			                 .last_opponent = session->player->last_stranger,
			                 .waited_ms = house_now(house) - session->wait.since,
			                 .strength = session->wait.rating };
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
	house->queue_due = NEVER;
	for (unsigned board = 0; board < BOARD_COUNT; board++)
		pair_board(house, board);
}

void
quick_match_count(struct house *house)
{
	const struct session *session;

	memset(house->waiting, 0, sizeof house->waiting);
	EACH_SESSION_IN(session, house, SESSIONS_WAITING)
	house->waiting[session->wait.board] += is_waiting(session, session->wait.board);
}

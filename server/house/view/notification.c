#include "server/house/view/notification.h"

#include <inttypes.h>
#include <stdlib.h>

#include "server/house/play/notification.h"
#include "server/house/state/player.h"
#include "server/house/state/table.h"
#include "server/house/view/table_notes.h"
#include "server/house/view/words.h"

static const char *
say_result(struct draft *draft, const struct table *table, enum side side)
{
	const char *other = table->row.seats[side_other(side)].name;
	const enum side winner = result_winner(table->game.result);

	if (winner == SIDE_NONE)
		return DRAFT_JOIN(draft, "Your game with ", other,
		                  table->game.result == RESULT_DRAW ? " is a draw."
		                  : table->game.result == RESULT_VOID
		                          ? " is void, and does not count."
		                          : " is lost by both.");
	if (winner != side)
		return DRAFT_JOIN(draft,
		                  table->ending == ENDING_TIMED_OUT ? "You ran out of time. " : "",
		                  other, " wins.");
	return DRAFT_JOIN(draft, other,
	                  table->ending == ENDING_TIMED_OUT      ? " ran out of time."
	                  : ending_is_resignation(table->ending) ? " resigned."
	                                                         : " has lost.",
	                  " You win!");
}

static void
describe_table(struct draft *draft, const struct house *house,
               const struct pending_notification *pending, struct notification *notification)
{
	struct table *table = pending->table;
	const enum side side = table_side_of(table, pending->player);

	notification->subject = notification->route =
		DRAFT_JOIN(draft, "table=", table_token(house, table));
	notification->lifetime = table->move_due - house_now(house);
	if (pending->news == NEWS_TOURNAMENT_GAME) {
		/* Its games come one after another, and only the last can still be played. */
		notification->subject = "tournament";
		notification->text =
			DRAFT_JOIN(draft, "You play ", table->row.seats[side_other(side)].name,
		                   " in the tournament, now.");
	} else if (pending->news == NEWS_RESTORE) {
		notification->text = DRAFT_JOIN(
			draft, "Your game with ", table->row.seats[side_other(side)].name,
			" may have lost its last moves. It is ",
			table_is_move_of(table, pending->player) ? "your" : "their", " move.");
	} else if (pending->news == NEWS_RESULT) {
		notification->text = say_result(draft, table, side);
	} else {
		notification->text = table_say_what_waits(draft, house, table, pending->player);
	}
}

static void
describe_live_challenge(struct draft *draft, const struct player *challenger,
                        struct notification *notification)
{
	notification->text =
		DRAFT_JOIN(draft, challenger->row.name, " challenges you to play now.");
	notification->route = "screen=home";
	notification->subject =
		draft_text(draft, "challenge=%" PRIu64, tag_of_player(challenger->row.id));
	notification->lifetime = LIMIT_CHALLENGE;
}

/* Something later in the pass may have put an end to it. */
static bool
is_still_true(const struct pending_notification *pending)
{
	return pending->table ? table_seats(pending->table, pending->player)
	                      : pending->player->challenger != NULL;
}

static void
send_one(struct house *house, const struct pending_notification *pending)
{
	static const char *const titles[] = {
		[NEWS_MOVE] = "Your move",
		[NEWS_REMINDER] = "Time is running out",
		[NEWS_RESTORE] = "The server was restored",
		[NEWS_RESULT] = "The game is over",
		[NEWS_REMATCH] = "Play again?",
		[NEWS_CHALLENGE] = "You are challenged",
		[NEWS_TOURNAMENT_GAME] = "Your game has begun",
	};
	struct notification notification = {
		.player = pending->player->row.id,
		.title = titles[pending->news],
		.waiting = player_slow_tables(house, pending->player).awaited
	};

	draft_clear(house->draft);
	if (pending->table)
		describe_table(house->draft, house, pending, &notification);
	else
		describe_live_challenge(house->draft, pending->player->challenger, &notification);
	house->ports.notify(house->ports.context, &notification);
}

void
notification_send_all(struct house *house, bool pass_stands)
{
	for (struct pending_notification *pending; (pending = house->pass.notifications);
	     free(pending)) {
		house->pass.notifications = pending->next;
		if (pass_stands && is_still_true(pending))
			send_one(house, pending);
	}
}

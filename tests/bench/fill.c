/*
 * Gives a database a history, by playing it: noughts-fill DB PLAYERS GAMES. Prints the key of one
 * regular, who has played in every round. With no games, each player is left at a solo table.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/base/buffer.h"
#include "common/ui/core/view.h"
#include "common/wire/arena.h"
#include "common/wire/match.h"
#include "proto/limits.h"
#include "server/house/house.h"
#include "server/store/store.h"
#include "tests/bench/visitor.h"

enum { ROOM = 2000 }; /* players at a time */

struct player {
	struct session *session;
	struct buffer next; /* a packed action, to send in the next pass */
	long games_left;
	bool is_solo;
	char key[32];
};

static void
tell(void *owner, const ServerMessage *message)
{
	static struct rng rng;
	struct player *player = owner;

	if (message->kind_case != SERVER_MESSAGE__KIND_VIEW)
		errx(EXIT_FAILURE, "%s", message->refusal->text);

	const View *view = message->view;
	const Offer *offer = view_offer(view, ACTION__KIND_PLACE);
	unsigned moves = 0;

	while (offer_cell(view->offers[moves]))
		moves++;
	if (view->identity)
		snprintf(player->key, sizeof player->key, "%s", view->identity->key);
	if (offer) {
		offer = view->offers[rng_below(&rng, moves)];
	} else if (view->screen == SCREEN_RESULT) {
		offer = view_offer(view, --player->games_left > 0 ? ACTION__KIND_PLAY_AGAIN
		                                                  : ACTION__KIND_LEAVE);
	} else if (view->screen == SCREEN_HOME && player->games_left > 0) {
		offer = view_offer(view, ACTION__KIND_QUICK_MATCH);
	} else if (player->is_solo && !view->table) {
		offer = match_offer(view,
		                    view->screen == SCREEN_HOME ? "play the computer" : "easy");
	}
	if (offer)
		action__pack(offer->action,
		             buffer_extend(&player->next, action__get_packed_size(offer->action)));
}

static void
arrive(struct house *house, struct player *player, long games)
{
	player->games_left = games;
	player->is_solo = !games;
	player->session = visitor_arrive(house, player, player->key);
}

static bool
act(struct player *player, struct arena *arena)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;
	Answer name = ANSWER__INIT;

	if (!player->next.length)
		return false;
	name.field = lend("name");
	name.text = lend("Sam Jones");
	message.kind_case = CLIENT_MESSAGE__KIND_ACTION;
	message.action = must(
		arena_unpack(arena, &action__descriptor, player->next.bytes, player->next.length));
	message.action->answers = (Answer *[]){ &name };
	message.action->n_answers = 1;
	buffer_clear(&player->next);
	house_receive(player->session, &message);
	return true;
}

int
main(int argc, char **argv)
{
	static struct player players[ROOM];
	char problem[STORE_PROBLEM_SIZE] = "usage: noughts-fill DB PLAYERS GAMES";
	struct store *store = argc == 4 ? store_open(argv[1], false, problem) : NULL;

	if (!store)
		errx(EXIT_FAILURE, "%s", problem);

	const long count = strtol(argv[2], NULL, 10);
	const long room = count < ROOM ? count : ROOM;
	const long rounds = 1 + (count - 1) / room;
	const long games_each = strtol(argv[3], NULL, 10) / (rounds * room / 2);
	const struct house_settings settings = { 0 };
	struct house *house = must(
		house_open(store, &(struct house_ports){ .tell = tell, .random = visitor_random },
	                   &settings, (struct moment){ 1, time(NULL) }));
	struct arena *arena = arena_new(ARENA_REQUEST_BUDGET);

	for (long round = 0; round < rounds; round++) {
		for (long i = 0; i < room; i++) {
			if (i || !games_each)
				players[i].key[0] = '\0';
			arrive(house, &players[i], games_each);
		}
		for (bool busy = true; house_commit(house) && busy;) {
			busy = false;
			for (long i = 0; i < room; i++)
				busy |= act(&players[i], arena);
		}
		for (long i = 0; i < room; i++)
			house_leave(players[i].session);
	}
	puts(players[0].key);
	house_close(house);
	store_close(store);
	arena_free(arena);
	return 0;
}

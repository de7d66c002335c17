#include "tests/bench/load/crowd.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/queue.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/ui/core/view.h"
#include "common/wire/arena.h"
#include "common/wire/frame.h"
#include "proto/limits.h"
#include "server/game/core/rng.h"
#include "tests/bench/stopwatch.h"

enum { BATCH = 1024, MOVES_IN_FLIGHT = 1 << 20, MOVES_IN_A_GAME = 16 };

struct player {
	int socket;
	bool is_spectator, is_seated, awaits_reply, has_moved;
	const char *name;
	char key[24];
	uint32_t views, move;
	uint64_t game;
	double heard_at, due_at;
	struct buffer input;
	struct buffer next_move; /* a frame that waits for its time */
	STAILQ_ENTRY(player) in_line;
};

struct crowd {
	struct crowd_plan plan;
	int poller, size, seated;
	bool playing;
	struct rng rng;
	struct arena *arena;
	struct player *players;
	STAILQ_HEAD(, player) movers; /* every pause is as long, so this is in order of time */
	double sent_at[MOVES_IN_FLIGHT];
};

static double *
sent_at(struct crowd *crowd, uint64_t game, uint32_t move)
{
	return &crowd->sent_at[(game * MOVES_IN_A_GAME + move) % MOVES_IN_FLIGHT];
}

static void
send_frame(struct player *player, struct buffer *frame)
{
	require(send(player->socket, frame->bytes, frame->length, MSG_NOSIGNAL) ==
	                (ssize_t)frame->length,
	        "send");
	buffer_clear(frame);
	player->awaits_reply = true;
}

static void
send_move(struct crowd *crowd, struct player *player)
{
	*sent_at(crowd, player->game, player->move) = stopwatch_now();
	player->has_moved = true;
	send_frame(player, &player->next_move);
}

static void
add_action(struct buffer *frame, const struct player *player, const Offer *offer)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;
	Answer name = ANSWER__INIT;
	Action action = *offer->action;

	name.field = lend("name");
	name.text = lend(player->name);
	action.answers = (Answer *[]){ &name };
	action.n_answers = offer->n_fields;
	message.kind_case = CLIENT_MESSAGE__KIND_ACTION;
	message.action = &action;
	frame_add(frame, &message.base);
}

static void
pick(struct player *player, const Offer *offer)
{
	struct buffer frame = { 0 };

	if (!offer)
		errx(EXIT_FAILURE, "an offer is missing");
	add_action(&frame, player, offer);
	send_frame(player, &frame);
}

static void
arrive(struct crowd *crowd, struct player *player)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;
	Hello hello = HELLO__INIT;
	struct buffer frame = { 0 };

	hello.version = PROTOCOL_VERSION;
	hello.key = player->key;
	hello.saves_key = true;
	message.kind_case = CLIENT_MESSAGE__KIND_HELLO;
	message.hello = &hello;
	frame_add(&frame, &message.base);
	if (player->socket)
		close(player->socket);
	buffer_clear(&player->input);
	player->views = 0;
	player->socket = connect_loopback(crowd->plan.port, crowd->poller, player);
	send_frame(player, &frame);
}

static void
choose_move(struct crowd *crowd, struct player *player, const View *view)
{
	unsigned moves = 0;

	while (moves < view->n_offers && offer_cell(view->offers[moves]))
		moves++;
	if (!moves || player->next_move.length)
		return;
	add_action(&player->next_move, player, view->offers[rng_below(&crowd->rng, moves)]);
	if (crowd->playing && crowd->plan.pause <= 0) {
		send_move(crowd, player);
		return;
	}
	player->due_at = player->heard_at + crowd->plan.pause;
	STAILQ_INSERT_TAIL(&crowd->movers, player, in_line);
}

static void
act(struct crowd *crowd, struct player *player, const View *view)
{
	if (view->screen == SCREEN_GAME) {
		choose_move(crowd, player, view);
	} else if (view->screen == SCREEN_RESULT && crowd->plan.churn) {
		pick(player, view_offer(view, ACTION__KIND_LEAVE));
	} else if (view->table && view->screen == SCREEN_RESULT &&
	           view->table->outcome != OUTCOME_VOID) {
		if (view_offer(view, ACTION__KIND_PLAY_AGAIN))
			pick(player, view_offer(view, ACTION__KIND_PLAY_AGAIN));
	} else if (view->screen == SCREEN_HOME && *player->key && crowd->plan.churn) {
		player->key[0] = '\0';
		arrive(crowd, player);
	} else if (view->screen == SCREEN_HOME && !*player->key) {
		pick(player, player->is_spectator ? view_match(view, "watch a game")
		                                  : view_offer(view, ACTION__KIND_QUICK_MATCH));
	} else if (view->screen == SCREEN_TABLES) {
		pick(player, view_offer(view, ACTION__KIND_WATCH));
	} else if (view->screen != SCREEN_QUEUE && view->screen != SCREEN_WATCH) {
		errx(EXIT_FAILURE, "unexpected screen: %s %s", view->title, view->status);
	}
}

static void
see_table(struct crowd *crowd, struct player *player, const Table *table, bool pushed)
{
	const bool same_game = table->game == player->game;
	const bool is_own_move = player->has_moved && !pushed;

	if (is_own_move && (!same_game || table->move != player->move + 1))
		errx(EXIT_FAILURE, "a move was answered, but not made");
	if (same_game && table->move > player->move && !is_own_move &&
	    player->is_spectator == (crowd->plan.spectators > 0))
		stopwatch_record(*sent_at(crowd, table->game, table->move - 1));
	player->has_moved &= pushed;
	player->game = table->game;
	player->move = table->move;
	crowd->seated += !player->is_seated;
	player->is_seated = true;
}

static void
see(struct crowd *crowd, struct player *player, const ServerMessage *message)
{
	if (!message || message->kind_case != SERVER_MESSAGE__KIND_VIEW)
		errx(EXIT_FAILURE, "unexpected reply: %s",
		     message && message->kind_case == SERVER_MESSAGE__KIND_REFUSAL
		             ? message->refusal->text
		             : "not a view");

	const View *view = message->view;

	if (view->number != ++player->views || (!view->pushed && !player->awaits_reply))
		errx(EXIT_FAILURE, "a view came out of turn");
	if (view->identity)
		snprintf(player->key, sizeof player->key, "%s", view->identity->key);
	if (view->table)
		see_table(crowd, player, view->table, view->pushed);
	player->awaits_reply &= view->pushed != 0;
	if (!player->awaits_reply)
		act(crowd, player, view);
}

static void
hear(struct crowd *crowd, struct player *player)
{
	uint8_t bytes[LIMIT_REPLY];
	const ssize_t size = recv(player->socket, bytes, sizeof bytes, 0);
	struct frame frame;

	require(size > 0, "the server closed a connection");
	buffer_add(&player->input, bytes, (size_t)size);
	player->heard_at = stopwatch_now();
	while (frame_find(player->input.bytes, player->input.length, LIMIT_REPLY, &frame) ==
	       FRAME_WHOLE) {
		const ServerMessage *message = arena_unpack(
			crowd->arena, &server_message__descriptor, frame.body, frame.body_size);

		buffer_drop(&player->input, frame.size);
		see(crowd, player, message);
	}
}

void
crowd_play(void *context)
{
	struct crowd *crowd = context;
	struct epoll_event events[BATCH];
	struct player *mover;

	while (crowd->playing && (mover = STAILQ_FIRST(&crowd->movers)) &&
	       mover->due_at <= stopwatch_now()) {
		STAILQ_REMOVE_HEAD(&crowd->movers, in_line);
		send_move(crowd, mover);
	}
	for (int i = 0, ready = epoll_wait(crowd->poller, events, BATCH, 1); i < ready; i++)
		hear(crowd, events[i].data.ptr);
}

static void
seat(struct crowd *crowd, int first, int end)
{
	for (int i = first; i < end; i++) {
		crowd->seated -= crowd->players[i].is_seated;
		crowd->players[i].is_seated = false;
		crowd->players[i].name = i % 2 ? "Pat Smith" : "Mara Lind";
		crowd->players[i].is_spectator = i >= 2 * crowd->plan.games;
		arrive(crowd, &crowd->players[i]);
	}
	while (crowd->seated < end)
		crowd_play(crowd);
}

struct crowd *
crowd_seat(struct crowd_plan plan)
{
	struct crowd *crowd = must_alloc(sizeof *crowd);

	crowd->plan = plan;
	crowd->poller = epoll_create1(0);
	crowd->size = 2 * plan.games + plan.spectators;
	crowd->players = must_alloc((size_t)crowd->size * sizeof *crowd->players);
	crowd->arena = arena_new(ARENA_REPLY_BUDGET);
	STAILQ_INIT(&crowd->movers);
	/* A game at a time, as the other drivers do. */
	for (int i = 0; i < 2 * plan.games; i += 2)
		seat(crowd, i, i + 2);
	seat(crowd, 2 * plan.games, crowd->size);
	return crowd;
}

void
crowd_return(struct crowd *crowd)
{
	seat(crowd, 0, crowd->size);
}

/* The first moves are spread over one pause, or every game would move at the same instant. */
void
crowd_start(struct crowd *crowd)
{
	double due_at = stopwatch_now();
	struct player *mover;

	STAILQ_FOREACH(mover, &crowd->movers, in_line) {
		mover->due_at = due_at;
		due_at += crowd->plan.pause / crowd->plan.games;
	}
	crowd->playing = true;
}

int
crowd_count_stalled(const struct crowd *crowd, double seconds)
{
	const double since = stopwatch_now() - seconds;
	int count = 0;

	for (int i = 0; i < crowd->size; i++)
		count += crowd->players[i].heard_at < since;
	return count;
}

void
crowd_free(struct crowd *crowd)
{
	for (int i = 0; i < crowd->size; i++) {
		buffer_clear(&crowd->players[i].input);
		buffer_clear(&crowd->players[i].next_move);
	}
	arena_free(crowd->arena);
	free(crowd->players);
	free(crowd);
}

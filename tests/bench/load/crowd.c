#include "tests/bench/load/crowd.h"

#include <err.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/queue.h>

#include "common/base/rng.h"
#include "tests/bench/stopwatch.h"

enum { BATCH = 1024, MOVES_IN_FLIGHT = 1 << 22, MOVES_IN_A_GAME = 128, SEATED_PAUSE_SECONDS = 45 };

struct player {
	struct speaker speaker;
	bool is_spectator, is_seated, has_moved;
	uint32_t move;
	uint32_t next_cell; /* a move that waits for its time, or 0 */
	uint64_t game;
	double heard_at, due_at;
	STAILQ_ENTRY(player) in_line;
};

struct crowd {
	struct crowd_plan plan;
	int poller, size, seated;
	bool playing;
	struct rng rng;
	struct player *players;
	STAILQ_HEAD(, player) movers; /* every pause is as long, so this is in order of time */
	double sent_at[MOVES_IN_FLIGHT];
};

static double *
sent_at(struct crowd *crowd, uint64_t game, uint32_t move)
{
	return &crowd->sent_at[(game * MOVES_IN_A_GAME + move) % MOVES_IN_FLIGHT];
}

/* `details` is the action's message for its kind. */
static void
ask(const struct crowd *crowd, struct player *player, Action__KindCase kind, void *details)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;
	Action action = ACTION__INIT;
	Answer name = ANSWER__INIT;

	name.field = lend("name");
	name.text = lend(player->speaker.name);
	action.answers = (Answer *[]){ &name };
	action.n_answers = kind == ACTION__KIND_QUICK_MATCH;
	action.game = player->game;
	action.move = kind == ACTION__KIND_PLACE ? player->move : 0;
	action.kind_case = kind;
	action.back = details; /* a union */
	message.kind_case = CLIENT_MESSAGE__KIND_ACTION;
	message.action = &action;
	crowd->plan.dialect->ask(&player->speaker, &message);
	player->speaker.awaits_reply = true;
}

static void
send_move(struct crowd *crowd, struct player *player)
{
	Place place = PLACE__INIT;

	place.cell = player->next_cell;
	player->next_cell = 0;
	player->has_moved = true;
	*sent_at(crowd, player->game, player->move) = stopwatch_now();
	ask(crowd, player, ACTION__KIND_PLACE, &place);
}

static void
arrive(const struct crowd *crowd, struct player *player)
{
	struct speaker *speaker = &player->speaker;

	speaker->line.port = speaker->posts.port = crowd->plan.port;
	speaker->line.poller = speaker->posts.poller = crowd->poller;
	speaker->line.owner = speaker->posts.owner = player;
	free(speaker->state);
	speaker->state = NULL;
	speaker->awaits_reply = true;
	line_open(&speaker->line, crowd->plan.dialect->tls);
	crowd->plan.dialect->greet(speaker);
}

static void
choose_move(struct crowd *crowd, struct player *player, const struct sight *sight)
{
	if (!sight->move_count || player->next_cell)
		return;
	player->next_cell = sight->moves[rng_below(&crowd->rng, sight->move_count)];
	if (crowd->playing && crowd->plan.pause <= 0) {
		send_move(crowd, player);
		return;
	}
	player->due_at = player->heard_at + crowd->plan.pause;
	STAILQ_INSERT_TAIL(&crowd->movers, player, in_line);
}

static void
leave_home(struct crowd *crowd, struct player *player)
{
	QuickMatch match = QUICK_MATCH__INIT;
	Open open = OPEN__INIT;

	match.board = lend(crowd->plan.board);
	open.screen = SCREEN_TABLES;
	if (player->is_spectator) {
		ask(crowd, player, ACTION__KIND_OPEN, &open);
	} else if (!*player->speaker.key) {
		ask(crowd, player, ACTION__KIND_QUICK_MATCH, &match);
	} else { /* it has left its table, to come again as someone new */
		player->speaker.key[0] = '\0';
		arrive(crowd, player);
	}
}

static void
act(struct crowd *crowd, struct player *player, const struct sight *sight)
{
	Empty empty = EMPTY__INIT;
	Watch watch = WATCH__INIT;

	watch.table = sight->table_to_watch;
	if (sight->screen == SCREEN_GAME)
		choose_move(crowd, player, sight);
	else if (sight->screen == SCREEN_RESULT && crowd->plan.churn)
		ask(crowd, player, ACTION__KIND_LEAVE, &empty);
	else if (sight->may_play_again)
		ask(crowd, player, ACTION__KIND_PLAY_AGAIN, &empty);
	else if (sight->screen == SCREEN_HOME)
		leave_home(crowd, player);
	else if (sight->screen == SCREEN_TABLES)
		ask(crowd, player, ACTION__KIND_WATCH, &watch);
	else if (sight->screen != SCREEN_QUEUE && sight->screen != SCREEN_WATCH &&
	         sight->screen != SCREEN_RESULT)
		errx(EXIT_FAILURE, "unexpected screen: %d", sight->screen);
}

static void
see_table(struct crowd *crowd, struct player *player, const struct sight *sight)
{
	const bool same_game = sight->game == player->game;
	const bool is_own_move = player->has_moved && !sight->pushed;
	/* On telnet, a spectator cannot tell which move it is looking at. */
	const bool is_timed = player->is_spectator == (crowd->plan.spectators > 0 &&
	                                               crowd->plan.dialect != &dialect_telnet);

	if (is_own_move && (!same_game || sight->move <= player->move))
		errx(EXIT_FAILURE, "a move was answered, but not made");
	if (same_game && sight->move > player->move + is_own_move && is_timed)
		stopwatch_record(*sent_at(crowd, sight->game, sight->move - 1));
	player->has_moved &= sight->pushed;
	crowd->seated += !player->is_seated;
	player->is_seated = true;
}

static void
hear(struct crowd *crowd, struct line *line)
{
	struct player *player = line->owner;
	struct speaker *speaker = &player->speaker;

	line_read(line);
	player->heard_at = stopwatch_now();
	for (struct sight sight = { 0 }; crowd->plan.dialect->hear(speaker, &sight);
	     sight = (struct sight){ 0 }) {
		if (!sight.pushed && !speaker->awaits_reply)
			errx(EXIT_FAILURE, "a view came out of turn");
		if (sight.move)
			see_table(crowd, player, &sight);
		player->game = sight.game;
		player->move = sight.move;
		speaker->awaits_reply &= sight.pushed;
		if (!speaker->awaits_reply)
			act(crowd, player, &sight);
	}
}

void
crowd_play(void *context)
{
	struct crowd *crowd = context;
	struct epoll_event events[BATCH];
	struct player *mover;

	/* A crowd can take longer to seat than a move's clock runs, so those seated play slowly. */
	const double delay = crowd->playing ? 0 : SEATED_PAUSE_SECONDS - crowd->plan.pause;

	while ((mover = STAILQ_FIRST(&crowd->movers)) && mover->due_at + delay <= stopwatch_now()) {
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
		crowd->players[i].speaker.index = i;
		crowd->players[i].speaker.name = i % 2 ? "Pat Smith" : "Mara Lind";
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
		line_close(&crowd->players[i].speaker.line);
		line_close(&crowd->players[i].speaker.posts);
		free(crowd->players[i].speaker.state);
	}
	free(crowd->players);
	free(crowd);
}

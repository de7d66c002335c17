/*
 * Fills a database with games over days, by playing them: noughts-slow DB PAIRS FINISHED. Each pair
 * is left with one game in play, and every 10,000 of those begin five hours after the last.
 * One regular has first played FINISHED such games to their end, and then has ten in play.
 * It prints that player's key.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/wire/match.h"
#include "common/wire/pack.h"
#include "proto/limits.h"
#include "server/house/house.h"
#include "server/store/store.h"
#include "tests/bench/visitor.h"

enum { ROOM = 1000, TOGETHER = 10000, GAP = 5 * HOUR, IN_PLAY = 10 };

struct player {
	struct session *session;
	View *view;
	char key[32];
};

static void
tell(void *owner, const ServerMessage *message)
{
	struct player *player = owner;
	struct buffer packed = { 0 };

	if (message->kind_case != SERVER_MESSAGE__KIND_VIEW)
		errx(EXIT_FAILURE, "%s", message->refusal->text);
	pack_add(&packed, &message->view->base, false);
	view__free_unpacked(player->view, NULL);
	player->view = must(view__unpack(NULL, packed.length, packed.bytes));
	buffer_clear(&packed);
	if (player->view->identity)
		snprintf(player->key, sizeof player->key, "%s", player->view->identity->key);
}

static void
arrive(struct house *house, struct player *player)
{
	player->session = visitor_arrive(house, player, player->key);
}

static void
pick(const struct player *player, const struct player *host, const char *label)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;
	Action action = *((const Offer *)must((void *)match_offer(player->view, label)))->action;
	Answer name = ANSWER__INIT;
	Answer code = ANSWER__INIT;

	name.field = lend("name");
	name.text = lend("Sam Jones");
	code.field = lend("code");
	code.text = host->view->invite ? host->view->invite->code : lend("");
	action.answers = (Answer *[]){ &name, &code };
	action.n_answers = 2;
	message.kind_case = CLIENT_MESSAGE__KIND_ACTION;
	message.action = &action;
	house_receive(player->session, &message);
}

/* Each host has a new guest. They take the script's lines in turn, the host first. */
static void
play(struct house *house, struct player (*pairs)[2], size_t count, size_t lines)
{
	static const char *const script[] = {
		"play a friend over days", "join with a code", NULL, "1", "4", "2", "5", "3"
	};

	for (size_t i = 0; i < count; i++) {
		pairs[i][1].key[0] = '\0';
		arrive(house, &pairs[i][0]);
		arrive(house, &pairs[i][1]);
	}
	for (size_t line = 0; house_commit(house) && line < lines; line++)
		for (size_t i = 0; script[line] && i < count; i++)
			pick(&pairs[i][line % 2], &pairs[i][0], script[line]);
	for (size_t i = 0; i < count; i++) {
		house_leave(pairs[i][0].session);
		house_leave(pairs[i][1].session);
	}
	house_commit(house);
}

int
main(int argc, char **argv)
{
	enum { LINES_TO_BEGIN = 6, LINES_TO_FINISH = 8 };
	static struct player pairs[ROOM][2];
	char problem[STORE_PROBLEM_SIZE] = "usage: noughts-slow DB PAIRS FINISHED";
	struct store *store = argc == 4 ? store_open(argv[1], false, problem) : NULL;

	if (!store)
		errx(EXIT_FAILURE, "%s", problem);

	const long count = strtol(argv[2], NULL, 10);
	const long finished = strtol(argv[3], NULL, 10);
	const struct house_settings settings = { 0 };
	struct moment now = { 1, time(NULL) };
	struct house *house = must(
		house_open(store, &(struct house_ports){ .tell = tell, .random = visitor_random },
	                   &settings, now));

	for (long game = 0; game < finished + IN_PLAY; game++)
		play(house, pairs, 1, game < finished ? LINES_TO_FINISH : LINES_TO_BEGIN);
	puts(pairs[0][0].key);
	for (long begun = 0; begun < count; begun += ROOM) {
		now.ticks += begun % TOGETHER ? 0 : GAP;
		house_begin(house, now);
		for (size_t i = 0; i < ROOM; i++)
			pairs[i][0].key[0] = '\0';
		play(house, pairs, ROOM, LINES_TO_BEGIN);
	}
	house_close(house);
	store_close(store);
	return 0;
}

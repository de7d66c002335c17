#include "server/house/lobby.h"

#include "server/house/ledger.h"
#include "server/house/play.h"
#include "server/house/reply.h"
#include "server/house/session.h"
#include "server/house/table.h"

enum { REFRESH_GAP = SECOND };

static const struct rules_row usual_rules = { .computer = SIDE_NONE };

static void
sit(struct session *session, struct table *table, enum side side, const char *name)
{
	ledger_change_session(session);
	table_seat(session->house, table, side, session->player,
	           name ? name : session->player->row.name);
	session_open(session, SCREEN_UNSPECIFIED);
}

void
lobby_play_computer(struct session *session, const Action *action, const struct form *form)
{
	const struct rules_row rules = { .skill = (uint8_t)form->choice, .computer = SIDE_O };
	struct table *table = table_open(session->house, MODE_SOLO, rules);

	(void)action;
	sit(session, table, SIDE_X, NULL);
	table_seat(session->house, table, SIDE_O, NULL, NAME_COMPUTER);
}

void
lobby_play_keyboard(struct session *session, const Action *action, const struct form *form)
{
	struct table *table = table_open(session->house, MODE_KEYBOARD, usual_rules);

	(void)action;
	sit(session, table, SIDE_X, form->answers[FIELD_NAME_X]);
	sit(session, table, SIDE_O, form->answers[FIELD_NAME_O]);
}

void
lobby_invite(struct session *session, const Action *action, const struct form *form)
{
	struct table *table = table_open(session->house, MODE_INVITE, usual_rules);

	(void)action;
	(void)form;
	table->row.phase = PHASE_INVITING;
	table_give_code(session->house, table);
	sit(session, table, SIDE_X, NULL);
}

bool
lobby_check_invite(struct session *session, const char *code)
{
	const struct table *table = table_find_by_code(session->house, code);

	if (table && table->row.phase == PHASE_INVITING)
		return true;
	refuse(session, CAUSE_BAD_CODE, "%s",
	       table ? "someone has already taken that invite." : "no open invite has that code.");
	session->refusal->field = "code";
	return false;
}

bool
lobby_check_code(struct session *session, const char *typed, char *code)
{
	struct allowance *guesses = &session->origin->guesses;

	if (!secret_read(typed, code, CODE_LENGTH))
		return refuse(session, CAUSE_BAD_CODE,
		              "a code is %d letters and digits, as in K7M2QX.", CODE_LENGTH);
	if (!reply_within_limit(session, guesses, LIMIT_GUESS_BURST, LIMIT_GUESS_EVERY,
	                        "wrong codes or keys"))
		return false;
	if (lobby_check_invite(session, code))
		return true;
	allowance_spend(guesses, session->house->moment.ticks, LIMIT_GUESS_EVERY);
	return false;
}

void
lobby_join(struct session *session, const Action *action, const struct form *form)
{
	struct table *table = table_find_by_code(session->house, form->answers[FIELD_CODE]);

	(void)action;
	sit(session, table, SIDE_O, NULL);
	/* History is in order of id, so this game's must be newer than any of the guest's. */
	table_clear(session->house, table);
}

static bool
is_waiting(const struct session *session, unsigned board)
{
	return session && !session->dismissed && session->open.screen == SCREEN_QUEUE &&
	       session->open.board == board && session->player->exists;
}

/* No one meets themselves: a player has one session, which is not offered this while waiting. */
void
lobby_quick_match(struct session *session, const Action *action, const struct form *form)
{
	struct house *house = session->house;
	struct session *first = house->queues[form->choice];
	struct rules_row rules = usual_rules;

	(void)action;
	if (!is_waiting(first, form->choice)) {
		session->open = (struct bookmark){ .screen = SCREEN_QUEUE, .board = form->choice };
		house->queues[form->choice] = session;
		return;
	}
	rules.board = (uint8_t)form->choice;
	rules.clock_seconds = LIMIT_QUICK_MOVE_SECONDS;
	rules.watchable = true;

	struct table *table = table_open(house, MODE_QUICK, rules);

	sit(first, table, SIDE_X, NULL);
	sit(session, table, SIDE_O, NULL);
	table->row.lead = (uint8_t)rng_below(&house->rng, 2);
	play_begin(house, table, table->row.lead);
}

static void
stop_viewing(struct session *session)
{
	if (session->watching || session->browsing)
		LIST_REMOVE(session, among_viewers);
	session->watching = NULL;
	session->browsing = false;
}

void
lobby_watch(struct session *session, const Action *action, const struct form *form)
{
	(void)form;
	stop_viewing(session);
	session->watching = table_find(session->house, (int64_t)action->watch->table);
	session->open.screen = SCREEN_WATCH;
	LIST_INSERT_HEAD(&session->watching->watchers, session, among_viewers);
}

void
lobby_settle_table(struct house *house, struct table *table)
{
	const bool can_be_watched = !table->closed && table->row.rules.watchable;
	const bool belongs_on_list = can_be_watched && !table_is_parted(table);

	if (belongs_on_list && !table->listed) {
		TAILQ_INSERT_TAIL(&house->listed, table, listing);
		house->listed_count++;
	} else if (!belongs_on_list && table->listed) {
		TAILQ_REMOVE(&house->listed, table, listing);
		house->listed_count--;
	}
	table->listed = belongs_on_list;

	while (!can_be_watched && !LIST_EMPTY(&table->watchers)) {
		struct session *watcher = LIST_FIRST(&table->watchers);

		stop_viewing(watcher);
		watcher->open.screen = SCREEN_TABLES;
		watcher->notice = "That table has closed.";
		ledger_show_session(watcher);
	}
}

void
lobby_settle_session(struct session *session)
{
	struct house *house = session->house;
	const Screen screen = session->open.screen;
	const bool is_live = screen == SCREEN_TABLES || screen == SCREEN_QUEUE;

	if (screen != SCREEN_WATCH)
		stop_viewing(session);
	if (is_live) {
		LIST_INSERT_HEAD(&house->browsers, session, among_viewers);
		session->browsing = true;
	}
	for (unsigned board = 0; board < BOARD_COUNT; board++) {
		if (is_waiting(session, board))
			house->queues[board] = session;
		else if (house->queues[board] == session)
			house->queues[board] = NULL;
	}
}

struct lobby_page
lobby_page(const struct session *session)
{
	const struct house *house = session->house;
	struct lobby_page page = {
		.last_number = house->listed_count ? (house->listed_count - 1) / LOBBY_PAGE_SIZE : 0
	};
	const struct table *table = TAILQ_FIRST(&house->listed);

	page.number = session->open.page < page.last_number ? session->open.page : page.last_number;
	for (unsigned skip = page.number * LOBBY_PAGE_SIZE; skip; skip--)
		table = TAILQ_NEXT(table, listing);
	for (unsigned place = 0; table && place < LOBBY_PAGE_SIZE;
	     place++, table = TAILQ_NEXT(table, listing))
		if (!table->closed &&
		    table->row.rules.watchable) /* or this pass is about to unlist it */
			page.tables[page.count++] = table;
	return page;
}

uint32_t
lobby_digest(const struct session *session)
{
	if (session->open.screen != SCREEN_TABLES)
		return session->house->online;

	const struct lobby_page page = lobby_page(session);
	uint32_t digest = page.last_number;

	for (size_t i = 0; i < page.count; i++)
		digest = digest * 65599 + (uint32_t)page.tables[i]->row.id;
	return digest;
}

void
lobby_refresh(struct house *house)
{
	struct session *session;

	if (house->moment.ticks < house->lobby_due)
		return;
	house->lobby_due = house->moment.ticks + REFRESH_GAP;
	LIST_FOREACH(session, &house->browsers, among_viewers)
		if (session->lobby_seen != lobby_digest(session))
			ledger_show_session(session);
}

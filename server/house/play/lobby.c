#include "server/house/play/lobby.h"

#include "server/house/state/table.h"
#include "server/house/state/touch.h"

enum { REFRESH_GAP = SECOND };

bool
lobby_is_waiting(const struct session *session, unsigned board)
{
	return session && !session->dismissed && session->open.screen == SCREEN_QUEUE &&
	       session->open.board == board && session->player;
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
lobby_add_watcher(struct session *session, struct table *table)
{
	stop_viewing(session);
	session->watching = table;
	LIST_INSERT_HEAD(&table->watchers, session, among_viewers);
}

static bool
is_live(const struct table *table)
{
	return table->row.phase != PHASE_OVER &&
	       !(table_is_away(table, SIDE_X) && table_is_away(table, SIDE_O));
}

void
lobby_settle_table(struct house *house, struct table *table)
{
	const bool can_be_watched = !table->closed && table->row.rules.watchable;
	const bool belongs_on_list = can_be_watched && is_live(table);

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
		touch_session(watcher);
		touch_show_later(watcher);
	}
}

void
lobby_settle_session(struct session *session)
{
	struct house *house = session->house;
	const Screen screen = session->open.screen;
	const bool changes =
		screen == SCREEN_TABLES || screen == SCREEN_QUEUE || screen == SCREEN_LEADERBOARD;

	if (screen != SCREEN_WATCH)
		stop_viewing(session);
	if (changes) {
		LIST_INSERT_HEAD(&house->browsers, session, among_viewers);
		session->browsing = true;
	}
	for (unsigned board = 0; board < BOARD_COUNT; board++) {
		if (lobby_is_waiting(session, board))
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
	if (session->open.screen == SCREEN_LEADERBOARD)
		return session->house->leaderboard_changes;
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
			touch_show_later(session);
}

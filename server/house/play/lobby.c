#include "server/house/play/lobby.h"

#include "server/house/play/service.h"
#include "server/house/state/player.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/state/tournament.h"

static void
stop_watching(struct session *session)
{
	if (session->watching)
		LIST_REMOVE(session, among_watchers);
	session->watching = NULL;
}

void
lobby_add_watcher(struct session *session, struct table *table)
{
	stop_watching(session);
	session->watching = table;
	LIST_INSERT_HEAD(&table->watchers, session, among_watchers);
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
	const bool belongs_on_list =
		can_be_watched && is_live(table) && table_mode(table)->is_listed;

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

		stop_watching(watcher);
		if (watcher->open.screen != SCREEN_WATCH) /* this pass has taken them elsewhere */
			continue;
		watcher->open.screen = table->row.tournament ? SCREEN_TOURNAMENT : SCREEN_TABLES;
		watcher->tournament = table->row.tournament;
		watcher->notice = table->row.tournament ? NULL
		                  : table->closed       ? "That table has closed."
		                                        : "That table no longer allows spectators.";
		touch_session(watcher);
		touch_show_later(watcher);
	}
}

void
lobby_settle_session(struct session *session)
{
	if (session->open.screen != SCREEN_WATCH)
		stop_watching(session);
}

void
lobby_settle_player(struct house *house, struct player *player)
{
	const bool is_shown =
		player_find_window(player) && *player->row.name && !player->row.hidden;
	unsigned extra = 0;

	EACH_SESSION_OF(session, player)
		extra += session->next_of_player != NULL;
	house->extra_sessions += extra - player->extra_sessions;
	player->extra_sessions = extra;
	player_list_set(house, player, PLAYERS_PRESENT, is_shown && !service_of(player));
	player_list_set(house, player, PLAYERS_SERVING, is_shown && service_of(player));
	player_list_set(house, player, PLAYERS_WAITING, player->wait.is_on);
	player_list_set(house, player, PLAYERS_CHALLENGED, player->challenger != NULL);
}

unsigned
lobby_count_people(const struct house *house)
{
	return house->online > house->extra_sessions ? house->online - house->extra_sessions : 1;
}

struct lobby_page
lobby_page(const struct session *session)
{
	const struct house *house = session->house;
	struct lobby_page page = {
		.last_number = house->listed_count ? (house->listed_count - 1) / LOBBY_PAGE_SIZE : 0
	};
	const struct table *table = TAILQ_FIRST(&house->listed);

	page.number = session->open.list.page < page.last_number ? session->open.list.page
	                                                         : page.last_number;
	for (unsigned skip = page.number * LOBBY_PAGE_SIZE; skip; skip--)
		table = TAILQ_NEXT(table, listing);
	for (unsigned place = 0; table && place < LOBBY_PAGE_SIZE;
	     place++, table = TAILQ_NEXT(table, listing))
		if (!table->closed &&
		    table->row.rules.watchable) /* or this pass is about to unlist it */
			page.tables[page.count++] = table;
	return page;
}

const char *const activity_names[] = { "free",     "wants a quick match",
	                               "watching", "playing the computer",
	                               "playing",  "in a tournament" };

enum activity
activity_of(const struct house *house, const struct player *player)
{
	const struct session *window = player_find_window(player);
	const struct table *table = player->live_table ? player->live_table
	                            : window           ? window->table
	                                               : NULL;

	if (tournament_of(house, player))
		return ACTIVITY_TOURNAMENT;
	if (player->wait.is_on)
		return ACTIVITY_WAITING;
	if (table && table->row.phase != PHASE_INVITING && !table_is_parted(table) &&
	    !table_is_never_current(table))
		return table->row.mode == MODE_SOLO ? ACTIVITY_SOLO : ACTIVITY_GAME;
	return window && window->watching ? ACTIVITY_WATCHING : ACTIVITY_NOTHING;
}

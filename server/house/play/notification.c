#include "server/house/play/notification.h"

#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/state/undo.h"

/* A game that waits for the player leads the list, and is counted. A result may not be on Home. */
static bool
list_shows(const struct session *session, enum news news)
{
	int64_t ids[GAMES_ON_HOME + 1];

	return session_lists_games(session) &&
	       (news != NEWS_RESULT ||
	        store_list_seats(session->house->store, session->player->row.id, ids,
	                         COUNT_OF(ids)) <= GAMES_ON_HOME);
}

/*
 * Every window shows what is live. A list of games counts only in a window that is known to be in
 * sight, or a terminal that was left on Home would keep a phone silent.
 */
static bool
shows(const struct session *session, enum news news, const struct table *table)
{
	if (!session->is_window || session->client.sight == SIGHT_HIDDEN)
		return false;
	return !table || !table->row.is_slow || session->table == table ||
	       (session->client.sight == SIGHT_SHOWN && list_shows(session, news));
}

/*
 * To withdraw a challenge and make it again must not be a way to pester. A live one may have lapsed
 * before any device woke, so it does not silence one that lasts.
 */
static bool
is_first_challenge(struct house *house, const struct player *player, const struct table *table)
{
	const int64_t challenger =
		table ? table->row.seats[SIDE_X].player : player->challenger->row.id;

	if (store_has_unseen_challenge(house->store, player->row.id, challenger, table != NULL))
		return false;
	store_add_unseen_challenge(house->store, player->row.id, challenger, table != NULL);
	return true;
}

void
notification_add(struct house *house, struct player *player, enum news news, struct table *table)
{
	if (news <= NEWS_SMALL || !house->settings->push_key || !player->row.has_played_slowly)
		return;
	EACH_SESSION_OF(session, player)
		if (shows(session, news, table))
			return;
	if (!store_has_subscription(house->store, player->row.id) ||
	    (news == NEWS_CHALLENGE && !is_first_challenge(house, player, table)))
		return;

	struct pending_notification *pending = must_alloc(sizeof *pending);

	*pending = (struct pending_notification){ house->pass.notifications, news, player, table };
	house->pass.notifications = pending;
}

void
notification_note_seen(struct house *house, const struct player *player, int64_t challenger)
{
	if (player->row.has_played_slowly && !house->census.stalled &&
	    store_has_unseen_challenge(house->store, player->row.id, challenger, false))
		store_delete_unseen_challenge(house->store, player->row.id, challenger);
}

void
notification_allow(struct house *house, struct player *player)
{
	if (player->row.has_played_slowly)
		return;
	undo_save_player(house, player);
	player->row.has_played_slowly = true;
}

#include "server/house/state/touch.h"

void
touch_player(struct house *house, struct player *player)
{
	if (player->touched)
		return;
	player->touched = true;
	player->next_touched = house->pass.players;
	house->pass.players = player;
}

void
touch_table(struct house *house, struct table *table)
{
	if (table->touched)
		return;
	table->touched = true;
	table->next_touched = house->pass.tables;
	house->pass.tables = table;
}

/* Sessions are told in the order they were touched, so that no one's wait is doubled. */
void
touch_session(struct session *session)
{
	if (session->touched)
		return;
	session->touched = true;
	session->next_touched = NULL;
	*session->house->pass.sessions_end = session;
	session->house->pass.sessions_end = &session->next_touched;
}

void
touch_show_table(struct house *house, struct table *table)
{
	touch_table(house, table);
	table->needs_push = true;
}

void
touch_show_session(struct session *session)
{
	touch_session(session);
	session->needs_push = true;
}

void
touch_show_later(struct session *session)
{
	session_list_set(session, SESSIONS_BEHIND, true);
}

void
session_list_set(struct session *session, enum session_list list, bool belongs)
{
	struct house *house = session->house;

	if (session_list_has(session, list) == belongs)
		return;
	session->lists ^= (uint8_t)(1U << list);
	if (belongs) {
		TAILQ_INSERT_TAIL(&house->lists[list], session, among[list]);
		house->list_sizes[list]++;
	} else {
		TAILQ_REMOVE(&house->lists[list], session, among[list]);
		house->list_sizes[list]--;
	}
}

void
touch_game_lists(const struct player *player)
{
	EACH_SESSION_OF(session, player)
		if (session_lists_games(session))
			touch_show_later(session);
}

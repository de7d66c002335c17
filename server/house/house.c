/* Opening and closing the house, and the calls that come from outside a request. */
#include "server/house/house.h"

#include "server/house/operator/orders.h"
#include "server/house/play/bans.h"
#include "server/house/play/review.h"
#include "server/house/play/search.h"
#include "server/house/screens/screen.h"
#include "server/house/state/credential.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/tournament.h"
#include "server/house/state/undo.h"
#include "server/house/view/draft.h"
#include "server/house/view/notification.h"

/* Clocks must run, and games must be listed, whether or not anyone comes back to them. */
static bool
load_house(struct house *house)
{
	if (!store_read_counters(house->store, &house->counters))
		return false;
	house->saved_counters = house->counters;
	house->opened_at = house_now(house);
	house->sweep_due = house_now(house) + MINUTE;
	for (int64_t id = 0; (id = store_next_public_or_timed_table(house->store, id));)
		load_table(house, id);
	for (int64_t id = 0; (id = store_next_unfinished_tournament(house->store, id));)
		load_tournament(house, id);
	bans_load(house);
	house->census.tables = (uint64_t)store_count_tables(house->store);
	return !store_has_failed(house->store);
}

struct house *
house_open(struct store *store, const struct house_ports *ports,
           const struct house_settings *settings, struct moment now)
{
	struct house *house = must_alloc(sizeof *house);

	house->store = store;
	house->ports = *ports;
	house->settings = settings;
	house->moment = now;
	house->tables_due = house->locked_until = NEVER;
	house->draft = must_alloc(sizeof *house->draft);
	house->pass.sessions_end = &house->pass.sessions;
	TAILQ_INIT(&house->listed);
	TAILQ_INIT(&house->unread_reviews);
	for (enum session_list list = 0; list < SESSION_LIST_COUNT; list++)
		TAILQ_INIT(&house->lists[list]);
	for (enum player_list list = 0; list < PLAYER_LIST_COUNT; list++)
		TAILQ_INIT(&house->player_lists[list]);
	ports->random(ports->context, &house->rng, sizeof house->rng);

	if (load_house(house))
		return house;
	house_close(house);
	return NULL;
}

void
house_close(struct house *house)
{
	if (!house)
		return;
	undo_forget(house);
	notification_send_all(house, false);
	while (!LIST_EMPTY(&house->sessions))
		session_free(LIST_FIRST(&house->sessions));
	while (house->tables)
		table_free(house, house->tables);
	while (house->tournaments)
		tournament_free(house, house->tournaments);
	while (house->players)
		player_free(house, house->players);
	review_forget_all(house);
	free(house->forbidden_words);
	free(house->bans);
	draft_free(house->draft);
	free(house);
}

struct house_census
house_census(const struct house *house)
{
	struct house_census census = house->census;

	census.sessions = house->online;
	return census;
}

struct session *
house_enter(struct house *house, void *owner, struct arrival arrival)
{
	struct session *session = must_alloc(sizeof *session);

	session->house = house;
	session->owner = owner;
	session->from = arrival;
	if (!arrival.page_url)
		session->from.page_url = house->settings->page_url;
	LIST_INSERT_HEAD(&house->sessions, session, among_all);
	return session;
}

/* The session is freed when the pass ends, since the pass may still point to it. */
void
house_leave(struct session *session)
{
	session->house->online -= session->greeted;
	session->owner = NULL;
	session->dismissed = true;
	session_leave_player(session);
	touch_session(session);
}

bool
house_knows(const struct session *session)
{
	return session->player != NULL;
}

void
house_obey(struct house *house, const struct order *order, struct report *report)
{
	orders_obey(house, order, report);
}

void
house_clear_report(struct report *report)
{
	buffer_clear(&report->body);
	buffer_clear(&report->problem);
	buffer_clear(&report->log);
	report->cursor = 0;
}

void
house_answer(struct house *house, const struct search_job *search)
{
	(search->table ? search_take_answer : review_take_answer)(house, search);
}

void
house_forbid_words(struct house *house, char *list)
{
	free(house->forbidden_words);
	house->forbidden_words = list;
}

void
house_renew_home(struct house *house)
{
	struct session *session;

	house->home_changes++;
	EACH_SESSION_IN(session, house, SESSIONS_LIVE)
		if (screen_of(session) == SCREEN_HOME)
			touch_show_later(session);
}

struct key_report
house_look_up_key(struct house *house, const char *key)
{
	char tidy[KEY_LENGTH + 1];

	if (!secret_read(key, tidy, KEY_LENGTH))
		return (struct key_report){ 0 };

	const struct credential_row row = credential_find(house, tidy);

	return (struct key_report){
		.failed = !store_commit(house->store),
		.player = row.player,
		.ended = row.state >= KEY_REPLACED ? credential_explain(row.state) : NULL,
	};
}

uint32_t
house_id(const struct house *house)
{
	return house->counters.database;
}

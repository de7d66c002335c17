/* Opening and closing the house. */
#include "server/house/draft.h"
#include "server/house/ledger.h"
#include "server/house/player.h"
#include "server/house/session.h"
#include "server/house/table.h"

void *
house_alloc(size_t size)
{
	void *memory = calloc(1, size);

	if (!memory)
		abort();
	return memory;
}

static bool
load(struct house *house)
{
	struct table_row row = { 0 };

	if (!store_read_counters(house->store, &house->counters))
		return false;
	house->saved_counters = house->counters;
	house->sweep_due = house_now(house) + MINUTE;
	while (store_next_table(house->store, row.id, &row))
		if (!table_load(house, &row))
			return false;
	return !store_has_failed(house->store);
}

struct house *
house_open(struct store *store, const struct house_ports *ports,
           const struct house_settings *settings, struct moment now)
{
	struct house *house = house_alloc(sizeof *house);

	house->store = store;
	house->ports = *ports;
	house->settings = settings;
	house->moment = now;
	house->tables_due = NEVER;
	house->draft = house_alloc(sizeof *house->draft);
	house->pass.sessions_end = &house->pass.sessions;
	TAILQ_INIT(&house->listed);
	ports->random(ports->context, &house->rng, sizeof house->rng);

	if (load(house))
		return house;
	house_close(house);
	return NULL;
}

void
house_close(struct house *house)
{
	if (!house)
		return;
	while (!LIST_EMPTY(&house->sessions))
		session_free(LIST_FIRST(&house->sessions));
	while (house->tables)
		table_free(house, house->tables);
	while (house->players)
		player_free(house, house->players);
	ledger_free_copies(house);
	free(house->forbidden_words);
	free(house->draft);
	free(house);
}

struct house_census
house_census(const struct house *house)
{
	struct house_census census = house->census;

	census.sessions = house->online;
	census.tables = HASH_COUNT(house->tables);
	return census;
}

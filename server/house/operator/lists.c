#include "server/house/operator/lists.h"

#include <inttypes.h>
#include <stdio.h>

#include "common/wire/columns.h"
#include "common/wire/names.h"
#include "server/game/forbidden.h"
#include "server/house/play/bans.h"
#include "server/house/play/lobby.h"
#include "server/house/state/player.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/state/tournament.h"
#include "server/house/view/export.h"
#include "server/house/view/words.h"

enum { PLAYERS_IN_A_PART = 200, GAMES_IN_A_PART = 50, MOST_DOORS = 8 };

const char *
lists_label(const struct player_row *player, char label[LABEL_SIZE])
{
	snprintf(label, LABEL_SIZE, "%s #%" PRIu64, *player->name ? player->name : "Player",
	         tag_of_player(player->id));
	return label;
}

void
lists_add_player(const struct house *house, const struct player_row *player, struct buffer *out)
{
	const struct player *present = player_in_memory(house, player->id);
	const struct session *session = !present                      ? NULL
	                                : player_find_window(present) ? player_find_window(present)
	                                                              : present->sessions;
	struct columns line = columns_open(out, FORMAT_JSON_LINES);
	char text[NETWORK_HOST_SIZE];

	columns_add_text(&line, "player", lists_label(player, text));
	columns_add_number(&line, "tag", tag_of_player(player->id));
	columns_add_flag(&line, "bot", player->bot);
	columns_add_text(&line, "door", session ? session->from.door : "");
	columns_add_text(
		&line, "address",
		session ? network_range_text(&(struct network){ session->from.address, 128 }, text)
			: "");
	columns_add_text(&line, "doing",
	                 session ? activity_names[activity_of(house, present)] : "offline");
	columns_close(&line);
}

static void
add_doors(const struct house *house, struct columns *line)
{
	struct {
		const char *name;
		uint64_t count;
	} doors[MOST_DOORS] = { 0 };
	const struct session *session;

	LIST_FOREACH(session, &house->sessions, among_all) {
		size_t i = 0;

		while (i + 1 < MOST_DOORS && doors[i].name &&
		       strcmp(doors[i].name, session->from.door) != 0)
			i++;
		doors[i].name = session->from.door;
		doors[i].count++;
	}
	for (size_t i = 0; i < MOST_DOORS && doors[i].name; i++) {
		char name[32];

		snprintf(name, sizeof name, "online_by_%s", doors[i].name);
		columns_add_count(line, name, doors[i].count);
	}
}

void
lists_status(struct house *house, const struct order *order, struct report *report)
{
	struct columns line = columns_open(&report->body, FORMAT_JSON_LINES);
	uint64_t games = 0;
	uint64_t tournaments = 0;

	(void)order;
	for (const struct table *table = house->tables; table; table = table->hh.next)
		games += table->row.phase == PHASE_PLAYING;
	for (const struct tournament *each = house->tournaments; each; each = each->hh.next)
		tournaments += !tournament_is_over(each);
	columns_add_count(&line, "online", house->online);
	add_doors(house, &line);
	columns_add_count(&line, "games_in_play", games);
	columns_add_count(&line, "games_since_start", house->census.games);
	columns_add_count(&line, "open_tables", house->census.tables);
	columns_add_count(&line, "open_tournaments", tournaments);
	columns_add_count(&line, "waiting_for_a_match", house->player_counts[PLAYERS_WAITING]);
	columns_add_count(&line, "waiting_for_the_computer", house->census.searches_out);
	columns_add_count(&line, "bans", house->ban_count);
	columns_add_flag(&line, "can_save", !house->census.stalled);
	columns_add_count(&line, "limit_reached_allowances", house->census.over_limit);
	columns_close(&line);
}

/* The cursor is a count of those to skip, so someone who comes or goes meanwhile may be missed. */
void
lists_who(struct house *house, const struct order *order, struct report *report)
{
	int64_t count = 0;

	for (const struct player *player = house->players; player && !report->cursor;
	     player = player->hh.next) {
		if (player->sessions && count++ >= order->cursor)
			lists_add_player(house, &player->row, &report->body);
		if (count - order->cursor == PLAYERS_IN_A_PART)
			report->cursor = count;
	}
}

/* For the caller to free. */
static struct player_row *
read_players(const struct house *house, const struct order *order, struct report *report,
             size_t *count)
{
	struct player_row *rows = must_alloc(PLAYERS_IN_A_PART * sizeof *rows);

	*count = store_list_players(house->store, order->cursor, rows, PLAYERS_IN_A_PART);
	report->cursor = *count == PLAYERS_IN_A_PART ? rows[*count - 1].id : 0;
	return rows;
}

static bool
is_online_from(const struct player *player, const struct network *range)
{
	EACH_SESSION_OF(session, player)
		if (network_holds(range, &session->from.address))
			return true;
	return false;
}

/* In a name or a tag, whatever its case and accents; or as the address that someone is online from.
 */
void
lists_find(struct house *house, const struct order *order, struct report *report)
{
	size_t count;
	struct player_row *rows = read_players(house, order, report, &count);
	char *wanted = name_fold(order->words[0]);
	struct network range;
	const bool is_range = network_read(order->words[0], &range);

	for (size_t i = 0; i < count && wanted; i++) {
		const struct player *present = player_in_memory(house, rows[i].id);
		char *label = name_fold(lists_label(&rows[i], (char[LABEL_SIZE]){ 0 }));

		if (is_range ? present && is_online_from(present, &range)
		             : label && strstr(label, wanted))
			lists_add_player(house, &rows[i], &report->body);
		free(label);
	}
	free(wanted);
	free(rows);
}

void
lists_forbidden(struct house *house, const struct order *order, struct report *report)
{
	size_t count;
	struct player_row *rows = read_players(house, order, report, &count);

	for (size_t i = 0; i < count && house->forbidden_words; i++)
		if (forbidden_finds(house->forbidden_words, rows[i].name))
			buffer_printf(&report->log, "%s%s",
			              report->log.length ? ", "
			                                 : "these names have a forbidden word: ",
			              lists_label(&rows[i], (char[LABEL_SIZE]){ 0 }));
	free(rows);
}

void
lists_bans(struct house *house, const struct order *order, struct report *report)
{
	size_t next = (size_t)order->cursor;

	for (size_t done = 0; next < house->ban_count && done < PLAYERS_IN_A_PART; next++, done++) {
		const struct ban_row *ban = &house->bans[next].row;
		struct columns line = columns_open(&report->body, FORMAT_JSON_LINES);
		struct player_row player = { .id = ban->player };
		char label[LABEL_SIZE];

		store_read_player(house->store, ban->player, &player);
		columns_add_text(&line, "banned",
		                 ban->player ? lists_label(&player, label) : ban->addresses);
		columns_add_time(&line, "until", ban->until);
		columns_add_text(&line, "reason", ban->reason);
		columns_close(&line);
	}
	report->cursor = next < house->ban_count ? (int64_t)next : 0;
}

void
lists_tournaments(struct house *house, const struct order *order, struct report *report)
{
	int64_t ids[GAMES_IN_A_PART];
	const size_t count =
		store_list_all_tournaments(house->store, order->cursor, ids, COUNT_OF(ids));
	struct tournament_row row;

	for (size_t i = 0; i < count && store_read_tournament(house->store, ids[i], &row); i++) {
		struct columns line = columns_open(&report->body, FORMAT_JSON_LINES);
		struct player_row host;
		char label[LABEL_SIZE];

		columns_add_text(&line, "code", row.code);
		columns_add_text(&line, "name", row.name);
		columns_add_text(&line, "format", words_system(row.system % SYSTEM_COUNT));
		columns_add_text(&line, "stage", words_stage(row.stage));
		columns_add_count(&line, "entrants", row.field);
		columns_add_flag(&line, "listed", row.listed);
		columns_add_text(&line, "host",
		                 store_read_player(house->store, row.host, &host)
		                         ? lists_label(&host, label)
		                         : "");
		columns_close(&line);
	}
	report->cursor = count == COUNT_OF(ids) ? ids[count - 1] : 0;
}

void
lists_export(struct house *house, const struct order *order, struct report *report)
{
	report->cursor = order->cursor;
	export_games(house, 0, 0,
	             names_find_format(order->words[0]) == FORMAT_JSON_LINES ? FORMAT_JSON_LINES
	                                                                     : FORMAT_CSV,
	             &report->cursor, GAMES_IN_A_PART, &report->body);
}

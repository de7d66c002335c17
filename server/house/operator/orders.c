#include "server/house/operator/orders.h"

#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"
#include "common/wire/columns.h"
#include "server/house/operator/lists.h"
#include "server/house/play/account.h"
#include "server/house/play/bans.h"
#include "server/house/play/play.h"
#include "server/house/play/tournament_stage.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/undo.h"

enum { ANNOUNCEMENT_TIME = MINUTE, MOST_TAG_DIGITS = 18 };

static void __attribute__((format(printf, 2, 3)))
complain(struct report *report, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	char *text = must_format_list(format, arguments);
	va_end(arguments);
	text_add(&report->problem, text);
	free(text);
}

/* The report and the log both say what was done, and to whom. */
static void
confirm(struct report *report, const char *deed, const char *whom, const char *detail)
{
	struct columns line = columns_open(&report->body, FORMAT_JSON_LINES);

	columns_add_text(&line, "done", deed);
	columns_add_text(&line, "to", whom);
	columns_add_text(&line, "detail", detail);
	columns_close(&line);
	buffer_printf(&report->log, "%s %s%s%s", deed, whom, *detail ? " " : "", detail);
}

/* "4821", "#4821" or "Alice #4821". NULL, with a complaint, unless it is a player's. */
static struct player *
find_player(struct house *house, const char *text, struct report *report, char label[LABEL_SIZE])
{
	const char *hash = strrchr(text, '#');
	char *end;
	const uint64_t tag = strtoull(hash ? hash + 1 : text, &end, 10);
	const bool is_tag = tag && !end[strspn(end, " ")] &&
	                    strspn(hash ? hash + 1 : text, " 0123456789") <= MOST_TAG_DIGITS;
	struct player *player = is_tag ? load_player(house, tag_to_player(tag)) : NULL;

	if (!player) {
		complain(report,
		         is_tag ? "there is no player %s"
		                : "\"%s\" needs a tag, such as 4821 or \"Alice #4821\"",
		         text);
		return NULL;
	}
	lists_label(&player->row, label);

	char *given = must_format("%.*s #%" PRIu64, hash ? (int)(hash - text) : 0, text, tag);
	char *folded[] = { text_fold(given), text_fold(label) };
	const bool is_right = *folded[0] == '#' || name_same(folded[0], folded[1]);

	if (!is_right)
		complain(report, "that tag belongs to %s, not to \"%s\"", label, text);
	free(given);
	free(folded[0]);
	free(folded[1]);
	return is_right ? player : NULL;
}

static void
show_player(struct house *house, const struct order *order, struct report *report)
{
	const struct player *player =
		find_player(house, order->words[0], report, (char[LABEL_SIZE]){ 0 });

	if (player)
		lists_add_player(house, &player->row, &report->body);
}

static void
send_all_away(const struct player *player, const char *why)
{
	while (player->sessions)
		session_send_away(player->sessions, CAUSE_REMOVED, why);
}

static void
rename_one(struct house *house, const struct order *order, struct report *report)
{
	char label[LABEL_SIZE];
	char name[NAME_SIZE];
	struct player *player = find_player(house, order->words[0], report, label);

	if (!player)
		return;
	if (name_check_as(player->row.bot ? NAME_OF_BOT : NAME_OF_PERSON, order->words[1], name) !=
	    NAME_OK) {
		complain(report, "a name is words that begin with capital letters, such as \"%s\"",
		         *name ? name : "Mary Jane");
		return;
	}

	char *detail = must_format("to %s", name);

	account_rename(house, player, name);
	player_tell(player, "The operator has changed your name.");
	confirm(report, "renamed", label, detail);
	free(detail);
}

static void
kick(struct house *house, const struct order *order, struct report *report)
{
	char label[LABEL_SIZE];
	const struct player *player = find_player(house, order->words[0], report, label);

	if (player && !player->sessions)
		complain(report, "%s is not online", label);
	if (!player || !player->sessions)
		return;
	send_all_away(player, "the operator has closed your connection.");
	confirm(report, "kicked", label, "");
}

static void
remove_one(struct house *house, const struct order *order, struct report *report)
{
	char label[LABEL_SIZE];
	struct player *player = find_player(house, order->words[0], report, label);

	if (!player)
		return;
	send_all_away(player, "the operator has removed this player.");
	account_erase(house, player);
	confirm(report, "removed player", label, "");
}

/* Sets whom the ban is for. False, with a complaint, if that is neither a player nor addresses. */
static bool
aim_ban(struct house *house, const char *text, struct ban *ban, struct report *report,
        char label[NETWORK_HOST_SIZE])
{
	if (network_read(text, &ban->network)) {
		snprintf(ban->row.addresses, STORE_RANGE_SIZE, "%.60s",
		         network_range_text(&ban->network, label));
		return true;
	}
	if (strpbrk(text, ".:/")) {
		complain(report, "\"%s\" is not an address, or a range such as 203.0.113.0/24",
		         text);
		return false;
	}

	const struct player *player = find_player(house, text, report, label);

	ban->row.player = player ? player->row.id : 0;
	return player != NULL;
}

static bool
is_in_force(const struct house *house, const struct ban_row *row)
{
	for (size_t i = 0; i < house->ban_count; i++)
		if (house->bans[i].row.player == row->player &&
		    strcmp(house->bans[i].row.addresses, row->addresses) == 0)
			return true;
	return false;
}

/* False, with a complaint, if it is too long. */
static bool
take_text(const char *given, char *text, size_t size, struct report *report)
{
	struct buffer safe = { 0 };

	text_add(&safe, given);
	buffer_add(&safe, "", 1);
	if (safe.length <= size)
		memcpy(text, safe.bytes, safe.length);
	else
		complain(report, "that text is over %zu bytes", size - 1);
	buffer_clear(&safe);
	return !report->problem.length;
}

/* They are read now, for the rest of the pass, and again after a commit that may undo the change.
 */
static void
follow_bans(struct house *house)
{
	bans_load(house);
	house->bans_are_stale = true;
	house->leaderboard_changes++;
	house->ban_changes++;
}

/* It uses the largest unit that is exact, as in "for 36 hours". The caller frees the text. */
static char *
say_length_of_ban(int seconds)
{
	static const struct unit {
		const char *name;
		int seconds;
	} units[] = { { "day", DAY / SECOND },
		      { "hour", HOUR / SECOND },
		      { "minute", MINUTE / SECOND },
		      { "second", 1 } };
	const struct unit *unit = units;

	if (seconds <= 0)
		return must_format("for good");
	while (seconds % unit->seconds)
		unit++;
	return must_format("for %d %s%s", seconds / unit->seconds, unit->name,
	                   seconds == unit->seconds ? "" : "s");
}

/* The words are whom, the seconds or 0, and the reason. */
static void
impose_ban(struct house *house, const struct order *order, struct report *report)
{
	const int seconds = text_number(order->words[1], INT_MAX);
	struct ban ban = { .row.until = seconds > 0 ? house->moment.unix_time + seconds : 0 };
	char label[NETWORK_HOST_SIZE];
	struct session *session;

	if (!aim_ban(house, order->words[0], &ban, report, label) ||
	    !take_text(order->words[2], ban.row.reason, sizeof ban.row.reason, report))
		return;
	if (house->ban_count == LIMIT_BANS && !is_in_force(house, &ban.row)) {
		complain(report, "there are %d bans already; lift some, or ban wider ranges",
		         LIMIT_BANS);
		return;
	}
	if (ban.row.player) /* This comes first, since a game that they resign may be rated. */
		account_withdraw(house, player_in_memory(house, ban.row.player), !ban.row.until);
	store_put_ban(house->store, &ban.row);
	follow_bans(house);
	LIST_FOREACH(session, &house->sessions, among_all)
		if (bans_cover(&ban, &session->from.address, session_player_id(session)))
			session_send_away(session, CAUSE_BANNED,
			                  "you are banned from this server.");

	char *length = say_length_of_ban(seconds);

	confirm(report, "banned", label, length);
	free(length);
}

static void
unban(struct house *house, const struct order *order, struct report *report)
{
	struct ban ban = { 0 };
	char label[NETWORK_HOST_SIZE];

	if (!aim_ban(house, order->words[0], &ban, report, label))
		return;
	if (!is_in_force(house, &ban.row)) {
		complain(report, "there is no ban on %s; see the list of bans", label);
		return;
	}
	store_delete_ban(house->store, &ban.row);
	follow_bans(house);
	confirm(report, "unbanned", label, "");
}

/* It is in every view for a while, since the next move would wipe one that was shown once. */
static void
announce(struct house *house, const struct order *order, struct report *report)
{
	struct session *session;

	if (!take_text(order->words[0], house->announcement.text, sizeof house->announcement.text,
	               report))
		return;
	house->announcement.until = house->moment.ticks + ANNOUNCEMENT_TIME;
	LIST_FOREACH(session, &house->sessions, among_all) {
		if (!session->greeted || session->dismissed)
			continue;
		session->alert = "An announcement";
		session->has_dismissed = false;
		touch_show_later(session);
	}
	confirm(report, "announced to", "everyone", "");
}

/* NULL, with a complaint, unless it is a tournament's code. */
static struct tournament *
find_tournament(struct house *house, const char *text, struct report *report)
{
	char code[CODE_LENGTH + 1];
	struct tournament *tournament =
		secret_read(text, code, CODE_LENGTH) ? load_tournament_by_code(house, code) : NULL;

	if (!tournament)
		complain(report, "no tournament has the code \"%s\"; see the list of tournaments",
		         text);
	return tournament;
}

static void
rename_tournament(struct house *house, const struct order *order, struct report *report)
{
	struct tournament *tournament = find_tournament(house, order->words[0], report);
	char name[NAME_SIZE];

	if (!tournament)
		return;
	if (name_check_as(NAME_OF_TOURNAMENT, order->words[1], name) != NAME_OK) {
		complain(
			report,
			"a name is words that begin with capital letters or digits, such as \"%s\"",
			*name ? name : "7B Cup");
		return;
	}

	char *detail = must_format("to %s", name);

	tournament_edit(house, tournament);
	strcpy(tournament->row.name, name);
	confirm(report, "renamed tournament", tournament->row.code, detail);
	free(detail);
}

static void
end_tournament(struct house *house, const struct order *order, struct report *report)
{
	struct tournament *tournament = find_tournament(house, order->words[0], report);

	if (tournament && tournament_is_over(tournament))
		complain(report, "tournament %s is over already", tournament->row.code);
	if (!tournament || tournament_is_over(tournament))
		return;
	tournament_stop(house, tournament, STOPPED_BY_OPERATOR);
	confirm(report, "ended tournament", tournament->row.code, "");
}

void
orders_obey(struct house *house, const struct order *order, struct report *report)
{
	static const struct {
		const char *command;
		order_handler *handle;
	} orders[] = {
		{ "status", lists_status },
		{ "who", lists_who },
		{ "find", lists_find },
		{ "forbidden", lists_forbidden },
		{ "bans", lists_bans },
		{ "export", lists_export },
		{ "player", show_player },
		{ "rename", rename_one },
		{ "kick", kick },
		{ "remove", remove_one },
		{ "ban", impose_ban },
		{ "unban", unban },
		{ "announce", announce },
		{ "tournaments", lists_tournaments },
		{ "rename-tournament", rename_tournament },
		{ "end-tournament", end_tournament },
	};

	bans_forget_expired(house);
	for (size_t i = 0; i < COUNT_OF(orders); i++) {
		if (strcmp(orders[i].command, order->command) == 0 && order->cursor >= 0) {
			orders[i].handle(house, order, report);
			return;
		}
	}
	complain(report, "the server cannot do that; is it an older one?");
}

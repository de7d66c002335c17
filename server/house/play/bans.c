#include "server/house/play/bans.h"

#include <time.h>

#include "server/house/state/refusal.h"

void
bans_load(struct house *house)
{
	struct ban_row *rows = must_alloc(LIMIT_BANS * sizeof *rows);
	const size_t count =
		store_list_bans(house->store, house->moment.unix_time, rows, LIMIT_BANS);

	house->bans_are_stale = store_has_failed(house->store);
	if (!house->bans_are_stale) {
		house->bans = must(reallocarray(house->bans, count + 1, sizeof *house->bans));
		house->ban_count = 0;
	}
	for (size_t i = 0; i < count && !house->bans_are_stale; i++) {
		struct ban *ban = &house->bans[house->ban_count];

		ban->row = rows[i];
		house->ban_count +=
			rows[i].player || network_read(rows[i].addresses, &ban->network);
	}
	free(rows);
}

static bool
has_expired(const struct house *house, const struct ban_row *ban)
{
	return ban->until && ban->until <= house->moment.unix_time;
}

void
bans_forget_expired(struct house *house)
{
	size_t kept = 0;

	for (size_t i = 0; i < house->ban_count; i++)
		if (!has_expired(house, &house->bans[i].row))
			house->bans[kept++] = house->bans[i];
	house->ban_count = kept;
}

bool
bans_cover(const struct ban *ban, const struct in6_addr *address, int64_t player)
{
	return ban->row.player ? ban->row.player == player : network_holds(&ban->network, address);
}

bool
bans_are_for_good(const struct house *house, int64_t player)
{
	for (size_t i = 0; i < house->ban_count && player; i++)
		if (house->bans[i].row.player == player)
			return !house->bans[i].row.until;
	return false;
}

bool
bans_admit(struct session *session, int64_t player)
{
	const struct house *house = session->house;

	for (size_t i = 0; i < house->ban_count; i++) {
		const struct ban_row *row = &house->bans[i].row;
		char until[64] = "";

		if (!bans_cover(&house->bans[i], &session->from.address, player) ||
		    has_expired(house, row))
			continue;
		if (row->until)
			strftime(until, sizeof until, " until %F %R UTC",
			         gmtime_r(&(time_t){ row->until }, &(struct tm){ 0 }));

		char *text = must_format("%s banned from this server%s.%s%s",
		                         row->player ? "you are" : "your address is", until,
		                         *row->reason ? " The reason: " : "", row->reason);

		dismiss(session, CAUSE_BANNED, text);
		free(text);
		return false;
	}
	return true;
}

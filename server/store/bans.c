/* Whom the operator keeps out. These are the only addresses that are stored. */
#include "server/store/sql.h"

static void
read_ban(struct sql_row *row, void *into)
{
	struct ban_row *ban = into;

	ban->player = sql_int64(row);
	ban->until = sql_int64(row);
	sql_text(row, ban->addresses, sizeof ban->addresses);
	sql_text(row, ban->reason, sizeof ban->reason);
}

size_t
store_list_bans(struct store *store, int64_t unix_time, struct ban_row *rows, size_t most)
{
	sqlite3_stmt *select = SQL(
		store,
		"SELECT player, until, addresses, reason FROM bans WHERE until = 0 OR until > ?",
		unix_time);

	return sql_read(store, select, read_ban, rows, sizeof *rows, most);
}

/* A player who is banned for good leaves the leaderboard, and comes back if the ban is lifted. */
void
store_put_ban(struct store *store, const struct ban_row *ban)
{
	store_delete_ban(store, ban);
	if (ban->player && !ban->until) {
		sql_write(store,
		          SQL(store,
		              "INSERT INTO banned_ratings SELECT * FROM ratings WHERE player = ?",
		              ban->player));
		sql_write(store, SQL(store, "DELETE FROM ratings WHERE player = ?", ban->player));
	}

	sqlite3_stmt *put = SQL(
		store, "INSERT INTO bans (player, until, addresses, reason) VALUES (?, ?, ?3, ?4)",
		ban->player, ban->until);

	sql_bind_text(put, 3, ban->addresses);
	sql_bind_text(put, 4, ban->reason);
	sql_write(store, put);
}

void
store_delete_ban(struct store *store, const struct ban_row *ban)
{
	sqlite3_stmt *delete =
		SQL(store, "DELETE FROM bans WHERE player = ? AND addresses = ?2", ban->player);

	sql_bind_text(delete, 2, ban->addresses);
	sql_write(store, delete);
	sql_write(store,
	          SQL(store, "INSERT INTO ratings SELECT * FROM banned_ratings WHERE player = ?",
	              ban->player));
	sql_write(store, SQL(store, "DELETE FROM banned_ratings WHERE player = ?", ban->player));
}

void
store_delete_old_bans(struct store *store, int64_t unix_time)
{
	sql_write(store, SQL(store, "DELETE FROM bans WHERE until BETWEEN 1 AND ?", unix_time));
}

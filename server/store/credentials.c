/* What proves who a player is, by its hash. */
#include "server/store/sql.h"

static void
read_credential(struct sql_row *row, void *into)
{
	struct credential_row *credential = into;

	credential->player = sql_int64(row);
	credential->state = sql_uint8(row);
}

bool
store_read_credential(struct store *store, struct hash hash, struct credential_row *credential)
{
	sqlite3_stmt *select =
		sql_bind(store, "SELECT player, state FROM credentials WHERE hash = ?", NULL, 0);

	sqlite3_bind_blob(select, 1, hash.bytes, sizeof hash.bytes, SQLITE_STATIC);
	return sql_read(store, select, read_credential, credential, sizeof *credential, 1);
}

void
store_put_credential(struct store *store, struct hash hash, const struct credential_row *credential)
{
	sqlite3_stmt *put =
		SQL(store, "REPLACE INTO credentials (player, state, hash) VALUES (?, ?, ?3)",
	            credential->player, credential->state);

	sqlite3_bind_blob(put, 3, hash.bytes, sizeof hash.bytes, SQLITE_STATIC);
	sql_write(store, put);
}

void
store_end_credentials(struct store *store, int64_t player, unsigned state)
{
	sql_write(store, SQL(store,
	                     "UPDATE credentials SET player = 0, state = ?2 WHERE player = ?1 AND "
	                     "player > 0",
	                     player, state));
}

/* What proves who a player is, by its hash. */
#include <string.h>

#include "server/store/sql.h"

#define CREDENTIAL_COLUMNS "player, state, kind, bound_at, used_at, is_let_go, door, device, hash"

static void
read_credential(struct sql_row *row, void *into)
{
	struct credential_row *credential = into;

	credential->player = sql_int64(row);
	credential->state = sql_uint8(row);
	credential->is_ssh = sql_int64(row);
	credential->bound_at = sql_int64(row);
	credential->used_at = sql_int64(row);
	credential->is_let_go = sql_int64(row);
	sql_text(row, credential->door, sizeof credential->door);
	sql_text(row, credential->device, sizeof credential->device);
	if ((size_t)sqlite3_column_bytes(row->statement, row->column) == sizeof credential->hash)
		memcpy(&credential->hash, sqlite3_column_blob(row->statement, row->column),
		       sizeof credential->hash);
}

bool
store_read_credential(struct store *store, struct hash hash, struct credential_row *credential)
{
	sqlite3_stmt *select = sql_bind(
		store, "SELECT " CREDENTIAL_COLUMNS " FROM credentials WHERE hash = ?", NULL, 0);

	return sql_read(store, sql_with_hash(select, 1, &hash), read_credential, credential,
	                sizeof *credential, 1);
}

size_t
store_list_credentials(struct store *store, int64_t player, int64_t skip,
                       struct credential_row *rows, size_t most)
{
	sqlite3_stmt *select =
		SQL(store,
	            "SELECT " CREDENTIAL_COLUMNS " FROM credentials WHERE player = ? AND player > 0"
	            " AND NOT is_let_go ORDER BY bound_at DESC, hash LIMIT ? OFFSET ?",
	            player, (int64_t)most, skip);

	return sql_read(store, select, read_credential, rows, sizeof *rows, most);
}

void
store_put_credential(struct store *store, const struct credential_row *credential)
{
	sqlite3_stmt *put = SQL(store,
	                        "INSERT INTO credentials (" CREDENTIAL_COLUMNS
	                        ") VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)"
	                        " ON CONFLICT DO UPDATE SET player = ?1, state = ?2, used_at = ?5, "
	                        "is_let_go = ?6, device = ?8",
	                        credential->player, credential->state, credential->is_ssh,
	                        credential->bound_at, credential->used_at, credential->is_let_go);

	sql_bind_text(put, 7, credential->door);
	sql_bind_text(put, 8, credential->device);
	sql_write(store, sql_with_hash(put, 9, &credential->hash));
}

void
store_delete_credential(struct store *store, struct hash hash)
{
	sql_write(store,
	          sql_with_hash(sql_bind(store, "DELETE FROM credentials WHERE hash = ?", NULL, 0),
	                        1, &hash));
}

void
store_end_credentials(struct store *store, int64_t player, unsigned state)
{
	sql_write(store, SQL(store,
	                     "UPDATE credentials SET player = 0, state = ?2"
	                     " WHERE player = ?1 AND player > 0 AND kind = 0",
	                     player, state));
}

void
store_delete_ssh_credentials(struct store *store, int64_t player)
{
	sql_write(store,
	          SQL(store, "DELETE FROM credentials WHERE player = ? AND player > 0 AND kind = 1",
	              player));
}

unsigned
store_count_let_go(struct store *store, int64_t player)
{
	return (unsigned)sql_read_number(store, SQL(store,
	                                            "SELECT count(*) FROM credentials WHERE player "
	                                            "= ? AND player > 0 AND is_let_go",
	                                            player));
}

void
store_end_let_go(struct store *store, int64_t player, unsigned state)
{
	sql_write(store, SQL(store,
	                     "UPDATE credentials SET player = 0, state = ?2 WHERE player = ?1 AND "
	                     "player > 0 AND is_let_go",
	                     player, state));
}

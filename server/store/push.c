/* What notifications need: subscriptions, the signing key, and the challenges that are unseen. */
#include "server/store/sql.h"

bool
store_is_subscribed(struct store *store, struct hash credential)
{
	sqlite3_stmt *select =
		sql_bind(store, "SELECT 1 FROM subscriptions WHERE credential = ?", NULL, 0);

	return sql_read_number(store, sql_with_hash(select, 1, &credential));
}

bool
store_has_subscription(struct store *store, int64_t player)
{
	return sql_read_number(store,
	                       SQL(store, "SELECT 1 FROM subscriptions WHERE player = ?", player));
}

void
store_put_subscription(struct store *store, struct hash credential, int64_t player,
                       const struct subscription_row *subscription)
{
	sqlite3_stmt *put = SQL(store,
	                        "REPLACE INTO subscriptions (player, endpoint, p256dh, auth, "
	                        "credential) VALUES (?, ?, ?, ?, ?)",
	                        player);

	sql_bind_text(put, 2, subscription->endpoint);
	sql_bind_text(put, 3, subscription->p256dh);
	sql_bind_text(put, 4, subscription->auth);
	sql_write(store, sql_with_hash(put, 5, &credential));
}

void
store_unsubscribe(struct store *store, struct hash credential)
{
	sqlite3_stmt *drop =
		sql_bind(store, "DELETE FROM subscriptions WHERE credential = ?", NULL, 0);

	sql_write(store, sql_with_hash(drop, 1, &credential));
}

void
store_delete_endpoint(struct store *store, const char *endpoint)
{
	sqlite3_stmt *drop =
		sql_bind(store, "DELETE FROM subscriptions WHERE endpoint = ?", NULL, 0);

	sql_bind_text(drop, 1, endpoint);
	sql_write(store, drop);
}

static void
read_subscription(struct sql_row *row, void *into)
{
	struct subscription_row *subscription = into;

	sql_text(row, subscription->endpoint, sizeof subscription->endpoint);
	sql_text(row, subscription->p256dh, sizeof subscription->p256dh);
	sql_text(row, subscription->auth, sizeof subscription->auth);
}

size_t
store_list_subscriptions(struct store *store, int64_t player, struct subscription_row *rows,
                         size_t most)
{
	sqlite3_stmt *select =
		SQL(store,
	            "SELECT endpoint, p256dh, auth FROM subscriptions CROSS JOIN credentials ON "
	            "hash = credential WHERE subscriptions.player = ? ORDER BY used_at DESC",
	            player);

	return sql_read(store, select, read_subscription, rows, sizeof *rows, most);
}

static void
read_key(struct sql_row *row, void *into)
{
	sql_text(row, into, STORE_PUSH_KEY_SIZE);
}

bool
store_read_push_key(struct store *store, char key[STORE_PUSH_KEY_SIZE])
{
	return sql_read(store, sql_bind(store, "SELECT push_key FROM counters", NULL, 0), read_key,
	                key, STORE_PUSH_KEY_SIZE, 1);
}

void
store_put_push_key(struct store *store, const char *key)
{
	sqlite3_stmt *put = sql_bind(store, "UPDATE counters SET push_key = ?", NULL, 0);

	sql_bind_text(put, 1, key);
	sql_write(store, put);
}

bool
store_has_unseen_challenge(struct store *store, int64_t player, int64_t challenger, bool is_slow)
{
	return sql_read_number(store, SQL(store,
	                                  "SELECT 1 FROM unseen_challenges WHERE player = ?1 AND "
	                                  "?2 IN (0, challenger) AND is_slow >= ?3",
	                                  player, challenger, is_slow));
}

void
store_add_unseen_challenge(struct store *store, int64_t player, int64_t challenger, bool is_slow)
{
	sql_write(store, SQL(store, "REPLACE INTO unseen_challenges VALUES (?, ?, ?)", player,
	                     challenger, is_slow));
}

void
store_delete_unseen_challenge(struct store *store, int64_t player, int64_t challenger)
{
	sql_write(store,
	          SQL(store,
	              "DELETE FROM unseen_challenges WHERE player = ?1 AND ?2 IN (0, challenger)",
	              player, challenger));
}

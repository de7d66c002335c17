#include "server/house/state/credential.h"

#include <openssl/sha.h>

void
credential_make_secret(const struct house *house, char *secret, size_t length)
{
	house->ports.random(house->ports.context, secret, length);
	secret_spell(secret, length);
}

/* A key is too random to be found by trying, so a plain, fast hash protects it. */
static struct hash
hash_of(const char *key)
{
	struct hash hash;

	SHA256((const unsigned char *)key, strlen(key), hash.bytes);
	return hash;
}

struct credential_row
credential_find(const struct house *house, const char *key)
{
	struct credential_row row = { 0 };

	store_read_credential(house->store, hash_of(key), &row);
	return row;
}

void
credential_deal(struct session *session)
{
	credential_make_secret(session->house, session->key, KEY_LENGTH);
	session->key_is_news = true;
}

static void
put(struct house *house, int64_t player, const char *key, enum key_state state)
{
	store_put_credential(house->store, hash_of(key),
	                     &(struct credential_row){ .player = player, .state = (uint8_t)state });
}

void
credential_bind(struct session *session)
{
	put(session->house, session->player->row.id, session->key, KEY_GOOD);
	session->key_is_news = true;
}

void
credential_renew(struct session *session)
{
	struct house *house = session->house;
	const int64_t player = session->player->row.id;

	store_end_credentials(house->store, player, KEY_REPLACED);
	put(house, player, session->key, KEY_GOOD);
	credential_deal(session);
	put(house, player, session->key, KEY_ON_ITS_WAY);
	session->key_is_on_its_way = true;
}

void
credential_confirm(struct house *house, int64_t player, const char *key)
{
	store_end_credentials(house->store, player, KEY_REPLACED);
	put(house, player, key, KEY_GOOD);
}

const char *
credential_explain(enum key_state state)
{
	if (state == KEY_ERASED)
		return "this device is signed out, because its player was deleted. Start any game "
		       "to become a new one.";
	return "this device is signed out, because its key was replaced. To get back in, pick "
	       "\"Sign in with your key\" and give the new one.";
}

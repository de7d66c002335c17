#include "server/house/state/credential.h"

#include <openssl/sha.h>
#include <stdio.h>

#include "server/house/state/session.h"
#include "server/house/state/touch.h"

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

int64_t
credential_owner(const struct session *session)
{
	if (session->is_looking)
		return credential_find(session->house, session->key).player;
	return session_player_id(session);
}

void
credential_deal(struct session *session)
{
	credential_make_secret(session->house, session->key, KEY_LENGTH);
	session->key_is_news = true;
}

static void
put_hash(const struct session *session, int64_t player, struct hash hash, bool is_ssh,
         enum key_state state)
{
	struct credential_row row = { .hash = hash,
		                      .player = player,
		                      .bound_at = session->house->moment.unix_time,
		                      .state = (uint8_t)state,
		                      .is_ssh = is_ssh };

	snprintf(row.door, sizeof row.door, "%s", session->from.door);
	store_put_credential(session->house->store, &row);
}

static void
put(const struct session *session, int64_t player, const char *key, enum key_state state)
{
	put_hash(session, player, hash_of(key), false, state);
}

/* A key has too few characters for its hash ever to be that of an ssh key. */
static struct hash
ssh_hash(const struct session *session)
{
	struct hash hash;

	memcpy(hash.bytes, session->from.ssh_key, sizeof hash.bytes);
	return hash;
}

struct credential_row
credential_find_ssh(const struct session *session)
{
	struct credential_row row = { 0 };

	if (session->from.ssh_key)
		store_read_credential(session->house->store, ssh_hash(session), &row);
	return row;
}

void
credential_bind_ssh(const struct session *session)
{
	if (session->from.ssh_key)
		put_hash(session, session->player->row.id, ssh_hash(session), true, KEY_GOOD);
}

void
credential_unbind_ssh(const struct session *session)
{
	if (session->from.ssh_key)
		store_delete_credential(session->house->store, ssh_hash(session));
}

bool
credential_is_in_use(const struct session *session, const struct credential_row *row)
{
	const struct hash own =
		row->is_ssh && session->from.ssh_key ? ssh_hash(session) : hash_of(session->key);

	return memcmp(&own, &row->hash, sizeof own) == 0;
}

void
credential_end(struct house *house, struct credential_row row)
{
	row.player = 0;
	row.state = KEY_SIGNED_OUT;
	if (row.is_ssh)
		store_delete_credential(house->store, row.hash);
	else
		store_put_credential(house->store, &row);
}

void
credential_bind(struct session *session)
{
	put(session, session->player->row.id, session->key, KEY_GOOD);
	session->key_is_news = true;
}

/* Only the session that has the seat can ask for this, so the others are all looking. */
void
credential_let_go(const struct session *session)
{
	struct session *other;

	EACH_SESSION_IN(other, session->house, SESSIONS_LOOKING)
	{
		if (strcmp(other->key, session->key) != 0)
			continue;
		session_tell(other, NULL);
		other->is_looking = false;
	}
}

static void
end_all(const struct session *session, int64_t player)
{
	store_end_credentials(session->house->store, player, KEY_REPLACED);
	store_delete_ssh_credentials(session->house->store, player);
}

void
credential_renew(struct session *session)
{
	const int64_t player = session->player->row.id;

	end_all(session, player);
	session->key_is_on_its_way = !session->from.ssh_key;
	if (session->key_is_on_its_way)
		put(session, player, session->key, KEY_GOOD);
	credential_bind_ssh(session);
	credential_deal(session);
	put(session, player, session->key, session->key_is_on_its_way ? KEY_ON_ITS_WAY : KEY_GOOD);
}

void
credential_confirm(const struct session *session, int64_t player, const char *key)
{
	end_all(session, player);
	put(session, player, key, KEY_GOOD);
}

const char *
credential_explain(enum key_state state)
{
	if (state == KEY_SIGNED_OUT)
		return "this device was signed out from another. To get back in, pick \"Sign in "
		       "with your key\".";
	if (state == KEY_ERASED)
		return "this device is signed out, because its player was deleted. Start any game "
		       "to become a new one.";
	return "this device is signed out, because its key was replaced. To get back in, pick "
	       "\"Sign in with your key\" and give the new one.";
}

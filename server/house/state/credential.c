#include "server/house/state/credential.h"

#include <openssl/sha.h>
#include <stdio.h>

#include "server/house/state/session.h"
#include "server/house/state/touch.h"

enum { SECONDS_BETWEEN_NOTES = 10 * 60 };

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

struct hash
credential_hash(const struct session *session)
{
	return hash_of(session->key);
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
	session->was_dealt_key = true;
	session->key_news = KEY_CHANGED;
}

static void
name_device(const struct session *session, struct credential_row *row)
{
	const struct arrival *from = &session->from;

	if (from->program || from->system)
		snprintf(row->device, sizeof row->device, "%s%s%s",
		         from->program ? from->program : "A browser", from->system ? " on " : "",
		         from->system ? from->system : "");
}

static void
put_hash(const struct session *session, int64_t player, struct hash hash, bool is_ssh,
         enum key_state state)
{
	struct credential_row row = { .hash = hash,
		                      .player = player,
		                      .bound_at = session->house->moment.unix_time,
		                      .used_at = session->house->moment.unix_time,
		                      .state = (uint8_t)state,
		                      .is_ssh = is_ssh };

	snprintf(row.door, sizeof row.door, "%s", session->from.door);
	name_device(session, &row);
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
credential_take_over_certificate(struct session *session)
{
	struct store *store = session->house->store;
	struct credential_row row;
	struct hash hash;

	if (!session->from.ssh_certificate)
		return;
	memcpy(hash.bytes, session->from.ssh_certificate, sizeof hash.bytes);
	if (!store_read_credential(store, hash, &row))
		return;

	const int64_t holder = credential_find_ssh(session).player;

	if ((holder && holder != row.player) || session->house->census.stalled) {
		session->from.ssh_key = session->from.ssh_certificate;
		return;
	}
	store_delete_credential(store, hash);
	row.hash = ssh_hash(session);
	store_put_credential(store, &row);
}

void
credential_bind_ssh(const struct session *session)
{
	if (session->from.ssh_key)
		put_hash(session, session->player->row.id, ssh_hash(session), true, KEY_GOOD);
}

static void
unbind_ssh(const struct session *session)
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

/* Closes each of the player's sessions whose credential is no longer theirs. */
static void
end_sessions(struct player *player, enum key_state why)
{
	for (struct session *session = player->sessions, *next; session; session = next) {
		const bool has_key =
			credential_find(session->house, session->key).player == player->row.id;

		next = session->next_of_player;
		if (session->from.ssh_key ? credential_find_ssh(session).player != player->row.id
		                          : !has_key) {
			session_send_away(session, CAUSE_BAD_KEY, credential_explain(why));
		} else if (!has_key &&
		           *session->key) { /* It is one that was only shown over ssh. */
			session_tell(session, NULL);
			session->key[0] = '\0';
			session_open(session, SCREEN_UNSPECIFIED);
		}
	}
}

void
credential_end(struct house *house, struct player *player, struct credential_row row)
{
	row.player = 0;
	row.state = KEY_SIGNED_OUT;
	if (row.is_ssh)
		store_delete_credential(house->store, row.hash);
	else
		store_put_credential(house->store, &row);
	end_sessions(player, KEY_SIGNED_OUT);
}

/* A key that was let go of on one device may still be in use on another. */
void
credential_end_let_go(struct house *house, const struct player *player)
{
	EACH_SESSION_OF(session, player) {
		struct credential_row row = credential_find(house, session->key);

		if (!row.is_let_go)
			continue;
		row.is_let_go = false;
		store_put_credential(house->store, &row);
	}
	store_end_let_go(house->store, player->row.id, KEY_SIGNED_OUT);
}

/* The time is kept only roughly, so that to connect seldom needs a write. */
void
credential_note_use(const struct session *session, struct credential_row row)
{
	const struct house *house = session->house;
	const bool was_named = *row.device;

	if (session->client.is_device)
		name_device(session, &row);
	if (house->census.stalled ||
	    (!row.is_let_go && (was_named || !*row.device) &&
	     house->moment.unix_time - row.used_at < SECONDS_BETWEEN_NOTES))
		return;
	row.used_at = house->moment.unix_time;
	row.is_let_go = false;
	store_put_credential(house->store, &row);
}

void
credential_bind(struct session *session)
{
	put(session, session->player->row.id, session->key, KEY_GOOD);
	session->key_news = KEY_CHANGED;
}

static bool
is_same_device(const struct session *one, const struct session *other)
{
	if (one->from.ssh_key && other->from.ssh_key)
		return memcmp(one->from.ssh_key, other->from.ssh_key, FINGERPRINT_SIZE) == 0;
	return *one->key && strcmp(one->key, other->key) == 0 &&
	       strcmp(one->from.door, other->from.door) == 0;
}

/* Each keeps its old key, which stops it from becoming a player until it has connected again. */
void
credential_let_go(struct session *session)
{
	for (struct session *other = session->player->sessions, *next; other; other = next) {
		next = other->next_of_player;
		if (other == session || !is_same_device(session, other))
			continue;
		session_tell(other, "This device was signed out in another window.");
		session_leave_player(other);
	}
	if (session->client.is_device) {
		struct credential_row row = credential_find(session->house, session->key);

		row.is_let_go = true;
		store_put_credential(session->house->store, &row);
	}
	if (session->client.is_device ||
	    session->client.sight) /* Telnet may have a browser's key. */
		store_unsubscribe(session->house->store, hash_of(session->key));
	unbind_ssh(session);
	session_leave_player(session);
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
	session->may_be_renewing = !session->from.ssh_key;
	if (session->may_be_renewing)
		put(session, player, session->key, KEY_GOOD);
	credential_bind_ssh(session);
	credential_deal(session);
	put(session, player, session->key, session->may_be_renewing ? KEY_ON_ITS_WAY : KEY_GOOD);
	end_sessions(session->player, KEY_REPLACED);
}

bool
credential_is_on_its_way(const struct session *session)
{
	return session->may_be_renewing &&
	       credential_find(session->house, session->key).state == KEY_ON_ITS_WAY;
}

void
credential_confirm(const struct session *session, struct player *player, const char *key)
{
	struct credential_row row = credential_find(session->house, key);

	end_all(session, player->row.id);
	row.state = KEY_GOOD;
	store_put_credential(session->house->store, &row);
	end_sessions(player, KEY_REPLACED);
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

#include "server/push/push.h"

#include <jansson.h>
#include <openssl/pem.h>
#include <openssl/sha.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/log.h"
#include "server/push/sender.h"
#include "server/store/store.h"

struct push {
	struct store *store;
	const char *hosts;
	EVP_PKEY *signer;
	char *public_key;
	struct sender *sender;
	bool is_overrun;
};

static void
make_key(struct store *store, char pem[STORE_PUSH_KEY_SIZE])
{
	EVP_PKEY *key = seal_new_key();
	BIO *out = must(BIO_new(BIO_s_mem()));

	PEM_write_bio_PrivateKey(out, key, NULL, NULL, 0, NULL, NULL);
	BIO_read(out, pem, STORE_PUSH_KEY_SIZE - 1);
	store_put_push_key(store, pem);
	BIO_free(out);
	EVP_PKEY_free(key);
}

static EVP_PKEY *
load_key(struct store *store)
{
	char pem[STORE_PUSH_KEY_SIZE] = "";

	if (store_read_push_key(store, pem) && !*pem)
		make_key(store, pem);
	if (!store_commit(store))
		return NULL;

	BIO *in = must(BIO_new_mem_buf(pem, -1));
	EVP_PKEY *key = PEM_read_bio_PrivateKey(in, NULL, NULL, NULL);

	BIO_free(in);
	return key;
}

struct push *
push_open(struct store *store, const char *contact, const char *hosts)
{
	EVP_PKEY *signer = load_key(store);

	if (!signer) {
		log_failure("cannot read or save the key that signs notifications, in %s",
		            store_path(store));
		return NULL;
	}

	struct push *push = must_alloc(sizeof *push);

	*push = (struct push){ .store = store,
		               .hosts = hosts ? hosts : HOSTS_USUAL,
		               .signer = signer,
		               .public_key = seal_public_key(signer),
		               .sender = sender_open(signer, contact) };
	return push;
}

void
push_close(struct push *push)
{
	if (!push)
		return;
	sender_close(push->sender);
	EVP_PKEY_free(push->signer);
	free(push->public_key);
	free(push);
}

const char *
push_public_key(const struct push *push)
{
	return push->public_key;
}

const char *
push_check_subscription(const struct push *push, const Subscription *subscription)
{
	if (!hosts_allow(push->hosts, subscription->endpoint, (char[HOSTS_ORIGIN_SIZE]){ 0 }))
		return "this browser's push service is not one that this server may use.";
	if (!seal_read_receiver(subscription->p256dh, subscription->auth,
	                        &(struct seal_receiver){ 0 }))
		return "that subscription's keys are not valid.";
	return NULL;
}

/* The service can read a topic, so it is a hash that tells it nothing of the game. */
static void
set_topic(struct letter *letter, const char *subject)
{
	char *whole = must_format("%s %s %s", letter->endpoint, letter->auth, subject);
	uint8_t hash[SHA256_DIGEST_LENGTH];

	SHA256((const uint8_t *)whole, strlen(whole), hash);
	OPENSSL_buf2hexstr_ex(letter->topic, sizeof letter->topic, NULL, hash,
	                      sizeof letter->topic / 2, '\0');
	free(whole);
}

static void
send_letter(struct push *push, const struct letter *letter)
{
	const bool is_overrun = !sender_add(push->sender, letter);

	if (is_overrun && !push->is_overrun)
		log_warning("too many notifications are waiting, so new ones are dropped");
	push->is_overrun = is_overrun;
}

void
push_notify(struct push *push, const struct notification *notification)
{
	struct subscription_row rows[LIMIT_NOTIFIED_DEVICES];
	const size_t count =
		store_list_subscriptions(push->store, notification->player, rows, COUNT_OF(rows));
	json_t *content = json_pack("{ss ss ss ss si}", "title", notification->title, "body",
	                            notification->text, "address", notification->route, "tag",
	                            notification->subject, "waiting", (int)notification->waiting);
	char *text = json_dumps(content, JSON_COMPACT);

	for (const struct subscription_row *row = rows; text && row < rows + count; row++) {
		struct letter letter = { .endpoint = row->endpoint,
			                 .text = text,
			                 .p256dh = row->p256dh,
			                 .auth = row->auth,
			                 .lifetime = notification->lifetime };

		set_topic(&letter, notification->subject);
		if (hosts_allow(push->hosts, row->endpoint,
		                letter.origin)) /* The list may have changed since. */
			send_letter(push, &letter);
	}
	free(text);
	json_decref(content);
}

static void
drop(void *store, const char *endpoint)
{
	store_delete_endpoint(store, endpoint);
}

void
push_drop_gone(struct push *push)
{
	sender_list_gone(push->sender, drop, push->store);
}

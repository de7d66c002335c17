#include "server/doors/web/device.h"

#include "server/doors/web/assets.h"
#include "server/doors/web/reply.h"

/* One of the browser's cookies, and what the house says of it. */
struct held {
	char key[KEY_TEXT_SIZE];
	struct key_report report;
};

const char *
device_key_in(const Identity *identity)
{
	return *identity->key ? identity->key : identity->device_key;
}

/* A player is carried up from an earlier kind of cookie, and never down. */
static const char *
choose_key(const struct held *held, enum cookie_kind own, char fresh[KEY_TEXT_SIZE])
{
	for (int kind = (int)own; kind >= 0; kind--)
		if (held[kind].report.player)
			return held[kind].key;
	if (*held[own].key && !held[own].report.ended)
		return held[own].key;
	secret_new_key(fresh);
	return fresh;
}

/* Why the browser has lost its player. A cookie of an earlier kind stays, and is news only once. */
static const char *
find_loss(const struct held *held, enum cookie_kind own)
{
	const char *ended = held[own].report.ended;

	for (enum cookie_kind kind = 0; kind < own; kind++) {
		if (held[kind].report.player)
			return NULL;
		ended = ended || *held[own].key ? ended : held[kind].report.ended;
	}
	return ended;
}

void
device_post(struct http_link *link)
{
	const enum cookie_kind own = cookie_own_kind(link);
	const Identity *identity = reply_read_body(link, &identity__descriptor);
	struct held held[COOKIE_SECURE + 1] = { 0 };
	char key[KEY_LENGTH + 1];
	char text[KEY_TEXT_SIZE];

	if (!identity)
		return;
	for (enum cookie_kind kind = 0; kind <= own; kind++) {
		if (cookie_read(link, kind, held[kind].key))
			held[kind].report = house_look_up_key(link->doors->house, held[kind].key);
		if (held[kind].report.failed) {
			reply_refusal(link, HTTP_SERVUNAVAIL, CAUSE_STORE_FAILED,
			              "the server cannot look your key up just now");
			return;
		}
	}

	const bool is_told = secret_read(device_key_in(identity), key, KEY_LENGTH);
	const char *loss = is_told ? NULL : find_loss(held, own);

	/* The player who is being let go must not be carried back. */
	for (enum cookie_kind kind = 0; is_told && kind < own; kind++)
		if (held[kind].report.player && held[kind].report.player == held[own].report.player)
			cookie_set(link, kind, "");
	cookie_set(link, own, is_told ? secret_group(key, text) : choose_key(held, own, text));
	http_add_header(link, "Noughts-Page",
	                assets_version); /* An open tab learns of an upgrade. */
	if (loss)
		reply_refusal(link, HTTP_OK, CAUSE_BAD_KEY, loss);
	else
		reply_message(link, HTTP_OK, &(ServerMessage)SERVER_MESSAGE__INIT);
}

struct device
device_read(const struct http_link *link)
{
	struct device device = { .bot = http_flag(link, "bot") };

	device.has_own_key = cookie_read(link, cookie_own_kind(link), device.key);
	if (!device.has_own_key)
		cookie_read(link, COOKIE_DEALT, device.key);
	return device;
}

#include "server/house/screens/devices.h"

#include <openssl/evp.h>

#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/state/credential.h"
#include "server/house/state/session.h"
#include "server/house/state/touch.h"
#include "server/house/view/words.h"

enum { FINGERPRINT_BYTES_SHOWN = 6 };

struct devices
devices_find(const struct session *session)
{
	struct devices devices = { 0 };
	const size_t count =
		store_list_credentials(session->house->store, session->player->row.id,
	                               (int64_t)session->open.list.page * DEVICES_ON_A_PAGE,
	                               devices.rows, COUNT_OF(devices.rows));

	devices.has_next = count > DEVICES_ON_A_PAGE;
	devices.count = count - devices.has_next;
	return devices;
}

uint64_t
devices_id(const struct credential_row *row)
{
	uint64_t id;

	memcpy(&id, row->hash.bytes, sizeof id);
	return id;
}

/* An ssh key is shown by the start of its fingerprint, as ssh-keygen -l gives it. */
static const char *
name_of(struct draft *draft, const struct credential_row *row)
{
	unsigned char fingerprint[2 * FINGERPRINT_BYTES_SHOWN];

	if (*row->device)
		return draft_text(draft, "%s", row->device);
	if (!row->is_ssh)
		return !*row->door                        ? "your first"
		       : strcmp(row->door, "client") == 0 ? "noughts in a terminal"
		       : strcmp(row->door, "ssh") == 0    ? "key shown over ssh"
		                                          : draft_text(draft, "%s", row->door);
	EVP_EncodeBlock(fingerprint, row->hash.bytes, FINGERPRINT_BYTES_SHOWN);
	return draft_text(draft, "ssh SHA256:%s", fingerprint);
}

static bool
is_connected(const struct player *player, const struct credential_row *row)
{
	EACH_SESSION_OF(session, player)
		if (credential_is_in_use(session, row))
			return true;
	return false;
}

static void
describe_devices(struct draft *draft, const struct session *session)
{
	const struct devices devices = devices_find(session);

	draft_sheet(draft, "#\tDevice\tLast used");
	for (unsigned i = 0; i < devices.count; i++) {
		const struct credential_row *device = &devices.rows[i];
		const bool is_this = credential_is_in_use(session, device);
		const bool is_on = is_connected(session->player, device);
		Row *row = draft_row(draft, "%s\t%s%s\t%s", is_this ? "" : words_digit(i + 1),
		                     name_of(draft, device), is_this ? ", in use here" : "",
		                     is_on             ? "now"
		                     : device->used_at ? words_date(draft, device->used_at)
		                                       : "");

		row->hotkey = row->cells[0];
		row->time = is_on ? 0 : (uint64_t)device->used_at;
		row->card = draft_card(draft, name_of(draft, device),
		                       is_on && !is_this ? "connected now" : "",
		                       is_this ? "in use here" : "");
	}

	const unsigned let_go = store_count_let_go(session->house->store, session->player->row.id);

	if (let_go)
		draft_note(draft, TONE_PLAIN,
		           let_go == 1 ? "%u key that was shown at a sign-out still works."
		                       : "%u keys that were shown at sign-outs still work.",
		           let_go);
}

static char *
caution_for(struct draft *draft, const struct credential_row *row)
{
	return DRAFT_JOIN(draft, "Sign out ", name_of(draft, row),
	                  row->used_at ? ", last used " : "",
	                  row->used_at ? words_date(draft, row->used_at) : "", "?");
}

static void
offer_to_end_let_go(struct draft *draft)
{
	Offer *offer =
		draft_offer(draft, "k", "Forget the sign-outs' keys", ACTION__KIND_SIGN_OUT_DEVICE);

	offer->role = ROLE_GRAVE;
	offer->caution = lend("End the keys that were shown at sign-outs? Any that you wrote down "
	                      "will stop working.");
	DRAFT_DETAILS(draft, sign_out_device, Device, DEVICE__INIT)->id = DEVICES_LET_GO;
}

static void
offer_devices(struct draft *draft, const struct session *session)
{
	const struct devices devices = devices_find(session);

	for (unsigned i = 0; i < devices.count; i++) {
		if (credential_is_in_use(session, &devices.rows[i]))
			continue;

		Offer *offer = draft_offer(draft, words_digit(i + 1),
		                           draft_text(draft, "Forget device %u", i + 1),
		                           ACTION__KIND_SIGN_OUT_DEVICE);

		offer->role = ROLE_GRAVE;
		offer->caption = lend("Forget");
		offer->alias = draft_text(draft, "Sign out device %u", i + 1);
		offer->caution = caution_for(draft, &devices.rows[i]);
		DRAFT_DETAILS(draft, sign_out_device, Device, DEVICE__INIT)->id =
			devices_id(&devices.rows[i]);
	}
	if (store_count_let_go(session->house->store, session->player->row.id))
		offer_to_end_let_go(draft);
	paging_offer(
		draft, SCREEN_DEVICES,
		(struct paging){ .page = session->open.list.page, .has_next = devices.has_next });
	draft_offer_back(draft);
}

/* Other devices sign in and out while this is open. */
static struct digest
digest_devices(const struct session *session)
{
	const struct devices devices = devices_find(session);
	uint32_t digest = store_count_let_go(session->house->store, session->player->row.id);

	for (unsigned i = 0; i < devices.count; i++)
		digest =
			digest_mix(digest, (int64_t)devices_id(&devices.rows[i]) ^
		                                   is_connected(session->player, &devices.rows[i]));
	return (struct digest){ .matter = digest_mix(digest, devices.has_next) };
}

const struct screen screen_devices = {
	.title = "My devices",
	.help = "Each has a key of its own. Forget one that you have lost, or no longer use, and "
		"it is signed out. Telnet uses the key that you type, and so is no device of its "
		"own unless you began there.",
	.parent = SCREEN_RECORD,
	.name = "devices",
	.needs_others = true,
	.applies = session_has_player,
	.describe = describe_devices,
	.offer = offer_devices,
	.digest = digest_devices,
};

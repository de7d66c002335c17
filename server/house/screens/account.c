/* What players can do about their keys and their devices. */
#include <inttypes.h>

#include "server/house/screens/screen.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/view/draft.h"

/* The store has only a hash: this is the copy that the client brought, or was dealt. */
static void
note_key(struct draft *draft, const struct session *session)
{
	draft_pair(draft, TONE_SECRET, "Your key", draft_key(draft, session->key));
}

static void
describe_key(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;

	if (!session->open.shows_link) {
		note_key(draft, session);
		draft_add_note(draft, TONE_PLAIN,
		               "Sign in with it to play as yourself anywhere. Keep it secret.");
	} else {
		/* A browser sends no fragment to any server, so the key reaches no log. */
		draft->view.link =
			draft_link(draft, DRAFT_JOIN(draft, session->from.page_url,
		                                     "#key=", draft_key(draft, session->key)));
		draft_add_note(draft, TONE_PLAIN,
		               "Scan or open this on your other device. Keep it secret.");
		if (strncmp(session->from.page_url, "https:", strlen("https:")) != 0)
			draft_add_note(draft, TONE_WARNING, "That page is not encrypted.");
	}
	if (table && table_is_move_of(table, session->player))
		draft->view.status = lend("It is your move.");
}

static void
offer_key(struct draft *draft, const struct session *session)
{
	draft_offer_back(draft);
	if (session->from.page_url && !session->open.shows_link)
		draft_offer_open(draft, "s", "Show a link and QR code", SCREEN_KEY)->page = 1;
}

const struct screen screen_key = {
	.title = "My key",
	.help = "Your key is all that says who you are: there is no password, and no way to "
		"recover it.",
	.parent = SCREEN_RECORD,
	.applies = session_has_player,
	.place = OPEN_ANYWHERE,
	.describe = describe_key,
	.offer = offer_key,
	.name = "key",
	.is_picked = true,
};

static void
describe_renew_key(struct draft *draft, const struct session *session)
{
	(void)session;
	draft_note(draft, TONE_WARNING,
	           "Your old key will stop working, and your other devices will be signed out.");
}

static void
offer_renew_key(struct draft *draft, const struct session *session)
{
	(void)session;
	draft_offer(draft, "y", "Yes, get a new key", ACTION__KIND_RENEW_KEY)->role = ROLE_GRAVE;
	draft_offer_back(draft)->caption = lend("Keep my key");
}

const struct screen screen_renew_key = {
	.title = "Get a new key?",
	.help = "Do this if someone else may have seen your key. Your name and record stay.",
	.parent = SCREEN_RECORD,
	.applies = session_has_player,
	.describe = describe_renew_key,
	.offer = offer_renew_key,
	.name = "new-key",
	.is_picked = true,
	.asks = true,
};

static void
describe_delete(struct draft *draft, const struct session *session)
{
	(void)session;
	draft_note(draft, TONE_WARNING,
	           "Your name, key, record and ratings will be gone for good.");
}

static void
offer_delete(struct draft *draft, const struct session *session)
{
	(void)session;

	Offer *offer = draft_offer(draft, "y", "Yes, delete me", ACTION__KIND_DELETE_PLAYER);

	offer->caution = lend("Delete your player for good?");
	offer->role = ROLE_GRAVE;
	draft_offer_back(draft)->caption = lend("Keep my player");
}

const struct screen screen_delete = {
	.title = "Delete your player?",
	.help = "People you have played keep those games, but without your name.",
	.parent = SCREEN_RECORD,
	.applies = session_has_player,
	.describe = describe_delete,
	.offer = offer_delete,
	.name = "delete",
	.is_picked = true,
	.asks = true,
};

static char *
name_of(struct draft *draft, const struct player_row *player)
{
	return draft_text(draft, "%s #%" PRIu64, *player->name ? player->name : "Player",
	                  tag_of_player(player->id));
}

static void
describe_sign_in(struct draft *draft, const struct session *session)
{
	struct player_row row;
	const char *other = store_read_player(session->house->store, session->form->keyholder, &row)
	                            ? name_of(draft, &row)
	                            : "a deleted player";

	draft_note(draft, TONE_PLAIN, "That link signs this device in as %s.", other);
	if (session->player)
		draft_note(draft, TONE_WARNING,
		           "It signs out %s, who is playing here now. To come back to them, you "
		           "will need their key.",
		           name_of(draft, &session->player->row));
	else
		draft_add_note(draft, TONE_PLAIN, "You are now a visitor.");
	draft->view.status = lend("Say yes only if you made the link yourself.");
}

static void
offer_sign_in(struct draft *draft, const struct session *session)
{
	draft_offer(draft, "b", "No", ACTION__KIND_BACK)->alias = lend("n");
	draft_last_offer(draft)->caption = lend("No");
	draft_offer(draft, "y", "Yes, sign in", ACTION__KIND_SIGN_IN)->role = ROLE_GRAVE;
	if (session->player)
		draft_offer_open(draft, "k", "Show my key", SCREEN_KEY);
}

const struct screen screen_sign_in = {
	.title = "Sign in?",
	.help = "Anyone can send such a link. Whoever made it can see all that you play as that "
		"player.",
	.place = OPEN_ANYWHERE,
	.describe = describe_sign_in,
	.offer = offer_sign_in,
	.asks = true,
};

static void
describe_sign_out(struct draft *draft, const struct session *session)
{
	note_key(draft, session);
	draft_add_note(
		draft, TONE_WARNING,
		"This device will forget your key. Copy it first: you need it to sign in again.");
}

static void
offer_sign_out(struct draft *draft, const struct session *session)
{
	(void)session;
	draft_offer_back(draft)->caption = lend("Stay signed in");
	draft_offer(draft, "y", "Yes, sign out", ACTION__KIND_SIGN_OUT)->role = ROLE_GRAVE;
}

const struct screen screen_sign_out = {
	.title = "Sign out?",
	.help = "Do this on a computer that others use. Your player, your record and your other "
		"devices stay as they are.",
	.parent = SCREEN_RECORD,
	.applies = session_has_player,
	.describe = describe_sign_out,
	.offer = offer_sign_out,
	.name = "sign-out",
	.is_picked = true,
	.asks = true,
};

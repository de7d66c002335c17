/* The screens between Home and a table. */
#include "server/house/play/lobby.h"
#include "server/house/screens/form.h"
#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/screens/watch_list.h"
#include "server/house/state/session.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

static void
describe_level(struct draft *draft, const struct session *session)
{
	(void)session;
	draft_add_note(draft, TONE_PLAIN,
	               "Master plays only Ultimate. The others begin on the classic board.");
}

static void
offer_level(struct draft *draft, const struct session *session)
{
	static const char *const labels[SKILL_COUNT] = { "Easy", "Medium", "Hard", "Tricky",
		                                         "Master" };
	/* Hard has always been 3, and a 4 above it would mislead. */
	static const char *const hotkeys[SKILL_COUNT] = { "1", "2", "3", "t", "m" };

	for (const enum skill *skill = skill_ladder; skill < skill_ladder + SKILL_COUNT; skill++)
		form_offer(draft, session, hotkeys[*skill], labels[*skill],
		           ACTION__KIND_PLAY_COMPUTER, *skill);
	draft_offer_back(draft);
}

const struct screen screen_level = {
	.title = "Pick a level",
	.help = "Easy plays at random. Medium wins when it can and blocks when it must, but can be "
		"outwitted. Tricky sees most forks. Hard never loses a classic game under the "
		"usual rules. Master is stronger still, on Ultimate.",
	.name = "level",
	.describe = describe_level,
	.offer = offer_level,
};

static void
describe_invite(struct draft *draft, const struct session *session)
{
	const struct house_settings *settings = session->house->settings;
	const char *code = session_table(session)->row.code;
	Invite *invite = DRAFT_NEW(draft, Invite, INVITE__INIT);

	invite->code = lend(code);
	draft->view.invite = invite;
	draft_pair(draft, TONE_SECRET, "Invite code", code);
	if (settings->page_url) {
		char *link = draft_text(draft, "%s?join=%s", settings->page_url, code);

		draft_pair(draft, TONE_COMMAND, "In a browser", link);
		if (settings->page_url_is_public)
			invite->link = link;
	}
	words_note_commands(draft, settings, code);
	draft->view.status = lend("Waiting for your friend.");
}

const struct screen screen_invite = {
	.title = "Invite a friend",
	.help = "Send your friend the code, or one of the ways to use it. The game opens when they "
		"join. The invite lasts for a day, even if you quit; Back cancels it.",
	.place = OPEN_AT_TABLE,
	.describe = describe_invite,
};

static void
describe_queue(struct draft *draft, const struct session *session)
{
	draft->view.address = DRAFT_JOIN(draft, "quick=", boards[session->wait.board]->name);
	draft_note(draft, TONE_PLAIN, "Players online: %u", session->house->online);
	draft->view.status = draft_text(draft, "Waiting for an opponent on the %s board.",
	                                boards[session->wait.board]->name);
}

static bool
is_waiting(const struct session *session)
{
	return session->wait.is_on;
}

static struct digest
digest_queue(const struct session *session)
{
	return (struct digest){ .detail = session->house->online };
}

static void
offer_queue(struct draft *draft, const struct session *session)
{
	(void)session;
	draft_offer_open(draft, "1", "Play the computer", SCREEN_LEVEL);
	draft_offer_back(draft);
}

const struct screen screen_queue = {
	.title = "Quick match",
	.help = "You will play someone else who asks, of a rating near yours if there is a choice. "
		"You can play the computer meanwhile. Quick matches are rated, have a move clock, "
		"and can be watched.",
	.applies = is_waiting,
	.digest = digest_queue,
	.describe = describe_queue,
	.offer = offer_queue,
};

static void
describe_tables(struct draft *draft, const struct session *session)
{
	const struct lobby_page page = lobby_page(session);

	if (!page.count) {
		draft_note(
			draft, TONE_PLAIN,
			"There is no game to watch just now. This list keeps itself up to date.");
		return;
	}
	watch_list_describe(draft, page.tables, page.count);
	if (page.last_number)
		draft->view.status =
			draft_text(draft, "Page %u of %u.", page.number + 1, page.last_number + 1);
}

static struct digest
digest_tables(const struct session *session)
{
	const struct lobby_page page = lobby_page(session);

	return (struct digest){ .matter = digest_mix(watch_list_digest(page.tables, page.count),
		                                     page.last_number) };
}

static void
offer_tables(struct draft *draft, const struct session *session)
{
	const struct lobby_page page = lobby_page(session);

	watch_list_offer(draft, page.tables, page.count);
	paging_offer(
		draft, SCREEN_TABLES,
		(struct paging){ .page = page.number, .has_next = page.number < page.last_number });
	draft_offer_back(draft);
}

const struct screen screen_tables = {
	.title = "Watch a game",
	.help = "Quick matches are listed here, and so are invites whose host has let spectators "
		"in.",
	.name = "games",
	.describe = describe_tables,
	.offer = offer_tables,
	.digest = digest_tables,
};

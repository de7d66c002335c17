/* An invite that waits for a friend. */
#include "server/house/screens/my_games.h"
#include "server/house/screens/rules.h"
#include "server/house/screens/screen.h"
#include "server/house/state/session.h"
#include "server/house/view/words.h"

static void
describe_invite(struct draft *draft, const struct session *session)
{
	const struct house_settings *settings = session->house->settings;
	const char *code = session->table->row.code;
	const struct rules_row *rules = &session->table->row.rules;
	Invite *invite = DRAFT_NEW(draft, Invite, INVITE__INIT);

	invite->code = lend(code);
	draft->view.invite = invite;
	draft_pair(draft, TONE_SECRET, "Invite code", code);
	if (settings->page_url) {
		char *link = draft_text(draft, "%s?join=%s", settings->page_url, code);

		draft_pair(draft, TONE_COMMAND, "In a browser", link)->slot = SLOT_OMITTED;
		if (settings->page_url_is_public)
			invite->link = link;
	}
	if (session->client.shares && session->from.page_url)
		invite->page = draft_link(
			draft, DRAFT_JOIN(draft, session->from.page_url, "?join=", code));
	words_note_commands(draft, settings, code);
	draft->view.status = lend("Waiting for your friend.");
	if (!session->table->row.is_slow)
		return;
	draft->view.title = lend("Play a friend over days");
	draft->view.status = lend("Send this to your friend.");
	draft_note(draft, TONE_PLAIN,
	           "They move first, on the %s board, with %s a move. You need not wait: the "
	           "invite lasts for %s.",
	           boards[rules->board]->name, words_clock(draft, rules->clock_seconds),
	           words_time_left(draft, session->house, session->table));
}

static void
offer_invite(struct draft *draft, const struct session *session)
{
	if (session->table->row.is_slow) {
		rules_offer_while_open(draft, session, "Cancel the invite",
		                       "Cancel the invite? Its link will stop working.");
		return;
	}
	draft_offer_back(draft)->caption = lend("Cancel the invite");
	my_games_offer_to_leave(draft, session);
	draft_last_offer(draft)->slot = SLOT_USUAL;
}

const struct screen screen_invite = {
	.title = "Invite a friend",
	.help = "Send your friend the code, or one of the ways to use it. The game opens when they "
		"join. The invite lasts for a day, even if you quit; Back cancels it. One for a "
		"game over days lasts for 14 days, and you need not be here when it is taken.",
	.place = OPEN_AT_TABLE,
	.describe = describe_invite,
	.offer = offer_invite,
};

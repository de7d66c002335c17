/* Home, and the screens between it and a table. */
#include <inttypes.h>

#include "server/house/play/lobby.h"
#include "server/house/screens/form.h"
#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/state/session.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

static void
describe_home(struct draft *draft, const struct session *session)
{
	const struct player *player = session->player;

	if (session->house->settings->private_server)
		draft_note(draft, TONE_PLAIN,
		           "To play with others, host a server with \"noughtsd\", or join one with "
		           "\"noughts HOST\".");
	else if (player && *player->row.name)
		draft_note(draft, TONE_PLAIN, "You are %s #%" PRIu64 ".", player->row.name,
		           tag_of_player(player->row.id));
}

static void
offer_play_now(struct draft *draft, const char *hotkey, const char *label, const char *board)
{
	Offer *offer = draft_offer(draft, hotkey, label, ACTION__KIND_PLAY_NOW);

	offer->role = ROLE_MAIN;
	offer->action->play_now = DRAFT_NEW(draft, PlayNow, PLAY_NOW__INIT);
	offer->action->play_now->board = lend(board);
}

static void
offer_hosted_home(struct draft *draft, const struct session *session)
{
	const bool may_queue = !session->bot && !(session->player && session->player->row.bot);

	form_offer(draft, session, "3", "Invite a friend", ACTION__KIND_INVITE, 0);
	form_offer(draft, session, "4", "Join with a code", ACTION__KIND_JOIN, 0);
	draft->group = GROUP_STRANGERS;
	if (may_queue)
		form_offer(draft, session, "5", "Quick match", ACTION__KIND_QUICK_MATCH, 0);
	draft_offer_open(draft, "6", "Watch a game", SCREEN_TABLES);
	draft_offer_open(draft, "7", "Leaderboard", SCREEN_LEADERBOARD);
	draft->group = GROUP_ME;
	draft_offer_open(draft, "8", "My record", SCREEN_RECORD);
	form_offer(draft, session, "9", "Sign in with your key", ACTION__KIND_SIGN_IN, 0);
	draft->group = GROUP_STRANGERS;
	for (unsigned board = 1; may_queue && board < BOARD_COUNT; board++)
		form_offer(draft, session, draft_text(draft, "%c", 't' + board),
		           draft_text(draft, "Quick match: %s", boards[board]->name),
		           ACTION__KIND_QUICK_MATCH, board);
}

/* In the order that line mode shows. The page and the full screen go by groups and roles. */
static void
offer_home(struct draft *draft, const struct session *session)
{
	draft->group = GROUP_ALONE;
	draft_offer_open(draft, "1", "Play the computer", SCREEN_LEVEL);
	draft->group = GROUP_FRIENDS;
	form_offer(draft, session, "2", "Two players, one keyboard", ACTION__KIND_PLAY_KEYBOARD, 0);
	if (session->house->settings->private_server) {
		draft->group = GROUP_ME;
		draft_offer_open(draft, "8", "My record", SCREEN_RECORD);
	} else {
		offer_hosted_home(draft, session);
	}
	draft->group = GROUP_ALONE;
	offer_play_now(draft, "p", "Play now", "classic");
	offer_play_now(draft, "x", "Play Ultimate", "ultimate");
}

const struct screen screen_home = {
	.title = "Noughts: tic-tac-toe",
	.help = "Pick a way to play. Play now and Play Ultimate begin a game against the computer "
		"at once, by the rules that you last used. Ultimate is nine boards in one, and "
		"stays hard.",
	.describe = describe_home,
	.offer = offer_home,
};

static void
offer_level(struct draft *draft, const struct session *session)
{
	static const char *const labels[SKILL_COUNT] = { "Easy", "Medium", "Hard" };

	for (enum skill skill = 0; skill < SKILL_COUNT; skill++)
		form_offer(draft, session, words_digit(skill + 1), labels[skill],
		           ACTION__KIND_PLAY_COMPUTER, skill);
	draft_offer_back(draft);
}

const struct screen screen_level = {
	.title = "Pick a level",
	.help = "Easy plays at random. Medium wins when it can and blocks when it must, but can be "
		"outwitted. Hard never loses a classic game under the usual rules.",
	.name = "level",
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
	if (settings->client_address)
		draft_pair(
			draft, TONE_COMMAND, "In a terminal",
			draft_text(draft, "noughts --join %s %s", code, settings->client_address));
	if (settings->telnet_address)
		draft_pair(draft, TONE_COMMAND, "Over telnet",
		           draft_text(draft, "telnet %s, then \"Join with a code\"",
		                      settings->telnet_address));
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
	draft->view.address = DRAFT_JOIN(draft, "quick=", boards[session->open.board]->name);
	draft_note(draft, TONE_PLAIN, "Players online: %u", session->house->online);
	draft->view.status = draft_text(draft, "Waiting for an opponent on the %s board.",
	                                boards[session->open.board]->name);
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
	.help = "You will play the next person who asks. Quick matches are rated, have a move "
		"clock, and can be watched.",
	.applies = session_has_player,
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
	draft_sheet(draft, "#\tX\tO\tBoard");
	for (size_t i = 0; i < page.count; i++) {
		const struct table_row *row = &page.tables[i]->row;
		Row *line = draft_row(draft, "%zu\t%s\t%s\t%s", i + 1,
		                      encode_name(draft, &row->seats[SIDE_X], true),
		                      encode_name(draft, &row->seats[SIDE_O], true),
		                      boards[row->rules.board]->name);

		line->hotkey = line->cells[0];
	}
	if (page.last_number)
		draft->view.status =
			draft_text(draft, "Page %u of %u.", page.number + 1, page.last_number + 1);
}

static void
offer_tables(struct draft *draft, const struct session *session)
{
	const struct lobby_page page = lobby_page(session);

	for (unsigned i = 0; i < page.count; i++) {
		const struct table_row *row = &page.tables[i]->row;
		const char *label = draft_text(draft, "Watch %s v %s", row->seats[SIDE_X].name,
		                               row->seats[SIDE_O].name);
		Action *action =
			draft_offer(draft, words_digit(i + 1), label, ACTION__KIND_WATCH)->action;

		action->watch = DRAFT_NEW(draft, Watch, WATCH__INIT);
		action->watch->table = (uint64_t)row->id;
	}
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
};

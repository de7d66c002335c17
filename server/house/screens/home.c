/* Home. */
#include <inttypes.h>

#include "server/house/play/lobby.h"
#include "server/house/screens/form.h"
#include "server/house/screens/my_games.h"
#include "server/house/screens/screen.h"
#include "server/house/state/tournament.h"

/* A large count is rounded, so that it seldom changes. */
static unsigned
rounded(unsigned count)
{
	unsigned unit = 1;

	while (count / unit >= 100)
		unit *= 10;
	return (count + unit / 2) / unit * unit;
}

/* Other than this player. */
static unsigned
count_waiting(const struct session *session, unsigned board)
{
	const struct wait *own = session->player ? &session->player->wait : NULL;
	const unsigned count = session->house->waiting[board];

	return count - (count && own && own->is_on && own->board == board);
}

static void
describe_counts(struct draft *draft, const struct session *session)
{
	const unsigned here = rounded(lobby_count_people(session->house));
	const char *waiting = "";

	for (unsigned board = 0; board < BOARD_COUNT; board++) {
		const unsigned count = count_waiting(session, board);

		if (count)
			waiting =
				draft_text(draft, "%s %u %s waiting for a quick match%s%s.",
			                   waiting, count, count == 1 ? "player is" : "players are",
			                   board ? ": " : "", board ? boards[board]->name : "");
	}
	draft->view.status = draft_text(draft, "%s%u %s here.%s", here < 100 ? "" : "About ", here,
	                                here == 1 ? "player is" : "players are", waiting);
}

static struct digest
digest_home(const struct session *session)
{
	uint32_t counts = rounded(lobby_count_people(session->house));

	for (unsigned board = 0; board < BOARD_COUNT; board++)
		counts = digest_mix(counts, count_waiting(session, board));
	return (struct digest){ .detail = counts };
}

static void
describe_home(struct draft *draft, const struct session *session)
{
	const struct house_settings *settings = session->house->settings;
	const struct player *player = session->player;
	const struct tournament *tournament = tournament_of(session->house, player);

	my_games_note_moves(draft, session);
	if (settings->private_server) {
		draft_note(draft, TONE_PLAIN,
		           "To play with others, host a server with \"noughtsd\", or join one with "
		           "\"noughts HOST\".");
		return;
	}
	if (settings->name)
		draft->view.title = lend(settings->name);
	if (settings->message)
		draft_add_note(draft, TONE_NEWS, settings->message);
	if (player && *player->row.name)
		draft_note(draft, TONE_PLAIN, "You are %s #%" PRIu64 ".", player->row.name,
		           tag_of_player(player->row.id));
	if (tournament)
		draft_note(draft, TONE_PLAIN, "You are in %s, and will be taken to your games.",
		           tournament->row.name);
	describe_counts(draft, session);
}

static void
offer_play_now(struct draft *draft, const struct board *board)
{
	Offer *offer =
		draft_offer(draft, board->hotkeys.play, board->play_label, ACTION__KIND_PLAY_NOW);

	offer->role = ROLE_MAIN;
	offer->action->play_now = DRAFT_NEW(draft, PlayNow, PLAY_NOW__INIT);
	offer->action->play_now->board = lend(board->name);
}

static void
offer_hosted_home(struct draft *draft, const struct session *session)
{
	const bool may_queue =
		!session->client.is_bot && !(session->player && session->player->row.bot);

	form_offer(draft, session, "3", "Invite a friend", ACTION__KIND_INVITE, 0);
	form_offer(draft, session, "4", "Join with a code", ACTION__KIND_JOIN, 0);
	draft->group = GROUP_STRANGERS;
	if (may_queue)
		form_offer(draft, session, boards[0]->hotkeys.quick_match, "Quick match",
		           ACTION__KIND_QUICK_MATCH, 0);
	draft_offer_open(draft, "6", "Watch a game", SCREEN_TABLES);
	draft_offer_open(draft, "7", "Leaderboard", SCREEN_LEADERBOARD);
	draft->group = GROUP_ME;
	draft_offer_open(draft, "8", "My record", SCREEN_RECORD);
	form_offer(draft, session, "9", "Sign in with your key", ACTION__KIND_SIGN_IN, 0);
	draft->group = GROUP_STRANGERS;
	for (unsigned board = 1; may_queue && board < BOARD_COUNT; board++)
		form_offer(draft, session, boards[board]->hotkeys.quick_match,
		           draft_text(draft, "Quick match: %s", boards[board]->name),
		           ACTION__KIND_QUICK_MATCH, board);
	draft_offer_open(draft, "w", "Who is here", SCREEN_HERE);
	draft->group = GROUP_FRIENDS;
	draft_offer_open(draft, "t", "Tournaments", SCREEN_TOURNAMENTS);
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
	for (unsigned board = 0; board < BOARD_COUNT; board++)
		offer_play_now(draft, boards[board]);
	draft->group = GROUP_NONE;
	if (my_games_has_any(session))
		draft_offer_open(draft, "m", "My games", SCREEN_MY_GAMES);
}

const struct screen screen_home = {
	.title = "Noughts: tic-tac-toe",
	.help = "Pick a way to play. Play now and Play Ultimate begin a game against the computer "
		"at once, by the rules that you last used. Ultimate is nine boards in one, and "
		"stays hard.",
	.describe = describe_home,
	.offer = offer_home,
	.digest = digest_home,
};

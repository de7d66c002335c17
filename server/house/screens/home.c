/* Home. */
#include <inttypes.h>

#include "server/house/play/lobby.h"
#include "server/house/play/puzzle.h"
#include "server/house/screens/form.h"
#include "server/house/screens/my_games.h"
#include "server/house/screens/puzzle.h"
#include "server/house/screens/screen.h"
#include "server/house/screens/slow.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/session.h"
#include "server/house/state/tournament.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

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
	uint32_t counts = digest_mix(rounded(lobby_count_people(session->house)),
	                             puzzle_today(session->house));

	for (unsigned board = 0; board < BOARD_COUNT; board++)
		counts = digest_mix(counts, count_waiting(session, board));

	return (struct digest){ .matter = digest_mix(slow_count_awaited(session),
		                                     session->house->home_changes),
		                .detail = digest_mix(counts, slow_digest(session)) };
}

static void
describe_home(struct draft *draft, const struct session *session)
{
	const struct house_settings *settings = session->house->settings;
	const struct player *player = session->player;
	const struct tournament *tournament = tournament_of(session->house, player);

	draft->view.caption = lend(settings->name ? settings->name : "Noughts");
	my_games_describe_on_home(draft, session);
	if (player) {
		draft->view.player = DRAFT_NEW(draft, Player, PLAYER__INIT);
		draft->view.player->name = lend(player->row.name);
		draft->view.player->tag = tag_of_player(player->row.id);
	}
	puzzle_describe_on_home(draft, session);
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
		           tag_of_player(player->row.id))
			->slot = SLOT_OMITTED;
	if (tournament)
		draft_note(draft, TONE_PLAIN, "You are in %s, and will be taken to your games.",
		           tournament->row.name);
	describe_counts(draft, session);
}

static Picture *
picture_of(struct draft *draft, unsigned board)
{
	struct game game;

	game_start(&game, board, TIE_DRAW, SIDE_X);
	for (const uint8_t *number = boards[board]->sample; *number; number++)
		game_apply(&game, board_cell(boards[board], *number));
	return encode_picture(draft, &game);
}

static void
offer_play_now(struct draft *draft, const struct session *session, unsigned index)
{
	const struct board *board = boards[index];
	const struct rules_row rules = load_habit(session->house, session->player, index);
	Offer *offer =
		draft_offer(draft, board->hotkeys.play, board->play_label, ACTION__KIND_PLAY_NOW);

	offer->role = ROLE_MAIN;
	offer->action->play_now = DRAFT_NEW(draft, PlayNow, PLAY_NOW__INIT);
	offer->action->play_now->board = lend(board->name);
	offer->detail = DRAFT_JOIN(draft, words_kind(draft, &rules, false),
	                           rules.computer == SIDE_X ? WORDS_DOT "as O" : "");
	offer->picture = picture_of(draft, index);
}

static void
offer_quick_match(struct draft *draft, const struct session *session, unsigned board)
{
	const unsigned waiting = count_waiting(session, board);

	if (session_is_bot(session))
		return;
	form_offer(draft, session, boards[board]->hotkeys.quick_match,
	           board ? DRAFT_JOIN(draft, "Quick match: ", boards[board]->name) : "Quick match",
	           ACTION__KIND_QUICK_MATCH, board);
	draft_last_offer(draft)->slot = board ? SLOT_USUAL : SLOT_TOOL;
	if (waiting)
		draft_last_offer(draft)->detail = draft_text(draft, "%u waiting", waiting);
}

static void
offer_hosted_home(struct draft *draft, const struct session *session)
{
	const unsigned here = rounded(lobby_count_people(session->house));

	form_offer(draft, session, "3", "Invite a friend", ACTION__KIND_INVITE, 0);
	draft_last_offer(draft)->slot = SLOT_TOOL;
	form_offer(draft, session, "4", "Join with a code", ACTION__KIND_JOIN, 0);
	draft->group = GROUP_STRANGERS;
	offer_quick_match(draft, session, 0);
	draft_offer_open(draft, "6", "Watch a game", SCREEN_TABLES);
	draft_offer_open(draft, "7", "Leaderboard", SCREEN_LEADERBOARD);
	draft->group = GROUP_ME;
	draft_offer_open(draft, "8", "My record", SCREEN_RECORD);
	form_offer(draft, session, "9", "Sign in with your key", ACTION__KIND_SIGN_IN, 0);
	draft_last_offer(draft)->caption = lend(session->player ? "" : "Sign in");
	draft->group = GROUP_STRANGERS;
	for (unsigned board = 1; board < BOARD_COUNT; board++)
		offer_quick_match(draft, session, board);
	draft_offer_open(draft, "w", "Who is here", SCREEN_HERE);
	if (here)
		draft_last_offer(draft)->detail =
			draft_text(draft, "%s%u player%s", here < 100 ? "" : "about ", here,
		                   here == 1 ? "" : "s");
	draft->group = GROUP_FRIENDS;
	if (!session_is_bot(session)) {
		form_offer(draft, session, "d", "Play a friend over days",
		           ACTION__KIND_INVITE_OVER_DAYS, 0);
		draft_last_offer(draft)->slot = SLOT_TOOL;
	}
	draft_offer_open(draft, "t", "Tournaments", SCREEN_TOURNAMENTS);
}

/* In the order that line mode shows. The page and the full screen go by groups and roles. */
static void
offer_home(struct draft *draft, const struct session *session)
{
	draft->group = GROUP_ALONE;
	draft_offer_open(draft, "1", "Play the computer", SCREEN_LEVEL);
	draft_last_offer(draft)->detail = lend("choose a level");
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
		offer_play_now(draft, session, board);
	puzzle_offer_on_home(draft, session);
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

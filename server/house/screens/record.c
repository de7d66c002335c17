/* A player's own record. */
#include <inttypes.h>

#include "server/game/ultimate/levels.h"
#include "server/house/screens/form.h"
#include "server/house/screens/leaderboard.h"
#include "server/house/screens/puzzle.h"
#include "server/house/screens/screen.h"
#include "server/house/state/session.h"
#include "server/house/view/words.h"

/* One for each level, and for people, bots and one keyboard. */
enum { MOST_TALLIES = BOARD_COUNT * (SKILL_COUNT + 3) };

static const char *
opponent_text(struct draft *draft, unsigned opponent)
{
	if (opponent < OPPONENT_COMPUTER || opponent == OPPONENT_BOT)
		return opponent == OPPONENT_BOT ? "Bots" : "People";
	return draft_text(draft, NAME_COMPUTER ", %s",
	                  words_level((opponent - OPPONENT_COMPUTER) % SKILL_COUNT));
}

static void
note_computer_rating(struct draft *draft, const struct session *session)
{
	struct computer_rating_row row;
	const char *levels = "";

	if (!store_read_computer_rating(session->house->store, session->player->row.id, &row))
		return;
	for (const enum skill *skill = skill_ladder; *skill != SKILL_RIVAL; skill++)
		levels = draft_text(draft, "%s%s%s %d", levels, *levels ? ", " : "",
		                    words_level(*skill), levels_rating_of(*skill));
	draft_note(draft, TONE_PLAIN, "Your rating against the computer: %d.", row.rating);
	draft_note(draft, TONE_ASIDE, "On that scale: %s.", levels);
}

static void
describe_record(struct draft *draft, const struct session *session)
{
	const struct player *player = session->player;
	struct tally_row rows[MOST_TALLIES];
	const size_t count = player ? store_list_tallies(session->house->store, player->row.id,
	                                                 rows, MOST_TALLIES)
	                            : 0;

	if (player && *player->row.name)
		draft_note(draft, TONE_PLAIN, "%s #%" PRIu64, player->row.name,
		           tag_of_player(player->row.id))
			->slot = SLOT_LEAD;
	for (unsigned board = 0; board < BOARD_COUNT; board++)
		leaderboard_note_rating(draft, session, board);
	if (player)
		note_computer_rating(draft, session);
	puzzle_note_record(draft, session);
	for (const struct tally_row *row = rows; row < rows + count; row++) {
		if (row->opponent ==
		    OPPONENT_KEYBOARD) /* there is no telling which side was theirs */
			continue;
		if (!draft->view.n_sheets)
			draft_sheet(draft, "Against\tBoard\tWins\tDraws\tLosses\tHelped");
		draft_row(draft, "%s\t%s\t%u\t%u\t%u\t%u", opponent_text(draft, row->opponent),
		          boards[row->board % BOARD_COUNT]->name, row->wins, row->draws,
		          row->losses, row->helped);
	}
	if (!draft->view.n_sheets)
		draft_note(draft, TONE_PLAIN,
		           "You have not yet finished a game against the computer or online.");
}

static void
offer_record(struct draft *draft, const struct session *session)
{
	const bool hosted = !session->house->settings->private_server;

	if (session_has_player(session)) {
		draft_offer_open(draft, "1", "Recent games", SCREEN_HISTORY);
		if (hosted)
			draft_offer_open(draft, "2", "Head-to-head", SCREEN_RIVALS);
		form_offer(draft, session, "3", "Change my name", ACTION__KIND_RENAME, 0);
		if (hosted) {
			draft_offer_open(draft, "4", "Show my key", SCREEN_KEY);
			draft_offer_open(draft, "5", "Get a new key", SCREEN_RENEW_KEY);
		}
		draft_offer_open(draft, "6", "Delete me", SCREEN_DELETE);
		if (hosted) {
			draft_offer_open(draft, "7", "Sign out", SCREEN_SIGN_OUT);
			draft_offer_open(draft, "8", "My devices", SCREEN_DEVICES);
		}
	}
	draft_offer_back(draft);
}

const struct screen screen_record = {
	.title = "My record",
	.help = "Your finished games. Helped counts those in which you took a hint. Games on one "
		"keyboard are under Recent games, but count for no one. You can export them all "
		"from the page, or with \"noughts --export\".",
	.name = "record",
	.describe = describe_record,
	.offer = offer_record,
};

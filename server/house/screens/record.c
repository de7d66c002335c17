/* A player's own record. */
#include <inttypes.h>

#include "server/house/screens/form.h"
#include "server/house/screens/leaderboard.h"
#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/state/player.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

enum {
	MOST_RIVALS = 10,
	/* One for each level, and for people, bots and one keyboard. */
	MOST_TALLIES = BOARD_COUNT * (SKILL_COUNT + 3)
};

static const char *
opponent_text(struct draft *draft, unsigned opponent)
{
	if (opponent < OPPONENT_COMPUTER || opponent == OPPONENT_BOT)
		return opponent == OPPONENT_BOT ? "Bots" : "People";
	return draft_text(draft, NAME_COMPUTER ", %s",
	                  words_level((opponent - OPPONENT_COMPUTER) % SKILL_COUNT));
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

static void
describe_rivals(struct draft *draft, const struct session *session)
{
	struct rival_row rows[MOST_RIVALS];
	const size_t count = store_list_rivals(session->house->store, session->player->row.id,
	                                       session->open.list.cursor, rows, MOST_RIVALS);

	if (count)
		draft_sheet(draft, "Against\tWins\tDraws\tLosses");
	else
		draft_note(draft, TONE_PLAIN, "You have not played anyone online yet.");
	for (unsigned i = 0; i < count; i++) {
		const struct rival_row *rival = &rows[i];
		const struct tally_row *tally = &rival->tally;
		Row *row = draft_row(draft, "%s\t%u\t%u\t%u",
		                     rival->rival.player ? encode_name(draft, &rival->rival, true)
		                                         : FORMER_PLAYER,
		                     tally->wins, tally->draws, tally->losses);

		row->card = draft_card(draft, row->cells[0],
		                       draft_text(draft,
		                                  "%u won" WORDS_DOT "%u drawn" WORDS_DOT "%u lost",
		                                  tally->wins, tally->draws, tally->losses),
		                       "");
		if (player_find_present(session->house, rival->rival.player))
			row->hotkey = lend(words_digit((i + 1) % MOST_RIVALS));
	}
}

/* To read the list each second would be dear, so any coming or going counts as a minor change. */
static struct digest
digest_rivals(const struct session *session)
{
	return (struct digest){ .detail = session->house->player_counts[PLAYERS_PRESENT] };
}

static void
offer_rivals(struct draft *draft, const struct session *session)
{
	struct store *store = session->house->store;
	const struct bookmark *open = &session->open;
	struct rival_row rows[MOST_RIVALS + 1] = { 0 };
	const size_t count = store_list_rivals(store, session->player->row.id, open->list.cursor,
	                                       rows, MOST_RIVALS + 1);

	for (unsigned i = 0; i < count && i < MOST_RIVALS; i++) {
		const struct player *rival =
			player_find_present(session->house, rows[i].rival.player);

		if (rival)
			form_offer_challenge(draft, session, words_digit((i + 1) % MOST_RIVALS),
			                     rival);
	}
	paging_offer(draft, SCREEN_RIVALS,
	             (struct paging){ .page = open->list.page,
	                              .has_next = count > MOST_RIVALS,
	                              .next_cursor = rows[MOST_RIVALS - 1].latest,
	                              .previous_cursor = store_rewind_rivals(
					      store, session->player->row.id, open->list.cursor,
					      MOST_RIVALS) });
	draft_offer_back(draft);
}

const struct screen screen_rivals = {
	.title = "Head-to-head",
	.help = "Your results of all time against each opponent, the latest first. Those who are "
		"here can be challenged.",
	.parent = SCREEN_RECORD,
	.applies = session_has_player,
	.name = "rivals",
	.describe = describe_rivals,
	.offer = offer_rivals,
	.digest = digest_rivals,
};

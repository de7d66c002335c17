/* Head-to-head: a player's past opponents, and what can be done about each. */
#include <inttypes.h>

#include "server/house/play/slow.h"
#include "server/house/screens/challenge.h"
#include "server/house/screens/form.h"
#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/state/player.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

enum { MOST_RIVALS = 10 };

/* The digits challenge those who are here, and the letters that are left out have other uses. */
static const char *const row_hotkeys[MOST_RIVALS] = { "a", "c", "d", "e", "f",
	                                              "g", "h", "k", "l", "m" };

static char *
tally_text(struct draft *draft, const struct tally_row *tally)
{
	return draft_text(draft, "%u won" WORDS_DOT "%u drawn" WORDS_DOT "%u lost", tally->wins,
	                  tally->draws, tally->losses);
}

static void
describe_rivals(struct draft *draft, const struct session *session)
{
	struct rival_row rows[MOST_RIVALS];
	const size_t count = store_list_rivals(session->house->store, session->player->row.id,
	                                       session->open.list.cursor, rows, MOST_RIVALS);

	if (!count) {
		draft_note(draft, TONE_PLAIN, "You have not played anyone online yet.");
		return;
	}
	draft_sheet(draft, "Against\tWins\tDraws\tLosses");
	draft->view.status = lend("Pick an opponent to challenge them, even if they are offline.");
	for (unsigned i = 0; i < count; i++) {
		const struct rival_row *rival = &rows[i];
		const struct tally_row *tally = &rival->tally;
		Row *row = draft_row(draft, "%s\t%u\t%u\t%u",
		                     rival->rival.player ? encode_name(draft, &rival->rival, true)
		                                         : FORMER_PLAYER,
		                     tally->wins, tally->draws, tally->losses);

		row->card = draft_card(
			draft, row->cells[0], tally_text(draft, tally),
			player_find_present(session->house, rival->rival.player) ? "here" : "");
		row->hotkey = lend(rival->rival.player ? row_hotkeys[i] : "");
	}
}

/* To read the list each second would be dear, so any coming or going counts as a minor change. */
static struct digest
digest_rivals(const struct session *session)
{
	return (struct digest){ .detail = session->house->player_counts[PLAYERS_PRESENT] +
		                          session->house->player_counts[PLAYERS_SERVING] };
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

		if (!rival)
			continue;
		form_offer_challenge(draft, session, words_digit((i + 1) % MOST_RIVALS), rival);
		draft_last_offer(draft)->slot = SLOT_OMITTED;
	}
	for (unsigned i = 0; i < count && i < MOST_RIVALS; i++) {
		const struct seat_row *rival = &rows[i].rival;

		if (rival->player)
			draft_offer_open(
				draft, row_hotkeys[i],
				DRAFT_JOIN(draft, "More about ", encode_name(draft, rival, true)),
				SCREEN_RIVAL)
				->game = tag_of_player(rival->player);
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
	.help = "Your results of all time against each opponent, the latest first. Pick one to "
		"challenge them to a game over days, or to refuse their challenges. Those who are "
		"here can also be challenged to play now.",
	.parent = SCREEN_RECORD,
	.applies = session_has_player,
	.name = "rivals",
	.describe = describe_rivals,
	.offer = offer_rivals,
	.digest = digest_rivals,
};

static bool
read_rival(const struct session *session, struct rival_row *row)
{
	*row = (struct rival_row){ 0 };
	return session->player && store_read_rival(session->house->store, session->player->row.id,
	                                           session->open.rival, row);
}

static bool
rival_exists(const struct session *session)
{
	struct rival_row row;

	return read_rival(session, &row);
}

/* Two players have one at most, whichever of them sent it. */
static const struct table *
find_challenge(const struct session *session)
{
	const int64_t own = session->player->row.id;
	const struct table *sent = slow_find_challenge(session->house, own, session->open.rival);

	return sent ? sent : slow_find_challenge(session->house, session->open.rival, own);
}

static bool
is_blocked(const struct session *session)
{
	return store_is_blocked(session->house->store, session->player->row.id,
	                        session->open.rival);
}

static void
describe_rival(struct draft *draft, const struct session *session)
{
	const struct table *challenge = find_challenge(session);
	struct rival_row row;

	read_rival(session, &row);
	draft->view.title = DRAFT_JOIN(draft, encode_name(draft, &row.rival, true));
	draft->view.address =
		draft_text(draft, "rival=%" PRIu64, tag_of_player(session->open.rival));
	draft->view.status = draft_text(draft, "You have won %u, drawn %u and lost %u.",
	                                row.tally.wins, row.tally.draws, row.tally.losses);
	if (challenge)
		draft_add_note(draft, TONE_NEWS,
		               challenge->players[SIDE_X] == session->player
		                       ? "Your challenge is waiting for an answer."
		                       : "Their challenge is waiting for your answer.");
	if (is_blocked(session))
		draft_add_note(draft, TONE_PLAIN, "You refuse all of this player's challenges.");
}

static void
offer_rival(struct draft *draft, const struct session *session)
{
	const struct player *present = player_find_present(session->house, session->open.rival);
	const struct table *challenge = find_challenge(session);
	struct rival_row row;

	read_rival(session, &row);
	if (challenge) {
		draft_offer(draft, "1", "Go to the challenge", ACTION__KIND_GO_TO_TABLE)->role =
			ROLE_MAIN;
		DRAFT_DETAILS(draft, go_to_table, OwnTable, OWN_TABLE__INIT)->id =
			(uint64_t)challenge->row.id;
	} else if (!row.rival.bot && !session->player->row.bot) {
		draft_offer(draft, "1", "Challenge to a game over days",
		            ACTION__KIND_CHALLENGE_OVER_DAYS)
			->role = ROLE_MAIN;
		DRAFT_DETAILS(draft, challenge_over_days, Challenge, CHALLENGE__INIT)->tag =
			tag_of_player(session->open.rival);
	}
	if (present) {
		form_offer_challenge(draft, session, "2", present);
		draft_last_offer(draft)->caption = lend("");
		draft_last_offer(draft)->detail = lend("to play now");
	}
	challenge_offer_block(draft, &row.rival, is_blocked(session));
	draft_offer_back(draft);
}

static struct digest
digest_rival(const struct session *session)
{
	const struct table *challenge = find_challenge(session);

	return (struct digest){ .matter =
		                        digest_mix(player_find_present(session->house,
		                                                       session->open.rival) != NULL,
		                                   challenge ? challenge->row.id : 0) };
}

const struct screen screen_rival = {
	.title = "Opponent",
	.help = "A challenge to a game over days waits for a week, whether or not they are here. "
		"Until it is accepted you can change its board and clock.",
	.parent = SCREEN_RIVALS,
	.applies = rival_exists,
	.describe = describe_rival,
	.offer = offer_rival,
	.digest = digest_rival,
};

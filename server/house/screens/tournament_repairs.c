/* The lists from which a host puts things right: the entrants, and the games that were missed. */
#include "server/house/play/tournament_results.h"
#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/screens/tournament.h"
#include "server/house/screens/tournament_hosting.h"
#include "server/house/state/clock.h"
#include "server/house/state/load.h"
#include "server/house/state/table.h"
#include "server/house/view/encode.h"
#include "server/house/view/tournament_status.h"
#include "server/house/view/words.h"

enum { PAGE_SIZE = 9 };

/* One page of the numbers of some entrants, or of some matches. */
struct page {
	struct paging paging;
	unsigned numbers[PAGE_SIZE];
	size_t count;
};

/* Of the numbers below `end`, lists those that are `wanted`. */
static struct page
find_page(const struct session *session, unsigned end,
          bool (*wanted)(const struct tournament *tournament, unsigned number))
{
	const struct tournament *tournament = load_tournament_in_view(session);
	struct page page = { 0 };
	size_t total = 0;

	for (unsigned i = 0; i < end; i++)
		total += wanted(tournament, i);
	page.paging = paging_find(session, total, PAGE_SIZE);
	for (unsigned i = 0, place = 0; i < end && page.count < PAGE_SIZE; i++)
		if (wanted(tournament, i) && place++ >= page.paging.page * PAGE_SIZE)
			page.numbers[page.count++] = i;
	return page;
}

static bool
is_hosting(const struct session *session)
{
	const struct tournament *tournament = load_tournament_in_view(session);

	return tournament_is_hosted_by(tournament, session->player) &&
	       !tournament_is_over(tournament) &&
	       (!session->table || session->table->row.tournament);
}

/* A host who plays may be here while their own clock runs. */
static void
describe_either(struct draft *draft, const struct session *session)
{
	tournament_encode(draft, session, load_tournament_in_view(session));
	if (session->table && table_is_move_of(session->table, session->player))
		draft_countdown(draft, TONE_WARNING, "It is your move. Time left:",
		                clock_left(session->house, session->table))
			->slot = SLOT_LEAD;
}

/* Each entrant has two numbers here, so that those who were removed can come after the rest. */
static bool
is_listed(const struct tournament *tournament, unsigned number)
{
	const struct entrant_row *entrant =
		tournament_entrant(tournament, number % tournament->entrant_count);

	if (number >= tournament->entrant_count)
		return hosting_may_readmit(tournament, entrant);
	return entrant_is_ranked(entrant) && !entrant_is_removed(entrant) && entrant->who.player;
}

static struct page
find_entrants(const struct session *session, const struct entrant_row *entrants[PAGE_SIZE])
{
	const struct tournament *tournament = load_tournament_in_view(session);
	const struct page page = find_page(session, 2U * tournament->entrant_count, is_listed);

	for (size_t i = 0; i < page.count; i++)
		entrants[i] =
			tournament_entrant(tournament, page.numbers[i] % tournament->entrant_count);
	return page;
}

static void
describe_entrants(struct draft *draft, const struct session *session)
{
	const struct entrant_row *entrants[PAGE_SIZE];
	const size_t count = find_entrants(session, entrants).count;

	describe_either(draft, session);
	if (count)
		draft_sheet(draft, "#\tEntrant");
	else
		draft_add_note(draft, TONE_PLAIN, "There is no one to remove.");
	for (size_t i = 0; i < count; i++) {
		const char *name = encode_name(draft, &entrants[i]->who, true);
		const bool is_removed = entrant_is_removed(entrants[i]);
		const bool is_offline = hosting_is_offline(session->house, entrants[i]);
		Row *row = draft_row(draft, "%zu\t%s%s", i + 1, name,
		                     is_removed   ? " (removed; pick to let back in)"
		                     : is_offline ? " (not connected)"
		                                  : "");

		row->hotkey = row->cells[0];
		row->card = draft_card(draft, name,
		                       is_removed   ? "removed"
		                       : is_offline ? "not connected"
		                                    : "",
		                       "");
	}
}

static void
offer_removal(struct draft *draft, const char *hotkey, const struct tournament *tournament,
              const struct entrant_row *entrant)
{
	const char *name = encode_name(draft, &entrant->who, true);
	Offer *offer = draft_offer(draft, hotkey, DRAFT_JOIN(draft, "Remove ", name),
	                           ACTION__KIND_REMOVE_ENTRANT);

	offer->role = ROLE_GRAVE;
	offer->caption = lend("Remove");
	offer->alias = DRAFT_JOIN(draft, "Remove ", entrant->who.name);
	offer->caution =
		DRAFT_JOIN(draft, offer->label,
	                   tournament_takes_entrants(tournament)
	                           ? "?"
	                           : " for good? They lose any games that they have left.");
	DRAFT_DETAILS(draft, remove_entrant, Entrant, ENTRANT__INIT)->tag =
		tag_of_player(entrant->who.player);
}

static void
offer_entrants(struct draft *draft, const struct session *session)
{
	const struct entrant_row *entrants[PAGE_SIZE];
	const struct page page = find_entrants(session, entrants);

	for (unsigned i = 0; i < page.count; i++) {
		if (!entrant_is_removed(entrants[i])) {
			offer_removal(draft, words_digit(i + 1), load_tournament_in_view(session),
			              entrants[i]);
			continue;
		}
		hosting_offer_readmission(draft, words_digit(i + 1), entrants[i], true);
		draft_last_offer(draft)->caption = lend("Let back in");
	}
	paging_offer(draft, SCREEN_ENTRANTS, page.paging);
	draft_offer_back(draft);
}

static struct digest
digest_entrants(const struct session *session)
{
	struct digest digest = tournament_digest(session);

	digest.detail =
		digest_mix(digest.detail,
	                   hosting_count_offline(session->house, load_tournament_in_view(session)));
	return digest;
}

const struct screen screen_entrants = {
	.title = "Remove an entrant",
	.help = "Someone who is removed loses the games that they have left, and cannot enter "
		"again. "
		"You can let them back in before the start, or at any time in an arena.",
	.parent = SCREEN_TOURNAMENT,
	.place = OPEN_ANYWHERE,
	.name = "entrants",
	.is_of_tournament = true,
	.applies = is_hosting,
	.describe = describe_entrants,
	.offer = offer_entrants,
	.digest = digest_entrants,
};

static bool
has_game_to_give(const struct tournament *tournament, unsigned number)
{
	return results_to_give_back(tournament, &tournament->schedule.matches[number]);
}

static struct page
find_matches(const struct session *session)
{
	return find_page(session, load_tournament_in_view(session)->schedule.count,
	                 has_game_to_give);
}

static const char *
name_match(struct draft *draft, const struct tournament *tournament, const struct match *match)
{
	return DRAFT_JOIN(draft, tournament_entrant_name(draft, tournament, match->sides[0], false),
	                  " v ",
	                  tournament_entrant_name(draft, tournament, match->sides[1], false));
}

static void
describe_missed_games(struct draft *draft, const struct session *session)
{
	const struct tournament *tournament = load_tournament_in_view(session);
	const struct page page = find_matches(session);

	describe_either(draft, session);
	draft_add_note(draft, TONE_PLAIN,
	               page.count ? "Each pick gives one game back to its two players."
	                          : "No missed game is left to give back.");
	if (page.count)
		draft_sheet(draft, "#\tMatch\tMissed");
	for (size_t i = 0; i < page.count; i++) {
		const struct match *match = &tournament->schedule.matches[page.numbers[i]];
		const char *by =
			match->missed[0] && match->missed[1]
				? "both"
				: tournament_entrant_name(draft, tournament,
		                                          match->sides[!match->missed[0]], false);
		Row *row = draft_row(draft, "%zu\t%s\t%s, by %s", i + 1,
		                     name_match(draft, tournament, match),
		                     words_count(draft,
		                                 (unsigned)__builtin_popcount(
							 results_to_give_back(tournament, match)),
		                                 "game"),
		                     by);

		row->hotkey = row->cells[0];
		row->card = draft_card(draft, row->cells[1],
		                       DRAFT_JOIN(draft, "Missed: ", row->cells[2]), "");
	}
}

static void
offer_missed_games(struct draft *draft, const struct session *session)
{
	const struct tournament *tournament = load_tournament_in_view(session);
	const struct page page = find_matches(session);

	for (unsigned i = 0; i < page.count; i++) {
		const struct match *match = &tournament->schedule.matches[page.numbers[i]];
		const char *name = name_match(draft, tournament, match);
		Offer *offer =
			draft_offer(draft, words_digit(i + 1),
		                    DRAFT_JOIN(draft, "Give back ", name), ACTION__KIND_GIVE_BACK);
		MissedGame *missed = DRAFT_DETAILS(draft, give_back, MissedGame, MISSED_GAME__INIT);

		offer->caption = lend("Give back");
		offer->caution =
			DRAFT_JOIN(draft, "Have a game of ", name,
		                   " played after all? Any point that it gave is taken away.");
		missed->match = page.numbers[i];
		missed->game = (uint32_t)__builtin_ctz(results_to_give_back(tournament, match));
	}
	paging_offer(draft, SCREEN_MISSED_GAMES, page.paging);
	draft_offer_back(draft);
}

const struct screen screen_missed_games = {
	.title = "Play a missed game",
	.help = "A game that you give back leaves the scores, and begins by itself when both of "
		"its "
		"players are free. This is for a round robin, while it runs.",
	.parent = SCREEN_TOURNAMENT,
	.place = OPEN_ANYWHERE,
	.name = "missed-games",
	.is_of_tournament = true,
	.applies = is_hosting,
	.describe = describe_missed_games,
	.offer = offer_missed_games,
	.digest = tournament_digest,
};

/* A tournament's standings, matches and games. */
#include "server/house/screens/paging.h"
#include "server/house/screens/replay_steps.h"
#include "server/house/screens/screen.h"
#include "server/house/screens/tournament.h"
#include "server/house/state/load.h"
#include "server/house/view/encode.h"
#include "server/house/view/tournament_matches.h"
#include "server/house/view/tournament_standings.h"
#include "server/house/view/tournament_status.h"
#include "server/house/view/words.h"

enum { PAGE_SIZE = 16, GAMES_ON_A_PAGE = 9 };

static void
describe_standings(struct draft *draft, const struct session *session)
{
	struct tournament *tournament = tournament_describe(draft, session);
	const struct paging paging = paging_find(session, tournament->row.field, PAGE_SIZE);

	draft->view.title = DRAFT_JOIN(draft, "Standings: ", tournament->row.name);
	tournament_note_place(draft, session, tournament, SLOT_LEAD);
	if (tournament_is_over(tournament) && !paging.page)
		tournament_note_ties(draft, tournament, SLOT_USUAL);
	if (tournament->row.field)
		tournament_sheet_leaders(draft, session, tournament,
		                         (size_t)paging.page * PAGE_SIZE, PAGE_SIZE, true);
}

static void
offer_standings(struct draft *draft, const struct session *session)
{
	paging_offer(draft, SCREEN_STANDINGS,
	             paging_find(session, load_tournament_in_view(session)->row.field, PAGE_SIZE));
	draft_offer_back(draft);
}

static bool
is_away_from_other_tables(const struct session *session)
{
	return !session->table || session->table->row.tournament;
}

const struct screen screen_standings = {
	.title = "Standings",
	.help = "A win is 1 and a draw is a half. In a round robin, ties go head to head, by the "
		"games "
		"between those who are level, and again for any who still are. Where that tells no "
		"one "
		"apart, they go by Sonneborn-Berger (SB), which weighs each result by the "
		"opponent's "
		"points. A knock-out goes by the round reached. Those who were removed, and then "
		"those "
		"who did not play, come last. The page, or \"noughts --export --watch CODE\", "
		"exports this list.",
	.parent = SCREEN_TOURNAMENT,
	.other_parent = SCREEN_PROJECTOR,
	.place = OPEN_ANYWHERE,
	.name = "standings",
	.is_of_tournament = true,
	.applies = is_away_from_other_tables,
	.only_looks = true,
	.describe = describe_standings,
	.offer = offer_standings,
	.digest = tournament_digest,
};

static void
describe_matches(struct draft *draft, const struct session *session)
{
	const struct tournament *tournament = tournament_describe(draft, session);
	const struct paging paging = paging_find(session, tournament->schedule.count, PAGE_SIZE);
	const size_t first = (size_t)paging.page * PAGE_SIZE;

	draft->view.title = DRAFT_JOIN(draft, "Matches: ", tournament->row.name);
	tournament_sheet_matches(draft, "Round");
	for (size_t i = first; i < first + PAGE_SIZE && i < tournament->schedule.count; i++) {
		const struct match *match = &tournament->schedule.matches[i];

		tournament_row_of_match(draft, session, tournament, match,
		                        draft_text(draft, "%u", match->round + 1));
	}
}

static void
offer_matches(struct draft *draft, const struct session *session)
{
	paging_offer(
		draft, SCREEN_MATCHES,
		paging_find(session, load_tournament_in_view(session)->schedule.count, PAGE_SIZE));
	draft_offer_back(draft);
}

const struct screen screen_matches = {
	.title = "Matches",
	.help = "The two take turns to start. A level knock-out match goes to at most three games "
		"of sudden death, and then to a lot.",
	.parent = SCREEN_TOURNAMENT,
	.name = "matches",
	.is_of_tournament = true,
	.describe = describe_matches,
	.offer = offer_matches,
	.digest = tournament_digest,
};

static const char *
result_of(struct draft *draft, const struct game_row *row, const char *const names[2])
{
	const enum side winner = result_winner(row->result.result);

	if (winner == SIDE_NONE)
		return row->result.result == RESULT_DRAW ? "draw" : "both lost";
	if (ending_is_fault(row->result.ending))
		return DRAFT_JOIN(draft, names[winner],
		                  " won (opponent: ", record_ending(row->result.ending), ")");
	return DRAFT_JOIN(draft, names[winner], " won");
}

static void
add_game(struct draft *draft, const struct tournament *tournament, const struct game_row *row,
         const struct game *game, size_t place)
{
	const bool are_alike = name_alike(row->seats[SIDE_X].name, row->seats[SIDE_O].name);
	const char *const names[2] = { encode_name(draft, &row->seats[SIDE_X], are_alike),
		                       encode_name(draft, &row->seats[SIDE_O], are_alike) };
	const char *round =
		row->match < tournament->schedule.count
			? tournament_round_name(draft, tournament,
	                                        tournament->schedule.matches[row->match].round)
			: "";
	Row *line = draft_row(draft, "%zu\t%s v %s\t%s%s%s", place, names[SIDE_X], names[SIDE_O],
	                      result_of(draft, row, names), *round ? "\t" : "", round);

	line->hotkey = line->cells[0];
	line->card =
		draft_card(draft, line->cells[1],
	                   DRAFT_JOIN(draft, round, *round ? WORDS_DOT : "", line->cells[2]), "");
	line->card->picture = encode_picture(draft, game);
}

static void
describe_games(struct draft *draft, const struct session *session)
{
	const struct tournament *tournament = tournament_describe(draft, session);
	int64_t ids[GAMES_ON_A_PAGE];
	const size_t count =
		store_list_tournament_games(session->house->store, tournament->row.id,
	                                    session->open.list.cursor, ids, GAMES_ON_A_PAGE);

	draft->view.title = DRAFT_JOIN(draft, "Games: ", tournament->row.name);
	if (tournament->row.has_old_ranking)
		draft_add_note(draft, TONE_PLAIN,
		               "It began before this server kept such lists. Its earlier games are "
		               "under each player's Recent games.");
	else if (!count)
		draft_add_note(draft, TONE_PLAIN, "No game of it has been played to an end.");
	if (count)
		draft_sheet(draft, tournament->schedule.count ? "#\tGame\tResult\tRound"
		                                              : "#\tGame\tResult");
	for (size_t i = 0; i < count; i++) {
		struct game game;
		const struct game_row *row = steps_read_game(draft, session, ids[i], &game);

		if (row)
			add_game(draft, tournament, row, &game, i + 1);
	}
}

static void
offer_games(struct draft *draft, const struct session *session)
{
	struct store *store = session->house->store;
	const int64_t cursor = session->open.list.cursor;
	int64_t ids[GAMES_ON_A_PAGE + 1] = { 0 };
	const size_t count =
		store_list_tournament_games(store, session->tournament, cursor, ids, COUNT_OF(ids));

	for (unsigned i = 0; i < count && i < GAMES_ON_A_PAGE; i++)
		draft_offer_open(draft, words_digit(i + 1),
		                 draft_text(draft, "Replay game %u", i + 1), SCREEN_REPLAY)
			->game = (uint64_t)ids[i];
	paging_offer(
		draft, SCREEN_TOURNAMENT_GAMES,
		(struct paging){ .page = session->open.list.page,
	                         .has_next = count > GAMES_ON_A_PAGE,
	                         .next_cursor = ids[GAMES_ON_A_PAGE - 1],
	                         .previous_cursor = store_rewind_tournament_games(
					 store, session->tournament, cursor, GAMES_ON_A_PAGE) });
	draft_offer_back(draft);
}

const struct screen screen_tournament_games = {
	.title = "Games",
	.help = "These are the games that were played, the newest first. One that was missed has "
		"no "
		"replay. The page, or \"noughts --export --games --watch CODE\", exports this "
		"list.",
	.parent = SCREEN_TOURNAMENT,
	.name = "tournament-games",
	.is_of_tournament = true,
	.only_looks = true,
	.describe = describe_games,
	.offer = offer_games,
	.digest = tournament_digest,
};

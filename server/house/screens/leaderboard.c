#include "server/house/screens/leaderboard.h"

#include <inttypes.h>

#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

enum { PAGE_SIZE = 10 };

void
leaderboard_note_rating(struct draft *draft, const struct session *session, unsigned board)
{
	struct rating_row rating;

	if (session->player &&
	    store_read_rating(session->house->store, session->player->row.id, board, &rating))
		draft_note(draft, TONE_PLAIN, "Your %s rating: %.0f%s.", boards[board]->name,
		           rating.rating, rating.provisional ? " (provisional)" : "");
}

/* From 1, or 0 for someone who is not on the list. */
static int64_t
find_place(const struct session *session)
{
	return session->player ? store_find_place(session->house->store, session->open.list.board,
	                                          session->player->row.id)
	                       : 0;
}

static void
note_place(struct draft *draft, const struct session *session, int64_t total)
{
	const int64_t place = find_place(session);

	leaderboard_note_rating(draft, session, session->open.list.board);
	if (place)
		draft_note(draft, TONE_PLAIN, "You are %s of %" PRId64 ".",
		           words_ordinal(draft, place), total);
}

static struct paging
find_page(const struct session *session, int64_t total)
{
	struct paging paging = paging_find(session, (size_t)total, PAGE_SIZE);

	paging.board = boards[session->open.list.board]->name;
	return paging;
}

static void
describe_leaderboard(struct draft *draft, const struct session *session)
{
	const int64_t total = store_count_leaders(session->house->store, session->open.list.board);
	const struct paging paging = find_page(session, total);
	const int64_t skip = (int64_t)paging.page * PAGE_SIZE;
	struct leader_row rows[PAGE_SIZE];
	const size_t count = store_list_leaders(session->house->store, session->open.list.board,
	                                        skip, rows, PAGE_SIZE);

	draft->view.title = draft_text(draft, "Leaderboard: %s", paging.board);
	draft->view.address = paging.page ? draft_text(draft, "leaderboard=%s&page=%u",
	                                               paging.board, paging.page + 1)
	                                  : DRAFT_JOIN(draft, "leaderboard=", paging.board);
	if (!count) {
		draft_note(draft, TONE_PLAIN,
		           "No one is rated yet. Ratings come from quick matches and rated "
		           "tournaments.");
		return;
	}
	note_place(draft, session, total);
	draft_sheet(draft, "#\tPlayer\tRating\tGames");
	for (size_t i = 0; i < count; i++) {
		const struct rating_row *rating = &rows[i].rating;
		Row *row = draft_row(draft, "%" PRId64 "\t%s\t%.0f%s\t%u", skip + (int64_t)i + 1,
		                     encode_name(draft, &rows[i].leader, true), rating->rating,
		                     rating->provisional ? "?" : "", rating->games);

		row->yours = session->player && session->player->row.id == rows[i].leader.player;
	}
	if (rows[count - 1].rating.provisional)
		draft->view.status = lend("A rating with ? is provisional.");
}

static struct digest
digest_leaderboard(const struct session *session)
{
	return (struct digest){ .matter = session->house->leaderboard_changes };
}

static void
offer_own_page(struct draft *draft, const struct session *session, const struct paging *paging)
{
	const int64_t place = find_place(session);
	const uint32_t page = (uint32_t)((place - 1) / PAGE_SIZE);

	if (!place || page == paging->page)
		return;

	Open *open = draft_offer_open(draft, "m", "Find me", SCREEN_LEADERBOARD);

	open->page = page;
	open->board = lend(paging->board);
	draft_last_offer(draft)->slot = SLOT_TOOL;
}

static void
offer_leaderboard(struct draft *draft, const struct session *session)
{
	const struct paging paging = find_page(
		session, store_count_leaders(session->house->store, session->open.list.board));

	for (unsigned board = 0; board < BOARD_COUNT; board++) {
		const char *name = boards[board]->name;

		draft_offer_open(draft, words_digit(board + 1),
		                 draft_text(draft, "Board: %s", name), SCREEN_LEADERBOARD)
			->board = lend(name);
		draft_last_offer(draft)->slot = SLOT_LEAD;
		draft_last_offer(draft)->caption = lend(name);
		draft_last_offer(draft)->current = board == session->open.list.board;
		draft_dim_unless(draft, board != session->open.list.board);
	}
	paging_offer(draft, SCREEN_LEADERBOARD, paging);
	offer_own_page(draft, session, &paging);
	draft_offer_back(draft);
}

const struct screen screen_leaderboard = {
	.title = "Leaderboard",
	.help = "Glicko-2 ratings, from quick matches and rated tournaments. A rating is "
		"provisional, and ranks "
		"below the settled ones, until enough games back it up, and again after a long "
		"rest. Only ten games a day between the same two players are rated.",
	.describe = describe_leaderboard,
	.offer = offer_leaderboard,
	.digest = digest_leaderboard,
};

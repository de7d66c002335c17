/* Who is here. */
#include <inttypes.h>

#include "server/house/play/lobby.h"
#include "server/house/screens/form.h"
#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/state/player.h"
#include "server/house/state/rating.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

enum { PAGE_SIZE = 9 };

struct here_page {
	struct paging paging;
	size_t count;
	const struct player *players[PAGE_SIZE];
};

static struct here_page
find_page(const struct session *viewer)
{
	struct here_page page = { .paging = paging_find(
					  viewer, viewer->house->player_counts[PLAYERS_PRESENT],
					  PAGE_SIZE) };
	const struct player *player = TAILQ_FIRST(&viewer->house->player_lists[PLAYERS_PRESENT]);

	for (size_t skip = (size_t)page.paging.page * PAGE_SIZE; skip; skip--)
		player = TAILQ_NEXT(player, among[PLAYERS_PRESENT]);
	/* This pass may be about to take some of them off the list. */
	for (size_t i = 0; player && i < PAGE_SIZE;
	     i++, player = TAILQ_NEXT(player, among[PLAYERS_PRESENT]))
		if (player_find_window(player) && !player->row.hidden)
			page.players[page.count++] = player;
	return page;
}

/* An opponent is named only if anyone may watch, and they too are on the list. */
static const char *
activity_text(struct draft *draft, const struct house *house, const struct player *player)
{
	const struct table *table = player->live_table;
	const enum activity activity = activity_of(house, player);
	const struct player *other =
		activity == ACTIVITY_GAME && table && table->row.rules.watchable
			? table->players[side_other(table_side_of(table, player))]
			: NULL;

	return other && !other->row.hidden ? DRAFT_JOIN(draft, "playing ", other->row.name)
	                                   : activity_names[activity];
}

/* On the board that they have played most. Returns NULL if they have none. */
static const char *
rating_text(struct draft *draft, const struct house *house, const struct player *player)
{
	const char *text = NULL;
	uint32_t most_games = 0;

	for (unsigned board = 0; board < BOARD_COUNT; board++) {
		struct rating_row row;

		if (!store_read_rating(house->store, player->row.id, board, &row) ||
		    row.games <= most_games)
			continue;
		most_games = row.games;
		text = draft_text(draft, "%.0f%s%s%s", row.rating, row.provisional ? "?" : "",
		                  board ? " " : "", board ? boards[board]->name : "");
	}
	return text;
}

static void
describe_here(struct draft *draft, const struct session *viewer)
{
	const struct here_page page = find_page(viewer);

	if (page.count)
		draft_sheet(draft, "#\tPlayer\tRating\tNow");
	else
		draft_add_note(draft, TONE_PLAIN,
		               "No one who has a name is here just now. This list keeps itself up "
		               "to date.");
	for (size_t i = 0; i < page.count; i++) {
		const struct player *player = page.players[i];
		const bool is_viewer = player == viewer->player;
		const char *rating = rating_text(draft, viewer->house, player);
		Row *row = draft_row(draft, "%s\t%s #%" PRIu64 "%s\t%s\t%s",
		                     is_viewer ? "" : words_digit((unsigned)i + 1),
		                     player->row.name, tag_of_player(player->row.id),
		                     player->row.bot ? " [bot]" : "", rating ? rating : "none",
		                     activity_text(draft, viewer->house, player));

		row->hotkey = row->cells[0];
		row->yours = is_viewer;
		row->card = draft_card(draft, row->cells[1],
		                       DRAFT_JOIN(draft, row->cells[3], rating ? WORDS_DOT : "",
		                                  rating ? rating : ""),
		                       is_viewer ? "you" : "");
	}
}

static void
offer_privacy(struct draft *draft, const char *hotkey, const char *label, bool hidden,
              bool refuses_challenges)
{
	draft_offer(draft, hotkey, label, ACTION__KIND_SET_PRIVACY);

	Privacy *privacy = DRAFT_DETAILS(draft, set_privacy, Privacy, PRIVACY__INIT);

	privacy->hidden = hidden;
	privacy->refuses_challenges = refuses_challenges;
}

static void
offer_here(struct draft *draft, const struct session *viewer)
{
	const struct here_page page = find_page(viewer);
	const struct player_row *own = viewer->player ? &viewer->player->row : NULL;

	for (unsigned i = 0; i < page.count; i++)
		if (page.players[i] != viewer->player)
			form_offer_challenge(draft, viewer, words_digit(i + 1), page.players[i]);
	paging_offer(draft, SCREEN_HERE, page.paging);
	if (own) {
		offer_privacy(draft, "r",
		              own->refuses_challenges ? "Take challenges" : "Refuse all challenges",
		              own->hidden, !own->refuses_challenges);
		offer_privacy(draft, "h",
		              own->hidden ? "Show me on the list" : "Keep me off the list",
		              !own->hidden, own->refuses_challenges);
	}
	if (own && store_is_blocked(viewer->house->store, own->id, 0))
		draft_offer(draft, "f", "Forgive those I refused", ACTION__KIND_FORGIVE);
	draft_offer_back(draft);
}

static struct digest
digest_here(const struct session *viewer)
{
	const struct here_page page = find_page(viewer);
	struct digest digest = { .matter = page.paging.has_next,
		                 .detail = viewer->house->leaderboard_changes };

	for (size_t i = 0; i < page.count; i++) {
		digest.matter = digest_mix(digest.matter, page.players[i]->row.id);
		digest.detail =
			digest_mix(digest.detail, activity_of(viewer->house, page.players[i]));
	}
	return digest;
}

const struct screen screen_here = {
	.title = "Who is here",
	.help = "A challenge opens an unrated table, as an invite does. It never interrupts a "
		"game, and lapses after a minute. Each rating is from the board that its player "
		"has played most. If you keep off the list, no one can challenge you, even to a "
		"game over days.",
	.name = "here",
	.needs_others = true,
	.describe = describe_here,
	.offer = offer_here,
	.digest = digest_here,
};

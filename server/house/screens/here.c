/* Who is here. */
#include <inttypes.h>

#include "server/house/play/lobby.h"
#include "server/house/screens/form.h"
#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/state/rating.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

enum { PAGE_SIZE = 9 };

struct here_page {
	struct paging paging;
	size_t count;
	const struct session *sessions[PAGE_SIZE];
};

static struct here_page
find_page(const struct session *viewer)
{
	struct here_page page = { .paging = paging_find(viewer,
		                                        viewer->house->list_sizes[SESSIONS_PRESENT],
		                                        PAGE_SIZE) };
	const struct session *session = session_list_first(viewer->house, SESSIONS_PRESENT);

	for (size_t skip = (size_t)page.paging.page * PAGE_SIZE; skip; skip--)
		session = session_list_next(session, SESSIONS_PRESENT);
	for (size_t i = 0; session && i < PAGE_SIZE;
	     i++, session = session_list_next(session, SESSIONS_PRESENT))
		if (session->player &&
		    !session->player->row
		             .hidden) /* or this pass is about to take it off the list */
			page.sessions[page.count++] = session;
	return page;
}

/* An opponent is named only if anyone may watch, and they too are on the list. */
static const char *
activity_text(struct draft *draft, const struct session *session)
{
	const struct table *table = session->player->table;
	const enum activity activity = activity_of(session);
	const struct player *other =
		activity == ACTIVITY_GAME && table->row.rules.watchable
			? table->players[side_other(table_side_of(table, session->player))]
			: NULL;

	return other && !other->row.hidden ? DRAFT_JOIN(draft, "playing ", other->row.name)
	                                   : activity_names[activity];
}

/* On the board that they have played most. */
static const char *
rating_text(struct draft *draft, const struct session *session)
{
	const char *text = "none";
	uint32_t most_games = 0;

	for (unsigned board = 0; board < BOARD_COUNT; board++) {
		struct rating_row row;

		if (!store_read_rating(session->house->store, session->player->row.id, board,
		                       &row) ||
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
		const struct session *session = page.sessions[i];
		const struct player_row *player = &session->player->row;
		Row *row = draft_row(draft, "%s\t%s #%" PRIu64 "%s\t%s\t%s",
		                     session == viewer ? "" : words_digit((unsigned)i + 1),
		                     player->name, tag_of_player(player->id),
		                     player->bot ? " [bot]" : "", rating_text(draft, session),
		                     activity_text(draft, session));

		row->hotkey = row->cells[0];
		row->yours = session == viewer;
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
		if (page.sessions[i] != viewer)
			form_offer_challenge(draft, viewer, words_digit(i + 1),
			                     page.sessions[i]->player);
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
		digest.matter = digest_mix(digest.matter, page.sessions[i]->player->row.id);
		digest.detail = digest_mix(digest.detail, activity_of(page.sessions[i]));
	}
	return digest;
}

const struct screen screen_here = {
	.title = "Who is here",
	.help = "A challenge opens an unrated table, as an invite does. It never interrupts a "
		"game, and lapses after a minute. Each rating is from the board that its player "
		"has played most. If you keep off the list, no one can challenge you.",
	.name = "here",
	.needs_others = true,
	.describe = describe_here,
	.offer = offer_here,
	.digest = digest_here,
};

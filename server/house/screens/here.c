/* Who is here. */
#include <inttypes.h>

#include "server/house/play/lobby.h"
#include "server/house/play/service.h"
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

/* Those who are here, or the bots that are serving, on one page. */
struct here_list {
	size_t count;
	const struct player *players[PAGE_SIZE];
};

static struct paging
find_paging(const struct session *viewer)
{
	const unsigned *counts = viewer->house->player_counts;

	return paging_find(viewer,
	                   counts[PLAYERS_PRESENT] > counts[PLAYERS_SERVING]
	                           ? counts[PLAYERS_PRESENT]
	                           : counts[PLAYERS_SERVING],
	                   PAGE_SIZE);
}

static struct here_list
find_list(const struct session *viewer, enum player_list which)
{
	const size_t first = (size_t)find_paging(viewer).page * PAGE_SIZE;
	struct here_list list = { 0 };
	const struct player *player = TAILQ_FIRST(&viewer->house->player_lists[which]);

	/* This pass may be about to take some of them off the list. */
	for (size_t i = 0; player && i < first + PAGE_SIZE;
	     i++, player = TAILQ_NEXT(player, among[which]))
		if (i >= first && player_find_window(player) && !player->row.hidden &&
		    (which == PLAYERS_PRESENT || service_of(player)))
			list.players[list.count++] = player;
	return list;
}

static const char *
hotkey_of(enum player_list which, size_t place)
{
	static const char *const letters[PAGE_SIZE] = {
		"a", "c", "d", "e", "g", "k", "m", "s", "t"
	};

	return which == PLAYERS_SERVING ? letters[place] : words_digit((unsigned)place + 1);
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

/* `figures` are the columns between the name and the activity, and `detail` says the same on a
 * card. */
static void
add_row(struct draft *draft, const struct session *viewer, const struct player *player,
        const char *hotkey, const char *figures, const char *detail)
{
	const bool is_viewer = player == viewer->player;
	const char *activity = activity_text(draft, viewer->house, player);
	Row *row = draft_row(draft, "%s\t%s #%" PRIu64 "%s\t%s\t%s", is_viewer ? "" : hotkey,
	                     player->row.name, tag_of_player(player->row.id),
	                     player->row.bot ? " [bot]" : "", figures, activity);

	row->hotkey = row->cells[0];
	row->yours = is_viewer;
	row->card = draft_card(draft, row->cells[1],
	                       DRAFT_JOIN(draft, activity, *detail ? WORDS_DOT : "", detail),
	                       is_viewer ? "you" : "");
}

static void
add_bot(struct draft *draft, const struct session *viewer, const struct player *bot,
        const char *hotkey)
{
	const struct service *service = service_of(bot);
	const struct tally_row record = store_read_tally(viewer->house->store, bot->row.id,
	                                                 service->board, OPPONENT_PERSON);
	const char *rules =
		DRAFT_JOIN(draft, boards[service->board]->name, service->tie_rule ? ", " : "",
	                   service->tie_rule ? words_tie_rule(service->tie_rule) : "");

	add_row(draft, viewer, bot, hotkey,
	        draft_text(draft, "%s\t%u-%u-%u", rules, record.wins, record.draws, record.losses),
	        draft_text(draft, "%s\nAgainst people:\n%u won, %u drawn, %u lost", rules,
	                   record.wins, record.draws, record.losses));
}

static void
describe_here(struct draft *draft, const struct session *viewer)
{
	const struct here_list people = find_list(viewer, PLAYERS_PRESENT);
	const struct here_list bots = find_list(viewer, PLAYERS_SERVING);

	if (people.count)
		draft_sheet(draft, "#\tPlayer\tRating\tNow");
	else if (!bots.count)
		draft_add_note(draft, TONE_PLAIN,
		               "No one who has a name is here just now. This list keeps itself up "
		               "to date.");
	for (size_t i = 0; i < people.count; i++) {
		const char *rating = rating_text(draft, viewer->house, people.players[i]);

		add_row(draft, viewer, people.players[i], hotkey_of(PLAYERS_PRESENT, i),
		        rating ? rating : "none", rating ? rating : "");
	}
	if (!bots.count)
		return;
	draft_sheet(draft, "#\tBot\tBoard\tW-D-L\tNow")->title = lend("Bots that take challenges");
	for (size_t i = 0; i < bots.count; i++)
		add_bot(draft, viewer, bots.players[i], hotkey_of(PLAYERS_SERVING, i));
	draft_add_note(draft, TONE_PLAIN,
	               "W-D-L is what a bot has won, drawn and lost against people.")
		->slot = SLOT_OMITTED;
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
	const struct player_row *own = viewer->player ? &viewer->player->row : NULL;

	for (enum player_list which = PLAYERS_PRESENT; which <= PLAYERS_SERVING; which++) {
		const struct here_list list = find_list(viewer, which);

		for (size_t i = 0; i < list.count; i++)
			if (list.players[i] != viewer->player)
				form_offer_challenge(draft, viewer, hotkey_of(which, i),
				                     list.players[i]);
	}
	paging_offer(draft, SCREEN_HERE, find_paging(viewer));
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
	struct digest digest = { .matter = find_paging(viewer).has_next,
		                 .detail = viewer->house->leaderboard_changes };

	for (enum player_list which = PLAYERS_PRESENT; which <= PLAYERS_SERVING; which++) {
		const struct here_list list = find_list(viewer, which);

		for (size_t i = 0; i < list.count; i++) {
			const struct player *player = list.players[i];
			const struct table *table =
				which == PLAYERS_SERVING ? player->live_table : NULL;

			digest.matter = digest_mix(digest.matter, 2 * player->row.id + which);
			digest.detail =
				digest_mix(digest.detail, activity_of(viewer->house, player));
			/* A bot's record may change whenever its table goes on. */
			digest.detail = digest_mix(
				digest.detail, table ? 4 * table->row.game + table->row.phase : 0);
		}
	}
	return digest;
}

const struct screen screen_here = {
	.title = "Who is here",
	.help = "A challenge opens an unrated table, as an invite does. It never interrupts a "
		"game, and lapses after a minute. Each rating is from the board that its player "
		"has played most. If you keep off the list, no one can challenge you, even to a "
		"game over days. A bot that takes challenges plays on its own board, with a minute "
		"for each move.",
	.name = "here",
	.needs_others = true,
	.describe = describe_here,
	.offer = offer_here,
	.digest = digest_here,
};

#include "server/house/screens/my_games.h"

#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/screens/slow.h"
#include "server/house/state/clock.h"
#include "server/house/state/load.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/tournament.h"
#include "server/house/view/encode.h"
#include "server/house/view/table_notes.h"
#include "server/house/view/words.h"

enum {
	PAGE_SIZE = 9,
	/* Finished ones have no limit, so only the newest are listed. */
	MOST_TABLES = 2 * LIMIT_TABLES,
	MOST_TOURNAMENTS = LIMIT_HOSTED + 1,
};

/* Each is one or the other. */
struct game_list {
	size_t count;
	size_t moves, requests, endings, set_back; /* How many tables have each for the player. */
	struct item {
		struct table *table;
		const struct tournament *tournament;
	} items[MOST_TABLES + MOST_TOURNAMENTS];
};

/* These come after the slow tables that wait for the player, whose ranks are their deadlines. */
#define RANK_OWN_MOVE (NEVER - 3)
#define RANK_NEWS (NEVER - 2)
#define RANK_QUIET (NEVER - 1)
#define RANK_UNTAKEN NEVER

/* The more that a table calls for the player, the lower its rank. */
static int64_t
rank_of(const struct table *table, const struct player *player)
{
	const struct seat_row *seat = &table->row.seats[table_side_of(table, player)];

	if (seat->is_awaited)
		return table->row.deadline;
	if (table_is_move_of(table, player))
		return table_is_live(table) ? 0 : RANK_OWN_MOVE;
	if (seat->has_news && table->row.phase != PHASE_PLAYING)
		return RANK_NEWS;
	return table->row.phase == PHASE_INVITING ? RANK_UNTAKEN : RANK_QUIET;
}

static void
add_tables(struct game_list *list, const struct session *session)
{
	const struct player *player = session->player;
	int64_t ids[MOST_TABLES];
	const size_t count =
		store_list_seats(session->house->store, player->row.id, ids, MOST_TABLES);

	for (size_t i = 0; i < count; i++) {
		struct table *table = load_own_table(session->house, player, ids[i]);

		if (!table)
			continue;

		size_t place = list->count++;

		for (; place &&
		       rank_of(list->items[place - 1].table, player) > rank_of(table, player);
		     place--)
			list->items[place] = list->items[place - 1];
		list->items[place] = (struct item){ .table = table };
		list->moves += table_is_move_of(table, player);
		list->requests +=
			!table_is_move_of(table, player) && rank_of(table, player) < RANK_OWN_MOVE;
		list->set_back += table->row.seats[table_side_of(table, player)].is_set_back;
		list->endings += rank_of(table, player) == RANK_NEWS;
	}
}

/* The one that the player is in; or else, until it starts, one that runs their last again. */
static const struct tournament *
find_entered(const struct session *session)
{
	const struct tournament *entered = tournament_of(session->house, session->player);
	const struct tournament *next =
		entered ? NULL : tournament_next(session->house, session->player->row.tournament);

	return next && next->row.stage == STAGE_GATHERING ? next : entered;
}

static void
add_tournaments(struct game_list *list, const struct session *session)
{
	const struct tournament *entered = find_entered(session);
	int64_t ids[LIMIT_HOSTED];
	const size_t count = store_list_hosted(session->house->store, session->player->row.id, ids,
	                                       LIMIT_HOSTED);

	if (entered)
		list->items[list->count++] = (struct item){ .tournament = entered };
	for (size_t i = 0; i < count; i++) {
		const struct tournament *hosted = tournament_in_memory(session->house, ids[i]);

		if (hosted && hosted != entered)
			list->items[list->count++] = (struct item){ .tournament = hosted };
	}
}

bool
my_games_has_any(const struct session *session)
{
	struct store *store = session->house->store;
	const struct player *player = session->player;
	int64_t id;

	return player &&
	       (find_entered(session) || store_list_seats(store, player->row.id, &id, 1) ||
	        store_list_hosted(store, player->row.id, &id, 1));
}

void
my_games_offer_to_leave(struct draft *draft, const struct session *session)
{
	if (session->table != session->player->live_table)
		draft_offer(draft, "f", "Leave it for now", ACTION__KIND_LEAVE_FOR_NOW)->slot =
			SLOT_MENU;
}

/* The score of a single game is only its result, which the player's record keeps. */
void
my_games_offer_to_end(struct draft *draft, const struct table *table)
{
	const struct table_row *row = &table->row;
	const uint32_t games =
		row->seats[SIDE_X].wins + row->seats[SIDE_O].wins + row->draws + row->both_lost;
	Offer *offer = draft_offer(draft, "e", "End the game", ACTION__KIND_LEAVE);

	offer->slot = table_is_parted(table) ? SLOT_LEAD : SLOT_TOOL;
	if (games > 1 && !table_is_parted(table))
		offer->caution = lend("End the game, and lose the score?");
}

/* Lists only the session's page of them. */
static struct paging
list_page(struct game_list *list, const struct session *session)
{
	if (session->player) {
		add_tables(list, session);
		add_tournaments(list, session);
	}

	const struct paging paging = paging_find(session, list->count, PAGE_SIZE);
	const size_t first = (size_t)paging.page * PAGE_SIZE;

	list->count = paging.has_next ? PAGE_SIZE : list->count - first;
	memmove(list->items, &list->items[first], list->count * sizeof *list->items);
	return paging;
}

static const char *
name_of(struct draft *draft, const struct table *table, const struct player *player)
{
	const struct seat_row *seats = table->row.seats;

	if (table->row.phase == PHASE_INVITING && !table_is_challenge(table))
		return DRAFT_JOIN(draft, "Invite ", table->row.code);
	if (table->row.mode == MODE_KEYBOARD)
		return DRAFT_JOIN(draft, seats[SIDE_X].name, " v ", seats[SIDE_O].name);
	if (table->row.mode == MODE_SOLO)
		return DRAFT_JOIN(draft, NAME_COMPUTER ", ", words_level(table->row.rules.skill));
	return seats[side_other(table_side_of(table, player))].name;
}

static const char *
result_of(const struct table *table, enum side side)
{
	const enum side winner = result_winner(table->game.result);

	if (winner != SIDE_NONE)
		return winner == side ? "you won" : "you lost";
	return table->game.result == RESULT_DRAW   ? "drawn"
	       : table->game.result == RESULT_VOID ? "void"
	                                           : "both lost";
}

static const char *
state_of(const struct table *table, const struct player *player)
{
	static const char *const phases[] = { [PHASE_INVITING] = "not yet taken",
		                              [PHASE_CHOOSING] = "not yet begun",
		                              [PHASE_PLAYING] = "their move",
		                              [PHASE_OVER] = "finished" };
	const enum side side = table_side_of(table, player);
	const struct seat_row *seat = &table->row.seats[side];

	if (table_is_move_of(table, player))
		return "your move";
	if (table_is_challenge(table))
		return table_is_parted(table) ? "declined"
		       : side == SIDE_O       ? "challenge"
		                              : "challenge sent";
	if (seat->is_awaited)
		return table->row.phase == PHASE_PLAYING ? "restart?" : "play again?";
	if (table->row.is_slow && table->row.phase == PHASE_OVER)
		return seat->has_news ? result_of(table, side) : "rematch offered";
	return phases[table->row.phase];
}

/* Returns NULL unless a slow game's clock is running. */
static const char *
time_left_in(struct draft *draft, const struct session *session, const struct table *table)
{
	return table->row.is_slow && clock_is_running(table)
	               ? DRAFT_JOIN(draft, words_time_left(draft, session->house, table), " left")
	               : NULL;
}

static Card *
card_of_table(struct draft *draft, const struct session *session, struct table *table)
{
	const int64_t rank = rank_of(table, session->player);
	const char *state = state_of(table, session->player);
	const char *left = time_left_in(draft, session, table);
	const char *kind = left ? left : words_kind(draft, &table->row.rules, table->row.rated);
	Card *card =
		draft_card(draft,
	                   table->row.mode == MODE_SOLO ? NAME_COMPUTER
	                                                : name_of(draft, table, session->player),
	                   rank < RANK_QUIET ? kind : DRAFT_JOIN(draft, kind, WORDS_DOT, state),
	                   rank < RANK_QUIET ? state : "");

	card->tone = rank == RANK_NEWS ? TONE_PLAIN : TONE_WARNING;
	card->picture = encode_picture(draft, &table->game);
	card->address = DRAFT_JOIN(draft, "table=", table_token(session->house, table));
	return card;
}

static const char *
part_in(const struct tournament_row *row, const struct player *player)
{
	if (row->host == player->row.id)
		return "you host it";
	return row->id == player->row.tournament ? "you are in it" : "it is being run again";
}

static Card *
card_of(struct draft *draft, const struct session *session, const struct item *item)
{
	if (item->table)
		return card_of_table(draft, session, item->table);

	const struct tournament_row *row = &item->tournament->row;
	Card *card = draft_card(
		draft, row->name,
		DRAFT_JOIN(draft, "tournament" WORDS_DOT, part_in(row, session->player)), "");
	struct game empty;

	game_start(&empty, row->rules.board, TIE_DRAW, SIDE_X);
	card->picture = encode_picture(draft, &empty);
	card->address = DRAFT_JOIN(draft, "screen=tournament&code=", row->code);
	return card;
}

/* The page has no need of it if Home's cards say it all. */
static void
note_count(struct draft *draft, const struct game_list *list, size_t count, const char *lead)
{
	if (count)
		draft_note(draft, TONE_NEWS, "%s in %zu game%s.", lead, count,
		           count == 1 ? "" : "s")
			->slot = list->moves + list->requests + list->endings > GAMES_ON_HOME
		                         ? SLOT_LEAD
		                         : SLOT_OMITTED;
}

void
my_games_describe_on_home(struct draft *draft, const struct session *session)
{
	struct game_list list = { 0 };
	View *view = &draft->view;

	if (!session->player)
		return;
	add_tables(&list, session);
	add_tournaments(&list, session);
	note_count(draft, &list, list.moves, "It is your move");
	note_count(draft, &list, list.requests, "A challenge or a request waits for you");
	note_count(draft, &list, list.endings, "There is news for you");
	if (list.set_back)
		draft_note(draft, TONE_WARNING,
		           "The server was restored from a backup, so moves may be missing in %zu "
		           "game%s.",
		           list.set_back, list.set_back == 1 ? "" : "s");
	view->games = draft_alloc(draft, GAMES_ON_HOME * sizeof(Card *));
	for (; view->n_games < list.count && view->n_games < GAMES_ON_HOME; view->n_games++)
		view->games[view->n_games] = card_of(draft, session, &list.items[view->n_games]);
}

static Row *
add_row(struct draft *draft, const struct session *session, const struct item *item, size_t number)
{
	const struct player *player = session->player;

	if (item->tournament)
		return draft_row(draft, "%zu\t%s\t%s\t%s", number, item->tournament->row.name,
		                 boards[item->tournament->row.rules.board]->name,
		                 part_in(&item->tournament->row, player));

	const char *left = time_left_in(draft, session, item->table);

	return draft_row(draft, "%zu\t%s\t%s\t%s%s%s", number, name_of(draft, item->table, player),
	                 boards[item->table->row.rules.board]->name, state_of(item->table, player),
	                 left ? ", " : "", left ? left : "");
}

static void
describe_my_games(struct draft *draft, const struct session *session)
{
	struct game_list list = { 0 };

	list_page(&list, session);
	if (list.count)
		draft_sheet(draft, "#\tGame\tBoard\tNow");
	else
		draft_add_note(draft, TONE_PLAIN, "You have no game or tournament just now.");
	for (size_t i = 0; i < list.count; i++) {
		Row *row = add_row(draft, session, &list.items[i], i + 1);

		row->hotkey = row->cells[0];
		row->card = card_of(draft, session, &list.items[i]);
	}
}

static void
offer_my_games(struct draft *draft, const struct session *session)
{
	struct game_list list = { 0 };
	const struct paging paging = list_page(&list, session);

	for (unsigned i = 0; i < list.count; i++) {
		const struct item *item = &list.items[i];

		if (item->tournament) {
			draft_offer_open(draft, words_digit(i + 1),
			                 DRAFT_JOIN(draft, "Open ", item->tournament->row.name),
			                 SCREEN_TOURNAMENT)
				->game = (uint64_t)item->tournament->row.id;
			continue;
		}
		draft_offer(
			draft, words_digit(i + 1),
			DRAFT_JOIN(draft, "Go to ", name_of(draft, item->table, session->player)),
			ACTION__KIND_GO_TO_TABLE);
		DRAFT_DETAILS(draft, go_to_table, OwnTable, OWN_TABLE__INIT)->id =
			(uint64_t)item->table->row.id;
	}
	paging_offer(draft, SCREEN_MY_GAMES, paging);
	draft_offer_back(draft);
}

static struct digest
digest_my_games(const struct session *session)
{
	return (struct digest){ .matter = slow_count_awaited(session),
		                .detail = slow_digest(session) };
}

const struct screen screen_my_games = {
	.title = "My games",
	.help = "These are your tables, with those where it is your move first, and the "
		"tournaments that you host or have entered. "
		"You may have 30 unfinished games. One against the computer or on one keyboard is "
		"kept for a week after your last pick, and an invite for a day. A game over days "
		"stays until you have seen its result.",
	.name = "my-games",
	.describe = describe_my_games,
	.offer = offer_my_games,
	.digest = digest_my_games,
};

static void
describe_waiting(struct draft *draft, const struct session *session)
{
	struct game_list list = { 0 };

	if (session->player)
		add_tables(&list, session);
	draft_sheet(draft, "Game");
	for (const struct item *item = list.items; item < list.items + list.count; item++)
		if (rank_of(item->table, session->player) < RANK_OWN_MOVE)
			draft_row(draft, "%s",
			          table_say_what_waits(draft, session->house, item->table,
			                               session->player));
}

const struct screen screen_waiting = {
	.title = "Games that wait for you",
	.help = "These are the games in which someone else waits for your move or your answer.",
	.name = "waiting",
	.only_looks = true,
	.describe = describe_waiting,
};

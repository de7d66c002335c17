#include "server/house/screens/my_games.h"

#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/state/load.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/tournament.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

enum {
	PAGE_SIZE = 9,
	SHOWN_ON_HOME = 3,
	/* Finished ones have no limit, so only the newest are listed. */
	MOST_TABLES = 2 * LIMIT_TABLES,
	MOST_TOURNAMENTS = LIMIT_HOSTED + 1,
};

/* Each is one or the other. */
struct game_list {
	size_t count, moves;
	struct item {
		struct table *table;
		const struct tournament *tournament;
	} items[MOST_TABLES + MOST_TOURNAMENTS];
};

/* Those in which it is the player's move go first, and first of all one with a person. */
static void
add_tables(struct game_list *list, const struct session *session)
{
	int64_t ids[MOST_TABLES];
	const size_t count =
		store_list_seats(session->house->store, session->player->row.id, ids, MOST_TABLES);

	for (size_t i = 0; i < count; i++) {
		struct table *table = load_own_table(session->house, session->player, ids[i]);

		if (!table)
			continue;

		const bool is_due = table_is_move_of(table, session->player);
		const size_t place = !is_due                  ? list->count
		                     : table_is_shared(table) ? 0
		                                              : list->moves;

		list->moves += is_due;
		memmove(&list->items[place + 1], &list->items[place],
		        (list->count++ - place) * sizeof *list->items);
		list->items[place] = (struct item){ .table = table };
	}
}

static void
add_tournaments(struct game_list *list, const struct session *session)
{
	const struct tournament *entered = tournament_of(session->house, session->player);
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

	return player && (tournament_of(session->house, player) ||
	                  store_list_seats(store, player->row.id, &id, 1) ||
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
	add_tables(list, session);
	add_tournaments(list, session);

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

	if (table->row.phase == PHASE_INVITING)
		return DRAFT_JOIN(draft, "Invite ", table->row.code);
	if (table->row.mode == MODE_KEYBOARD)
		return DRAFT_JOIN(draft, seats[SIDE_X].name, " v ", seats[SIDE_O].name);
	if (table->row.mode == MODE_SOLO)
		return DRAFT_JOIN(draft, NAME_COMPUTER ", ", words_level(table->row.rules.skill));
	return seats[side_other(table_side_of(table, player))].name;
}

static const char *
state_of(const struct table *table, const struct player *player)
{
	static const char *const phases[] = { [PHASE_INVITING] = "not yet taken",
		                              [PHASE_CHOOSING] = "not yet begun",
		                              [PHASE_PLAYING] = "their move",
		                              [PHASE_OVER] = "finished" };

	return table_is_move_of(table, player) ? "your move" : phases[table->row.phase];
}

static Card *
card_of_table(struct draft *draft, const struct session *session, struct table *table)
{
	const bool is_waiting = table_is_move_of(table, session->player);
	const char *kind = words_kind(draft, &table->row.rules, table->row.rated);
	Card *card = draft_card(
		draft,
		table->row.mode == MODE_SOLO ? NAME_COMPUTER
					     : name_of(draft, table, session->player),
		is_waiting ? kind
			   : DRAFT_JOIN(draft, kind, WORDS_DOT, state_of(table, session->player)),
		is_waiting ? "your move" : "");

	card->tone = TONE_WARNING;
	card->picture = encode_picture(draft, &table->game);
	card->address = DRAFT_JOIN(draft, "table=", table_token(session->house, table));
	return card;
}

static const char *
part_in(const struct tournament_row *row, const struct player *player)
{
	return row->host == player->row.id ? "you host it" : "you are in it";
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

void
my_games_describe_on_home(struct draft *draft, const struct session *session)
{
	struct game_list list = { 0 };
	View *view = &draft->view;

	if (!session->player)
		return;
	add_tables(&list, session);
	add_tournaments(&list, session);
	if (list.moves)
		draft_note(draft, TONE_NEWS, "It is your move in %zu game%s.", list.moves,
		           list.moves == 1 ? "" : "s")
			->slot = list.moves > SHOWN_ON_HOME ? SLOT_LEAD : SLOT_OMITTED;
	view->games = draft_alloc(draft, SHOWN_ON_HOME * sizeof(Card *));
	for (; view->n_games < list.count && view->n_games < SHOWN_ON_HOME; view->n_games++)
		view->games[view->n_games] = card_of(draft, session, &list.items[view->n_games]);
}

static Row *
add_row(struct draft *draft, const struct player *player, const struct item *item, size_t number)
{
	if (item->table)
		return draft_row(
			draft, "%zu\t%s\t%s\t%s", number, name_of(draft, item->table, player),
			boards[item->table->row.rules.board]->name, state_of(item->table, player));

	const struct tournament_row *row = &item->tournament->row;

	return draft_row(draft, "%zu\t%s\t%s\t%s", number, row->name,
	                 boards[row->rules.board]->name, part_in(row, player));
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
		Row *row = add_row(draft, session->player, &list.items[i], i + 1);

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

const struct screen screen_my_games = {
	.title = "My games",
	.help = "These are your tables, with those where it is your move first, and the "
		"tournaments that you host or have entered. "
		"You may have 30 unfinished games. One against the computer or on one keyboard is "
		"kept for a week after your last pick, and an invite for a day.",
	.name = "my-games",
	.applies = session_has_player,
	.describe = describe_my_games,
	.offer = offer_my_games,
};

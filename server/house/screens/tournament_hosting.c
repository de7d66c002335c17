/* Finding a tournament, and hosting one. */
#include "server/house/screens/form.h"
#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/state/load.h"
#include "server/house/state/session.h"
#include "server/house/view/encode.h"
#include "server/house/view/tournament_status.h"
#include "server/house/view/words.h"

enum { PAGE_SIZE = 9 };

/* The first of them are a page. Returns how many there are, which is one more if there is another.
 */
static size_t
read_page(struct draft *draft, const struct session *session, struct tournament_row **rows)
{
	struct store *store = session->house->store;
	int64_t ids[PAGE_SIZE + 1];
	const size_t count = store_list_tournaments(store, session_player_id(session),
	                                            session->open.list.cursor, ids, PAGE_SIZE + 1);

	*rows = draft_alloc(draft, count * sizeof **rows);
	for (size_t i = 0; i < count; i++)
		if (!store_read_tournament(store, ids[i], &(*rows)[i]))
			return i;
	return count;
}

static void
describe_tournaments(struct draft *draft, const struct session *session)
{
	static const char *const stages[] = { "open", "running", "finished", "ended early",
		                              "called off" };
	struct tournament_row *rows;
	const size_t count = read_page(draft, session, &rows);

	if (count)
		draft_sheet(draft, "#\tName\tFormat\tPlayers\tNow");
	else
		draft_add_note(draft, TONE_PLAIN,
		               "No tournament is listed. Host one, or join one with its code.");
	for (size_t i = 0; i < count && i < PAGE_SIZE; i++) {
		Row *row = draft_row(draft, "%zu\t%s\t%s\t%u\t%s", i + 1, rows[i].name,
		                     words_system(rows[i].system % SYSTEM_COUNT), rows[i].field,
		                     stages[rows[i].stage % COUNT_OF(stages)]);

		row->hotkey = row->cells[0];
		row->card = draft_card(
			draft, rows[i].name,
			DRAFT_JOIN(draft, row->cells[2], WORDS_DOT, row->cells[3], " entered"),
			row->cells[4]);
		row->card->tone = rows[i].stage == STAGE_GATHERING ? TONE_NEWS : TONE_PLAIN;
	}
}

static void
offer_tournaments(struct draft *draft, const struct session *session)
{
	struct tournament_row *rows;
	const size_t count = read_page(draft, session, &rows);
	struct paging paging = { .page = session->open.list.page, .has_next = count > PAGE_SIZE };

	draft_offer_open(draft, "h", "Host a tournament", SCREEN_HOST);
	draft->view.offers[0]->role = ROLE_MAIN;
	form_offer(draft, session, "c", "Join with a code", ACTION__KIND_JOIN, 0);
	draft_last_offer(draft)->slot = SLOT_LEAD;
	for (unsigned i = 0; i < count && i < PAGE_SIZE; i++) {
		draft_offer_open(draft, words_digit(i + 1),
		                 DRAFT_JOIN(draft, "Open ", rows[i].name), SCREEN_TOURNAMENT)
			->game = (uint64_t)rows[i].id;
		paging.next_cursor = rows[i].id;
	}
	if (paging.page)
		paging.previous_cursor =
			store_rewind_tournaments(session->house->store, session_player_id(session),
		                                 session->open.list.cursor, PAGE_SIZE);
	paging_offer(draft, SCREEN_TOURNAMENTS, paging);
	draft_offer_back(draft);
}

static struct digest
digest_tournaments(const struct session *session)
{
	return (struct digest){ .detail = session->house->tournament_changes };
}

const struct screen screen_tournaments = {
	.title = "Tournaments",
	.help = "Those that their hosts have listed, and those that you have hosted or entered, "
		"the newest first. To find any other, you need its code.",
	.name = "tournaments",
	.needs_others = true,
	.describe = describe_tournaments,
	.offer = offer_tournaments,
	.digest = digest_tournaments,
};

static const struct {
	const char *size, *manner;
} systems[SYSTEM_COUNT] = {
	[SYSTEM_ROUND_ROBIN] = { "for 2 to 32", "each pair plays a match" },
	[SYSTEM_KNOCK_OUT] = { "for 2 to 256", "the loser of a match is out" },
	[SYSTEM_ARENA] = { "for 2 to 2,000", "come and go, and play until the time is up" },
};

static void
describe_host(struct draft *draft, const struct session *session)
{
	(void)session;
	for (unsigned system = 0; system < SYSTEM_COUNT; system++)
		draft_note(draft, TONE_PLAIN, "%s, %s: %s.", words_system(system),
		           systems[system].size, systems[system].manner)
			->slot = SLOT_OMITTED;
}

static void
offer_host(struct draft *draft, const struct session *session)
{
	(void)session;
	for (unsigned system = 0; system < SYSTEM_COUNT; system++) {
		draft_offer(draft, words_digit(system + 1), words_system(system), ACTION__KIND_HOST)
			->detail =
			DRAFT_JOIN(draft, systems[system].size, ": ", systems[system].manner);
		DRAFT_DETAILS(draft, host, Host, HOST__INIT)->contest = (Contest)system;
	}
	draft_offer_back(draft);
}

const struct screen screen_host = {
	.title = "Host a tournament",
	.help = "It opens with the usual settings, which you can change, and a code to hand out. "
		"You need not play in it.",
	.parent = SCREEN_TOURNAMENTS,
	.name = "host",
	.needs_others = true,
	.describe = describe_host,
	.offer = offer_host,
};

static bool
is_hosting(const struct session *session)
{
	const struct tournament *tournament = load_tournament_in_view(session);

	return tournament_is_hosted_by(tournament, session->player) &&
	       !tournament_is_over(tournament);
}

static bool
may_change_rules(const struct session *session)
{
	return is_hosting(session) &&
	       load_tournament_in_view(session)->row.stage == STAGE_GATHERING;
}

static void
describe_rules(struct draft *draft, const struct session *session)
{
	struct tournament *tournament = load_tournament_in_view(session);

	tournament_encode(draft, session, tournament);
	draft->view.title = DRAFT_JOIN(draft, "Rules: ", tournament->row.name);
	tournament_note_rules(draft, &tournament->row)->slot = SLOT_OMITTED;
	draft_add_note(draft, TONE_PLAIN,
	               "Only games between people, under the draw rule, are ever rated.")
		->group = GROUP_RATED;
	draft_add_note(draft, TONE_PLAIN,
	               "Anyone can find a listed tournament under Tournaments, and enter it.")
		->group = GROUP_LISTED;
}

static void
offer_rules_as(struct draft *draft, char hotkey, const char *label, struct tournament_row row,
               bool is_current)
{
	Offer *offer = draft_offer(draft, draft_text(draft, "%c", hotkey), label,
	                           ACTION__KIND_SET_TOURNAMENT_RULES);

	offer->current = is_current;
	offer->caption = words_setting(label);
	row.rules.tie_rule = (uint8_t)board_tie_rule(boards[row.rules.board], row.rules.tie_rule);
	offer->action->set_tournament_rules = encode_tournament_rules(draft, &row);
}

/* Offers the rules in force with the byte at `offset` in them set to `value`. */
static void
offer_setting(struct draft *draft, char hotkey, const char *label,
              const struct tournament_row *in_force, size_t offset, unsigned value)
{
	struct tournament_row row = *in_force;

	((uint8_t *)&row)[offset] = (uint8_t)value;
	offer_rules_as(draft, hotkey, label, row, ((const uint8_t *)in_force)[offset] == value);
}

#define SETTING(field) row, offsetof(struct tournament_row, field)

static void
offer_game_rules(struct draft *draft, const struct tournament_row *row)
{
	static const unsigned clocks[] = { 10, 30, 60 };

	draft->group = GROUP_BOARD;
	for (unsigned board = 0; board < BOARD_COUNT; board++)
		offer_setting(draft, *boards[board]->hotkeys.rules,
		              DRAFT_JOIN(draft, "Board: ", boards[board]->name),
		              SETTING(rules.board), board);
	draft->group = GROUP_FULL_BOARD;
	for (unsigned rule = 0; rule < TIE_RULE_COUNT; rule++) {
		offer_setting(draft, "123o"[rule],
		              DRAFT_JOIN(draft, "Full board: ", words_tie_rule(rule)),
		              SETTING(rules.tie_rule), rule);
		draft_dim_unless(draft, board_allows(boards[row->rules.board], rule));
	}
	draft->group = GROUP_CLOCK;
	for (size_t i = 0; i < COUNT_OF(clocks); i++) {
		struct tournament_row timed = *row;

		timed.rules.clock_seconds = clocks[i];
		offer_rules_as(draft, "ftm"[i],
		               DRAFT_JOIN(draft, "Move clock: ", words_clock(draft, clocks[i])),
		               timed, clocks[i] == row->rules.clock_seconds);
	}
}

static void
offer_rules(struct draft *draft, const struct session *session)
{
	static const unsigned games[] = { 2, 4, 6, 10, 20 };
	static const unsigned minutes[] = { 1, 5, 10, 20, 60 };
	const struct tournament_row *row = &load_tournament_in_view(session)->row;

	form_offer(draft, session, "e", "Change the name", ACTION__KIND_NAME_TOURNAMENT, 0);
	offer_game_rules(draft, row);
	draft->group = GROUP_RATED;
	offer_setting(draft, 'u', "Rated: no", SETTING(rated), false);
	offer_setting(draft, 'r', "Rated: yes", SETTING(rated), true);
	draft->group = GROUP_ADMITS;
	offer_setting(draft, 'a', "Entrants: both", SETTING(admits), ADMITS_BOTH);
	offer_setting(draft, 'p', "Entrants: people", SETTING(admits), ADMITS_PEOPLE);
	offer_setting(draft, 'c', "Entrants: bots", SETTING(admits), ADMITS_BOTS);
	draft->group = GROUP_LENGTH;
	for (size_t i = 0; i < COUNT_OF(games); i++) {
		if (row->system == SYSTEM_ARENA)
			offer_setting(
				draft, "45670"[i],
				draft_text(draft, "Length: %u minute%s", minutes[i], i ? "s" : ""),
				SETTING(minutes), minutes[i]);
		else
			offer_setting(draft, "45670"[i],
			              draft_text(draft, "Match: %u games", games[i]),
			              SETTING(games), games[i]);
	}
	draft->group = GROUP_LISTED;
	offer_setting(draft, 'n', "Listed: no", SETTING(listed), false);
	offer_setting(draft, 'l', "Listed: yes", SETTING(listed), true);
	draft->group = GROUP_NONE;
	draft_offer_back(draft);
}

const struct screen screen_tournament_rules = {
	.title = "Change the rules",
	.help = "These can be changed until the tournament starts. Every game has a move clock, so "
		"that the tournament ends whatever people do.",
	.parent = SCREEN_TOURNAMENT,
	.name = "tournament-rules",
	.is_of_tournament = true,
	.applies = may_change_rules,
	.describe = describe_rules,
	.offer = offer_rules,
	.digest = screen_digest_tournament,
};

/* One page of those who can be removed, in order of entry. Returns how many are on it. */
static size_t
list_entrants(const struct session *session, const struct entrant_row *page[PAGE_SIZE],
              struct paging *paging)
{
	const struct tournament *tournament = load_tournament_in_view(session);
	size_t count = 0;
	size_t place = 0;

	*paging = paging_find(session, tournament->row.field, PAGE_SIZE);
	for (unsigned i = 0;
	     i < tournament->entrant_count && place < (paging->page + 1) * (size_t)PAGE_SIZE; i++) {
		const struct entrant_row *entrant = tournament_entrant(tournament, i);

		if (entrant_is_ranked(entrant) && place++ >= paging->page * (size_t)PAGE_SIZE &&
		    entrant->who.player)
			page[count++] = entrant;
	}
	return count;
}

static void
describe_entrants(struct draft *draft, const struct session *session)
{
	const struct entrant_row *page[PAGE_SIZE];
	const size_t count = list_entrants(session, page, &(struct paging){ 0 });

	tournament_encode(draft, session, load_tournament_in_view(session));
	if (count)
		draft_sheet(draft, "#\tEntrant");
	else
		draft_add_note(draft, TONE_PLAIN, "There is no one to remove.");
	for (size_t i = 0; i < count; i++) {
		Row *row =
			draft_row(draft, "%zu\t%s", i + 1, encode_name(draft, &page[i]->who, true));

		row->hotkey = row->cells[0];
		row->card = draft_card(draft, row->cells[1], "", "");
	}
}

static void
offer_entrants(struct draft *draft, const struct session *session)
{
	const struct entrant_row *page[PAGE_SIZE];
	struct paging paging;
	const size_t count = list_entrants(session, page, &paging);

	for (unsigned i = 0; i < count; i++) {
		const char *name = encode_name(draft, &page[i]->who, true);
		Offer *offer =
			draft_offer(draft, words_digit(i + 1), DRAFT_JOIN(draft, "Remove ", name),
		                    ACTION__KIND_REMOVE_ENTRANT);

		offer->role = ROLE_GRAVE;
		offer->caption = lend("Remove");
		offer->alias = DRAFT_JOIN(draft, "Remove ", page[i]->who.name);
		offer->caution = DRAFT_JOIN(draft, "Remove ", name, " for good?");
		DRAFT_DETAILS(draft, remove_entrant, Entrant, ENTRANT__INIT)->tag =
			tag_of_player(page[i]->who.player);
	}
	paging_offer(draft, SCREEN_ENTRANTS, paging);
	draft_offer_back(draft);
}

const struct screen screen_entrants = {
	.title = "Remove an entrant",
	.help = "Someone who is removed leaves the standings, loses the games that they have left, "
		"and cannot enter again.",
	.parent = SCREEN_TOURNAMENT,
	.name = "entrants",
	.is_of_tournament = true,
	.applies = is_hosting,
	.describe = describe_entrants,
	.offer = offer_entrants,
	.digest = screen_digest_tournament,
};

/* Finding a tournament, and opening a new one. */
#include "server/house/screens/form.h"
#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/state/session.h"
#include "server/house/view/words.h"

enum { PAGE_SIZE = 9 };

/* Reads a page of them, and one more if there is another page. Returns how many. */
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
		                     words_stage(rows[i].stage));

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
	form_offer(draft, session, "w", "Watch with a code", ACTION__KIND_WATCH_TOURNAMENT, 0);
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

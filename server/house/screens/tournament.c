/* A tournament's own screen, where its entrants wait and its host runs it. */
#include "server/house/screens/tournament.h"

#include <ctype.h>

#include "server/house/play/tournament_order.h"
#include "server/house/screens/screen.h"
#include "server/house/screens/tournament_entrant.h"
#include "server/house/screens/tournament_hosting.h"
#include "server/house/screens/watch_list.h"
#include "server/house/state/load.h"
#include "server/house/view/tournament_agenda.h"
#include "server/house/view/tournament_matches.h"
#include "server/house/view/tournament_standings.h"
#include "server/house/view/tournament_status.h"
#include "server/house/view/words.h"

enum { NAMES_IN_A_NOTE = 5, MOST_MATCHES = 8 };

_Static_assert((int)MOST_MATCHES >= (int)TOURNAMENT_TABLES_SHOWN, "an arena's tables fit too");

/* What is going on: some matches, in order, and the tables among them; or in an arena, only tables.
 */
struct goings_on {
	const struct match *matches[MOST_MATCHES];
	const struct table *tables[MOST_MATCHES];
	size_t match_count, table_count;
};

struct tournament *
tournament_describe(struct draft *draft, const struct session *session)
{
	struct tournament *tournament = load_tournament_in_view(session);

	tournament_encode(draft, session, tournament);
	draft->view.status = tournament_status(draft, tournament);
	return tournament;
}

void
tournament_add_way_in(struct draft *draft, const struct session *session,
                      const struct tournament *tournament)
{
	const char *address = session->house->settings->client_address;

	if (tournament->row.admits == ADMITS_BOTS)
		draft_pair(draft, TONE_PLAIN, "Each bot enters with",
		           draft_text(draft,
		                      "noughts-bot --server %s --as NAME --join %s -- PROGRAM",
		                      address ? address : "HOST", tournament->row.code));
	else if (session->from.page_url)
		draft->view.link = draft_link(draft, DRAFT_JOIN(draft, session->from.page_url,
		                                                "?join=", tournament->row.code));
}

size_t
tournament_list_newest(const struct tournament *tournament, unsigned *entrants, size_t most)
{
	size_t count = 0;

	for (unsigned i = tournament->entrant_count; i-- && count < most;)
		if (tournament_entrant(tournament, i)->state == ENTRY_IN)
			entrants[count++] = i;
	return count;
}

static void
note_entrants(struct draft *draft, const struct tournament *tournament)
{
	unsigned entrants[NAMES_IN_A_NOTE];
	const size_t count = tournament_list_newest(tournament, entrants, NAMES_IN_A_NOTE);
	const char *names = "Entrants:";

	for (size_t i = 0; i < count; i++)
		names = DRAFT_JOIN(draft, names, i ? ", " : " ",
		                   tournament_entrant_name(draft, tournament, entrants[i], false));
	if (count)
		draft_note(draft, TONE_NEWS, "%s%s.", names,
		           count < tournament->row.field ? " and others" : "");
}

/* The lower it is, the more the match deserves one of the few rows. */
static unsigned
interest_of(const struct session *session, const struct tournament *tournament,
            const struct match *match, unsigned round)
{
	const bool is_own = tournament_is_viewer(session, tournament, match->sides[0]) ||
	                    tournament_is_viewer(session, tournament, match->sides[1]);

	if (is_own && match->round == round)
		return 0;
	if (order_table_of(session->house, tournament, match))
		return 1;
	return match->round == round && match->decision != DECISION_BYE ? 2 : 3;
}

static struct goings_on
find_goings_on(const struct session *session, struct tournament *tournament)
{
	const struct schedule *schedule = &tournament->schedule;
	const unsigned round = order_round(tournament);
	struct goings_on found = { 0 };
	bool is_chosen[SCHEDULE_MOST_MATCHES] = { 0 };

	if (tournament->row.system == SYSTEM_ARENA)
		found.table_count =
			tournament_list_tables(session->house, tournament, found.tables);
	if (tournament->row.stage != STAGE_RUNNING)
		return found;
	for (size_t interest = 0, count = 0; interest < 3; interest++) {
		for (size_t i = 0; i < schedule->count && count < MOST_MATCHES; i++) {
			const bool is_wanted =
				interest_of(session, tournament, &schedule->matches[i], round) ==
				interest;

			is_chosen[i] |= is_wanted;
			count += is_wanted;
		}
	}
	for (size_t i = 0; i < schedule->count; i++) {
		const struct table *table =
			is_chosen[i]
				? order_table_of(session->house, tournament, &schedule->matches[i])
				: NULL;

		if (is_chosen[i])
			found.matches[found.match_count++] = &schedule->matches[i];
		if (table)
			found.tables[found.table_count++] = table;
	}
	return found;
}

static void
describe_goings_on(struct draft *draft, const struct session *session,
                   struct tournament *tournament)
{
	const struct goings_on found = find_goings_on(session, tournament);
	unsigned tables = 0;

	if (!found.match_count) {
		watch_list_describe(draft, found.tables, found.table_count);
		return;
	}
	tournament_sheet_matches(draft, "#");
	for (size_t i = 0; i < found.match_count; i++) {
		const char *hotkey = order_table_of(session->house, tournament, found.matches[i])
		                             ? words_digit(++tables)
		                             : "";

		tournament_row_of_match(draft, session, tournament, found.matches[i], hotkey)
			->hotkey = lend(hotkey);
	}
}

static void
note_projector(struct draft *draft, const struct session *session,
               const struct tournament *tournament)
{
	const char *client_address = session->house->settings->client_address;
	const char *page = session->from.page_url;

	if (page)
		draft_pair(draft, TONE_PLAIN, "On the projector's machine, open",
		           DRAFT_JOIN(draft, page, PATH_OF_PROJECTOR, tournament->row.code));
	else if (client_address)
		draft_pair(draft, TONE_PLAIN, "On the projector's machine, run",
		           DRAFT_JOIN(draft, "noughts --watch ", tournament->row.code, " ",
		                      client_address));
	if (page && tournament->row.stage == STAGE_GATHERING &&
	    (strstr(page, "//localhost:") || strstr(page, "//127.0.0.1:")))
		draft_add_note(draft, TONE_PLAIN,
		               "Other machines can reach this server only if it is started with "
		               "--listen.");
}

/* Once it has started, only a host still needs its code at hand. */
static void
note_facts(struct draft *draft, const struct session *session, const struct tournament *tournament)
{
	const struct tournament_row *row = &tournament->row;
	const bool is_gathering = row->stage == STAGE_GATHERING;
	const bool is_host = tournament_is_hosted_by(tournament, session->player) &&
	                     !tournament_is_over(tournament);
	const Slot slot = is_gathering ? SLOT_USUAL : SLOT_MENU;

	draft_pair(draft, is_gathering ? TONE_SECRET : TONE_PLAIN, "Tournament code", row->code)
		->slot = is_host && tournament_takes_entrants(tournament) ? SLOT_USUAL : slot;
	tournament_note_rules(draft, row)->slot = slot;
	if (is_host)
		note_projector(draft, session, tournament);
	if (is_gathering && is_host) {
		tournament_add_way_in(draft, session, tournament);
		if (row->admits != ADMITS_BOTS)
			words_note_commands(draft, session->house->settings, row->code);
	}
	if (is_gathering)
		note_entrants(draft, tournament);

	const unsigned offline =
		is_gathering && is_host ? hosting_count_offline(session->house, tournament) : 0;

	if (offline)
		draft_note(draft, TONE_WARNING, "%u of them %s not connected.", offline,
		           offline == 1 ? "is" : "are");
}

/* An entrant's screen leads with what happens next. A host who waits to start needs the count. */
static void
describe_tournament(struct draft *draft, const struct session *session)
{
	struct tournament *tournament = tournament_describe(draft, session);
	const struct agenda agenda = agenda_find(session->house, tournament, session->player);
	const char *system = words_system(tournament->row.system);
	char *progress = draft->view.status;
	char *headline =
		agenda.kind == AGENDA_START && tournament_is_hosted_by(tournament, session->player)
			? NULL
			: agenda_headline(draft, tournament, &agenda);

	draft->view.title = tournament->row.name;
	if (strcmp(tournament->row.name, system) != 0)
		draft->view.caption = draft_text(draft, "%s" WORDS_DOT "%c%s", tournament->row.name,
		                                 tolower(*system), system + 1);
	draft->view.status = headline ? headline : progress;
	tournament_note_ending(draft, tournament, SLOT_LEAD);
	agenda_note(draft, tournament, &agenda);
	if (headline)
		draft_add_note(draft, TONE_PLAIN, progress)->slot =
			tournament->row.stage == STAGE_GATHERING ? SLOT_LEAD : SLOT_OMITTED;
	tournament_note_place(draft, session, tournament, SLOT_LEAD);
	agenda_note_missed(draft, tournament, agenda.own);
	tournament_note_time(draft, session->house, tournament, SLOT_LEAD);
	if (tournament_next(session->house, tournament->row.id))
		draft_add_note(draft, TONE_NEWS, "The host is running it again.")->slot = SLOT_LEAD;
	if (tournament_is_over(tournament)) {
		tournament_note_ties(draft, tournament, SLOT_USUAL);
		tournament_sheet_podium(draft, session, tournament);
	}
	note_facts(draft, session, tournament);
	describe_goings_on(draft, session, tournament);
}

static void
offer_lists(struct draft *draft, const struct tournament *tournament)
{
	if (tournament->row.stage == STAGE_CALLED_OFF)
		return;
	draft_offer_open(draft, "t", "Standings", SCREEN_STANDINGS);
	if (tournament->row.system != SYSTEM_ARENA) {
		draft_offer_open(draft, "m", "Matches", SCREEN_MATCHES);
		draft_dim_unless(draft, tournament->schedule.count > 0);
	}
	if (tournament->row.stage != STAGE_GATHERING)
		draft_offer_open(draft, "g", "Games", SCREEN_TOURNAMENT_GAMES);
	draft_offer_open(draft, "v", "Projector", SCREEN_PROJECTOR);
}

static void
offer_tournament(struct draft *draft, const struct session *session)
{
	struct tournament *tournament = load_tournament_in_view(session);
	const struct tournament *next = tournament_next(session->house, tournament->row.id);
	const struct agenda agenda = agenda_find(session->house, tournament, session->player);
	const struct goings_on found = find_goings_on(session, tournament);

	if (tournament_is_hosted_by(tournament, session->player))
		hosting_offer(draft, session, tournament);
	if (agenda.table) {
		draft_offer(draft, "w", "Watch their game", ACTION__KIND_WATCH)->slot = SLOT_LEAD;
		DRAFT_DETAILS(draft, watch, Watch, WATCH__INIT)->table =
			(uint64_t)agenda.table->row.id;
	}
	offer_lists(draft, tournament);
	if (tournament_of(session->house, session->player) == tournament)
		tournament_offer_to_entrant(draft, session, tournament);
	else
		tournament_offer_to_enter(draft, session, tournament);
	if (next)
		draft_offer_open(draft, "n", "See the next one", SCREEN_TOURNAMENT)->game =
			(uint64_t)next->row.id;
	watch_list_offer(draft, found.tables, found.table_count);
	draft_offer_back(draft);
}

struct digest
tournament_digest(const struct session *session)
{
	const struct house *house = session->house;
	const struct tournament *tournament = load_tournament_in_view(session);
	const struct tournament *next =
		tournament_is_over(tournament) ? tournament_next(house, tournament->row.id) : NULL;
	struct digest digest = { .matter = digest_mix(tournament->changes,
		                                      house_now(house) < tournament->row.due) };

	digest.matter =
		digest_mix(digest_mix(digest.matter, next ? next->row.id : 0), house->ban_changes);
	digest.detail = next ? next->changes : 0;
	return digest;
}

/* While it runs, the scores of others are a detail. */
static struct digest
digest_tournament(const struct session *session)
{
	struct tournament *tournament = load_tournament_in_view(session);
	const struct digest whole = tournament_digest(session);

	if (tournament->row.stage == STAGE_GATHERING &&
	    tournament_is_hosted_by(tournament, session->player))
		return (struct digest){ whole.matter,
			                hosting_count_offline(session->house, tournament) };
	if (tournament->row.stage != STAGE_RUNNING)
		return whole;

	const struct agenda agenda = agenda_find(session->house, tournament, session->player);
	const struct goings_on found = find_goings_on(session, tournament);

	return (struct digest){ .matter = digest_mix(
					watch_list_digest(found.tables, found.table_count),
					agenda_digest(&agenda)),
		                .detail = digest_mix(whole.matter, agenda.table != NULL) };
}

const struct screen screen_tournament = {
	.title = "Tournament",
	.help = "Entrants are taken to their games from whatever they are doing, and a game "
		"against the computer is set aside. To let the clock run out is to lose the game. "
		"If you are absent, or playing "
		"someone else, you lose the games that cannot wait. A win is 1 and a draw is a "
		"half. "
		"The tournament goes on if its host leaves.",
	.parent = SCREEN_TOURNAMENTS,
	.other_parent = SCREEN_MY_GAMES,
	.name = "tournament",
	.is_of_tournament = true,
	.describe = describe_tournament,
	.offer = offer_tournament,
	.digest = digest_tournament,
};

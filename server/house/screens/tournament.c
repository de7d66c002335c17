/* One tournament, for its entrants, its host and a room. */
#include "server/house/play/tournament_entry.h"
#include "server/house/screens/form.h"
#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/screens/tournament_entrant.h"
#include "server/house/screens/watch_list.h"
#include "server/house/state/load.h"
#include "server/house/view/draft.h"
#include "server/house/view/encode.h"
#include "server/house/view/tournament_matches.h"
#include "server/house/view/tournament_standings.h"
#include "server/house/view/tournament_status.h"
#include "server/house/view/words.h"

enum { NAMES_IN_A_NOTE = 5, PAGE_SIZE = 16, NAMES_PROJECTED = 32 };

static bool
takes_entrants(const struct tournament_row *row)
{
	return row->stage == STAGE_GATHERING ||
	       (row->stage == STAGE_RUNNING && row->system == SYSTEM_ARENA);
}

static struct tournament *
describe_any(struct draft *draft, const struct session *session)
{
	struct tournament *tournament = load_tournament_in_view(session);

	tournament_encode(draft, session, tournament);
	draft->view.status = tournament_status(draft, tournament);
	return tournament;
}

static void
add_link(struct draft *draft, const struct session *session, const struct tournament *tournament)
{
	if (session->from.page_url)
		draft->view.link = draft_link(draft, DRAFT_JOIN(draft, session->from.page_url,
		                                                "?join=", tournament->row.code));
}

/* The newest first, so that each who enters sees their name come up. Returns how many. */
static size_t
list_newest(const struct tournament *tournament, unsigned *entrants, size_t most)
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
	const size_t count = list_newest(tournament, entrants, NAMES_IN_A_NOTE);
	const char *names = "Entrants:";

	for (size_t i = 0; i < count; i++)
		names = DRAFT_JOIN(draft, names, i ? ", " : " ",
		                   tournament_entrant_name(draft, tournament, entrants[i], false));
	if (count)
		draft_note(draft, TONE_NEWS, "%s%s.", names,
		           count < tournament->row.field ? " and others" : "");
}

static void
describe_tournament(struct draft *draft, const struct session *session)
{
	struct tournament *tournament = describe_any(draft, session);
	const struct tournament_row *row = &tournament->row;
	const struct table *tables[TOURNAMENT_TABLES_SHOWN];

	draft->view.title = tournament->row.name;
	draft_pair(draft, row->stage == STAGE_GATHERING ? TONE_SECRET : TONE_PLAIN,
	           "Tournament code", row->code);
	tournament_note_rules(draft, row);
	if (row->stage == STAGE_GATHERING && tournament_is_hosted_by(tournament, session->player)) {
		add_link(draft, session, tournament);
		words_note_commands(draft, session->house->settings, row->code);
	}
	if (row->stage == STAGE_GATHERING)
		note_entrants(draft, tournament);
	tournament_note_time(draft, session->house, tournament);
	tournament_note_place(draft, session, tournament);
	watch_list_describe(draft, tables,
	                    tournament_list_tables(session->house, tournament, tables));
	if (tournament_is_over(tournament)) {
		tournament_note_ties(draft, tournament, SLOT_LEAD);
		tournament_sheet_podium(draft, session, tournament);
	}
}

static void
offer_to_enter(struct draft *draft, const struct session *session,
               const struct tournament *tournament)
{
	if (!takes_entrants(&tournament->row))
		return;
	form_offer(draft, session, "p", "Play in it", ACTION__KIND_ENTER, 0);
	draft_last_offer(draft)->slot = SLOT_LEAD;
	draft_dim_unless(draft, !tournament_of(session->house, session->player) &&
	                                !entry_obstacle(tournament, session));
}

static void
offer_hosting(struct draft *draft, const struct tournament *tournament)
{
	struct tournament_row row = tournament->row;
	const bool is_gathering = row.stage == STAGE_GATHERING;

	draft_offer(draft, "s", "Start the tournament", ACTION__KIND_START_TOURNAMENT)->role =
		ROLE_MAIN;
	draft_last_offer(draft)->slot = is_gathering ? SLOT_USUAL : SLOT_OMITTED;
	draft_dim_unless(draft, is_gathering && row.field >= 2);
	draft_offer_open(draft, "c", "Change the rules", SCREEN_TOURNAMENT_RULES);
	draft_dim_unless(draft, is_gathering);
	row.closed = !row.closed;
	draft_offer(draft, "o", row.closed ? "Close entry" : "Open entry",
	            ACTION__KIND_SET_TOURNAMENT_RULES)
		->action->set_tournament_rules = encode_tournament_rules(draft, &row);
	draft_dim_unless(draft, takes_entrants(&row));
	draft_offer_open(draft, "r", "Remove an entrant", SCREEN_ENTRANTS);
	draft_dim_unless(draft, row.field > 0);

	Offer *end = draft_offer(draft, "e", "End the tournament", ACTION__KIND_END_TOURNAMENT);

	end->role = ROLE_GRAVE;
	end->caution =
		lend(is_gathering ? "Call the tournament off?"
	                          : "End the tournament now? The games in play will not count.");
}

static void
offer_tournament(struct draft *draft, const struct session *session)
{
	struct tournament *tournament = load_tournament_in_view(session);
	const struct table *tables[TOURNAMENT_TABLES_SHOWN];

	if (tournament_is_hosted_by(tournament, session->player) && !tournament_is_over(tournament))
		offer_hosting(draft, tournament);
	draft_offer_open(draft, "t", "Standings", SCREEN_STANDINGS);
	if (tournament->row.system != SYSTEM_ARENA) {
		draft_offer_open(draft, "m", "Matches", SCREEN_MATCHES);
		draft_dim_unless(draft, tournament->schedule.count > 0);
	}
	draft_offer_open(draft, "v", "Projector", SCREEN_PROJECTOR);
	if (tournament_of(session->house, session->player) == tournament)
		tournament_offer_to_entrant(draft, session, tournament);
	else
		offer_to_enter(draft, session, tournament);
	watch_list_offer(draft, tables, tournament_list_tables(session->house, tournament, tables));
	draft_offer_back(draft);
}

struct digest
screen_digest_tournament(const struct session *session)
{
	const struct tournament *tournament = load_tournament_in_view(session);

	return (struct digest){
		.matter = digest_mix(digest_mix(tournament->changes, session->house->ban_changes),
		                     house_now(session->house) < tournament->row.due)
	};
}

/* While it runs, only the list of games changes, unless the session's own part does. */
static struct digest
digest_tournament(const struct session *session)
{
	struct tournament *tournament = load_tournament_in_view(session);
	const struct entrant *own = tournament_find_entrant(tournament, session->player);
	const struct table *tables[TOURNAMENT_TABLES_SHOWN];
	const uint32_t games = watch_list_digest(
		tables, tournament_list_tables(session->house, tournament, tables));
	const uint32_t changes = screen_digest_tournament(session).matter;

	if (tournament->row.stage != STAGE_RUNNING)
		return (struct digest){ .matter = changes };
	return (struct digest){ .matter = digest_mix(games, own ? own->row.state + 1 : 0),
		                .detail = changes };
}

const struct screen screen_tournament = {
	.title = "Tournament",
	.help = "Entrants are taken to their games from whatever they are doing, and a game "
		"against the computer is set aside. To be absent, to be playing someone else, or "
		"to let the clock run out is to lose the point. A win is 1 and a draw is a half. "
		"The tournament goes on if its host leaves.",
	.parent = SCREEN_TOURNAMENTS,
	.other_parent = SCREEN_MY_GAMES,
	.name = "tournament",
	.is_of_tournament = true,
	.describe = describe_tournament,
	.offer = offer_tournament,
	.digest = digest_tournament,
};

static void
describe_standings(struct draft *draft, const struct session *session)
{
	struct tournament *tournament = describe_any(draft, session);
	const struct paging paging = paging_find(session, tournament->row.field, PAGE_SIZE);

	draft->view.title = DRAFT_JOIN(draft, "Standings: ", tournament->row.name);
	tournament_note_place(draft, session, tournament);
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
	.help = "A win is 1 and a draw is a half. In a round robin, ties go by the games between "
		"those who are level, and then by Sonneborn-Berger (SB), which weighs each result "
		"by the opponent's points. A knock-out goes by the round reached. The page, or "
		"\"noughts --export --watch CODE\", exports this list.",
	.parent = SCREEN_TOURNAMENT,
	.other_parent = SCREEN_PROJECTOR,
	.place = OPEN_ANYWHERE,
	.name = "standings",
	.is_of_tournament = true,
	.applies = is_away_from_other_tables,
	.only_looks = true,
	.describe = describe_standings,
	.offer = offer_standings,
	.digest = screen_digest_tournament,
};

static void
describe_matches(struct draft *draft, const struct session *session)
{
	const struct tournament *tournament = describe_any(draft, session);
	const struct paging paging = paging_find(session, tournament->schedule.count, PAGE_SIZE);

	draft->view.title = DRAFT_JOIN(draft, "Matches: ", tournament->row.name);
	tournament_sheet_matches(draft);
	for (size_t i = (size_t)paging.page * PAGE_SIZE;
	     i < (paging.page + 1UL) * PAGE_SIZE && i < tournament->schedule.count; i++)
		tournament_row_of_match(draft, session, tournament,
		                        &tournament->schedule.matches[i]);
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
	.digest = screen_digest_tournament,
};

static void
add_entrants(struct draft *draft, const struct tournament *tournament)
{
	unsigned entrants[NAMES_PROJECTED];
	const size_t count = list_newest(tournament, entrants, NAMES_PROJECTED);

	if (count)
		draft_sheet(draft, "Entrants");
	for (size_t i = 0; i < count; i++)
		draft_row(draft, "%s",
		          tournament_entrant_name(draft, tournament, entrants[i], false));
}

static void
add_boards(struct draft *draft, const struct session *session, struct tournament *tournament)
{
	const struct table *tables[TOURNAMENT_TABLES_SHOWN];
	Tournament *encoded = draft->view.tournament;

	encoded->n_tables = tournament_list_tables(session->house, tournament, tables);
	encoded->tables = draft_alloc(draft, encoded->n_tables * sizeof(Table *));
	for (size_t i = 0; i < encoded->n_tables; i++) {
		encoded->tables[i] = encode_table(draft, session, tables[i]);
		encode_board(draft, &tables[i]->game);
	}
	draft->view.table = NULL;
}

static void
describe_projector(struct draft *draft, const struct session *session)
{
	struct tournament *tournament = describe_any(draft, session);
	const struct tournament_row *row = &tournament->row;

	draft->view.title = tournament->row.name;
	draft->view.address = DRAFT_JOIN(draft, "tournament=", row->code);
	if (takes_entrants(row) && !row->closed) {
		draft_pair(draft, TONE_SECRET, "Tournament code", row->code);
		add_link(draft, session, tournament);
	}
	tournament_note_time(draft, session->house, tournament);
	if (row->stage == STAGE_GATHERING) {
		tournament_note_rules(draft, row);
		add_entrants(draft, tournament);
	} else if (row->system == SYSTEM_ROUND_ROBIN && row->field) {
		tournament_sheet_cross_table(draft, session, tournament);
	} else if (row->field && (row->system == SYSTEM_ARENA ||
	                          !tournament_add_bracket(draft, session, tournament))) {
		tournament_sheet_leaders(draft, session, tournament, 0, PAGE_SIZE, false);
	}
	add_boards(draft, session, tournament);
}

static void
offer_projector(struct draft *draft, const struct session *session)
{
	draft_offer_open(draft, "t", "Standings", SCREEN_STANDINGS);
	offer_to_enter(draft, session, load_tournament_in_view(session));
	draft_offer_back(draft);
}

static struct digest
digest_projector(const struct session *session)
{
	const struct table *tables[TOURNAMENT_TABLES_SHOWN];
	const size_t count =
		tournament_list_tables(session->house, load_tournament_in_view(session), tables);
	struct digest digest = screen_digest_tournament(session);

	digest.detail = watch_list_digest(tables, count);
	for (size_t i = 0; i < count; i++)
		digest.detail = digest_mix(digest.detail, tables[i]->game.moves);
	return digest;
}

const struct screen screen_projector = {
	.title = "Projector",
	.help = "This screen is for a room to watch, and keeps itself up to date. Its address "
		"needs no player, and \"noughts --watch CODE\" shows it in a terminal.",
	.parent = SCREEN_TOURNAMENT,
	.is_of_tournament = true,
	.only_looks = true,
	.describe = describe_projector,
	.offer = offer_projector,
	.digest = digest_projector,
};

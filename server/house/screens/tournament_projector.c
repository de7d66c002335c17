/* A tournament, for a room to watch. */
#include "server/house/screens/screen.h"
#include "server/house/screens/tournament.h"
#include "server/house/screens/tournament_entrant.h"
#include "server/house/screens/watch_list.h"
#include "server/house/state/load.h"
#include "server/house/view/encode.h"
#include "server/house/view/tournament_matches.h"
#include "server/house/view/tournament_standings.h"
#include "server/house/view/tournament_status.h"

enum { NAMES_PROJECTED = 32, LEADERS_PROJECTED = 16 };

static void
add_entrants(struct draft *draft, const struct tournament *tournament)
{
	unsigned entrants[NAMES_PROJECTED];
	const size_t count = tournament_list_newest(tournament, entrants, NAMES_PROJECTED);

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
	struct tournament *tournament = tournament_describe(draft, session);
	const struct tournament_row *row = &tournament->row;

	draft->view.title = tournament->row.name;
	draft->view.address = DRAFT_JOIN(draft, "tournament=", row->code);
	if (tournament_takes_entrants(tournament) && !row->closed) {
		draft_pair(draft, TONE_SECRET, "Tournament code", row->code);
		tournament_add_way_in(draft, session, tournament);
	}
	tournament_note_time(draft, session->house, tournament, SLOT_USUAL);
	tournament_note_ending(draft, tournament, SLOT_USUAL);
	if (tournament_is_over(tournament))
		tournament_note_ties(draft, tournament, SLOT_USUAL);
	if (row->stage == STAGE_GATHERING) {
		tournament_note_rules(draft, row);
		add_entrants(draft, tournament);
	} else if (row->system == SYSTEM_ROUND_ROBIN && row->field) {
		tournament_sheet_cross_table(draft, session, tournament);
	} else if (row->field && (row->system == SYSTEM_ARENA ||
	                          !tournament_add_bracket(draft, session, tournament))) {
		tournament_sheet_leaders(draft, session, tournament, 0, LEADERS_PROJECTED, false);
	}
	add_boards(draft, session, tournament);
}

static void
offer_projector(struct draft *draft, const struct session *session)
{
	const struct tournament *next = tournament_next(session->house, session->tournament);

	draft_offer_open(draft, "t", "Standings", SCREEN_STANDINGS);
	if (next)
		draft_offer_open(draft, "n", "Show the next one", SCREEN_PROJECTOR)->game =
			(uint64_t)next->row.id;
	else
		tournament_offer_to_enter(draft, session, load_tournament_in_view(session));
	draft_offer_back(draft);
}

static struct digest
digest_projector(const struct session *session)
{
	const struct table *tables[TOURNAMENT_TABLES_SHOWN];
	const size_t count =
		tournament_list_tables(session->house, load_tournament_in_view(session), tables);
	struct digest digest = tournament_digest(session);

	digest.detail = digest_mix(digest.detail, watch_list_digest(tables, count));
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

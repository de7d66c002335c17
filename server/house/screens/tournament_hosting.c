#include "server/house/screens/tournament_hosting.h"

#include "server/house/play/tournament_results.h"
#include "server/house/play/tournament_stage.h"
#include "server/house/state/player.h"
#include "server/house/state/public_id.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

bool
hosting_is_offline(const struct house *house, const struct entrant_row *entrant)
{
	const struct player *player = player_in_memory(house, entrant->who.player);

	return entrant->state == ENTRY_IN && !(player && player_find_window(player));
}

unsigned
hosting_count_offline(const struct house *house, const struct tournament *tournament)
{
	unsigned count = 0;

	for (unsigned i = 0; i < tournament->entrant_count; i++)
		count += hosting_is_offline(house, tournament_entrant(tournament, i));
	return count;
}

static void
offer_start(struct draft *draft, const struct house *house, const struct tournament *tournament)
{
	const unsigned offline = hosting_count_offline(house, tournament);
	Offer *start =
		draft_offer(draft, "s", "Start the tournament", ACTION__KIND_START_TOURNAMENT);

	start->role = ROLE_MAIN;
	start->caution = draft_text(draft, "Start with %u entrants?%s", tournament->row.field,
	                            offline ? draft_text(draft, " %u of them %s not connected.",
	                                                 offline, offline == 1 ? "is" : "are")
	                                    : "");
	draft_dim_unless(draft, tournament->row.field >= 2);
	draft_offer_open(draft, "c", "Change the rules", SCREEN_TOURNAMENT_RULES);
}

static bool
has_missed_games(const struct tournament *tournament)
{
	for (size_t i = 0; i < tournament->schedule.count; i++)
		if (results_to_give_back(tournament, &tournament->schedule.matches[i]))
			return true;
	return false;
}

/* Line mode asks no questions, so at a board these must not be under "x" and "o". */
static void
offer_controls(struct draft *draft, const struct tournament *tournament, bool is_at_table)
{
	struct tournament_row row = tournament->row;

	row.closed = !row.closed;
	if (tournament_takes_entrants(tournament))
		draft_offer(draft, is_at_table ? "+" : "o",
		            row.closed ? "Close entry" : "Open entry",
		            ACTION__KIND_SET_TOURNAMENT_RULES)
			->action->set_tournament_rules = encode_tournament_rules(draft, &row);
	draft_offer_open(draft, "r", "Remove an entrant", SCREEN_ENTRANTS);
	draft_dim_unless(draft, row.field > 0);
	if (has_missed_games(tournament))
		draft_offer_open(draft, "f", "Play a missed game", SCREEN_MISSED_GAMES);
	if (tournament_can_reopen(tournament))
		draft_offer(draft, "u", "Back to the waiting room", ACTION__KIND_REOPEN_TOURNAMENT)
			->caution =
			lend("Go back to the waiting room? The games in play will not count.");

	Offer *end = draft_offer(draft, is_at_table ? "!" : "e", "End the tournament",
	                         ACTION__KIND_END_TOURNAMENT);

	end->role = ROLE_GRAVE;
	end->caution = lend(row.stage == STAGE_GATHERING
	                            ? "Call the tournament off?"
	                            : "End the tournament now? The games in play will not count.");
}

uint32_t
hosting_digest(const struct tournament *tournament)
{
	if (!tournament)
		return 0;
	return 1U + 2U * tournament->row.closed + 4U * has_missed_games(tournament) +
	       8U * tournament_can_reopen(tournament);
}

static void
tuck_away(struct draft *draft, size_t first)
{
	for (size_t i = first; i < draft->view.n_offers; i++)
		draft->view.offers[i]->slot = SLOT_MENU;
}

bool
hosting_may_readmit(const struct tournament *tournament, const struct entrant_row *entrant)
{
	return entrant_is_removed(entrant) && entrant->who.player &&
	       tournament_takes_entrants(tournament);
}

void
hosting_offer_readmission(struct draft *draft, const char *hotkey,
                          const struct entrant_row *entrant, bool with_tag)
{
	draft_offer(
		draft, hotkey,
		DRAFT_JOIN(draft, "Let ", encode_name(draft, &entrant->who, with_tag), " back in"),
		ACTION__KIND_READMIT)
		->alias =
		DRAFT_JOIN(draft, "Let ", encode_name(draft, &entrant->who, !with_tag), " back in");
	DRAFT_DETAILS(draft, readmit, Entrant, ENTRANT__INIT)->tag =
		tag_of_player(entrant->who.player);
}

static void
offer_readmission(struct draft *draft, const struct tournament *tournament)
{
	const struct entrant_row *removed = NULL;
	unsigned count = 0;

	for (unsigned i = 0; i < tournament->entrant_count; i++) {
		if (!hosting_may_readmit(tournament, tournament_entrant(tournament, i)))
			continue;
		removed = tournament_entrant(tournament, i);
		count++;
	}
	if (count == 1)
		hosting_offer_readmission(draft, "k", removed, false);
	else if (count) /* They are at the end of that list. */
		draft_offer_open(draft, "k", "Let someone back in", SCREEN_ENTRANTS)->page =
			UINT16_MAX;
}

void
hosting_offer(struct draft *draft, const struct session *session,
              const struct tournament *tournament)
{
	if (tournament_is_over(tournament)) {
		if (!tournament_next(session->house, tournament->row.id))
			draft_offer(draft, "a", "Run it again", ACTION__KIND_RUN_AGAIN)->role =
				ROLE_MAIN;
		return;
	}
	if (tournament->row.stage == STAGE_GATHERING)
		offer_start(draft, session->house, tournament);
	offer_readmission(draft, tournament);
	offer_controls(draft, tournament, false);
	if (tournament->row.stage == STAGE_RUNNING &&
	    tournament_of(session->house, session->player) == tournament)
		tuck_away(draft, 0);
}

const struct tournament *
hosting_find_at_table(const struct session *session)
{
	const struct tournament *tournament =
		session->table && session->table->row.tournament
			? tournament_in_memory(session->house, session->table->row.tournament)
			: NULL;

	return tournament && tournament->row.stage == STAGE_RUNNING &&
	                       tournament_is_hosted_by(tournament, session->player)
	               ? tournament
	               : NULL;
}

void
hosting_offer_at_table(struct draft *draft, const struct session *session)
{
	const struct tournament *tournament = hosting_find_at_table(session);
	const size_t first = draft->view.n_offers;

	if (tournament)
		offer_controls(draft, tournament, true);
	tuck_away(draft, first);
}

#include "server/house/screens/tournament_entrant.h"

#include "server/house/play/tournament_entry.h"
#include "server/house/screens/form.h"
#include "server/house/view/tournament_agenda.h"

void
tournament_offer_to_entrant(struct draft *draft, const struct session *session,
                            const struct tournament *tournament)
{
	const struct entrant_row *own =
		tournament_entrant(tournament, session->player->row.entrant);
	const bool is_running = tournament->row.stage == STAGE_RUNNING;
	const bool is_arena = tournament->row.system == SYSTEM_ARENA;

	draft_offer(draft, "d", "Withdraw", ACTION__KIND_WITHDRAW)->caution = lend(
		is_running && !is_arena ? "Withdraw, and lose the games that you have left?" : "");
	draft_last_offer(draft)->slot = is_running ? SLOT_MENU : SLOT_USUAL;
	if (own->absent || own->paused) {
		draft_offer(draft, "a", "I am back", ACTION__KIND_COME_BACK)->alias =
			lend("Resume");
		draft_last_offer(draft)->slot = SLOT_LEAD;
	} else if (is_running && is_arena) {
		draft_offer(draft, "a", "Pause", ACTION__KIND_PAUSE)->slot = SLOT_LEAD;
	}
}

/* With no game to come, programs still send the same action, and scripts type the same words. */
void
tournament_offer_next_game(struct draft *draft, const struct session *session)
{
	const struct tournament *tournament = tournament_of(session->house, session->player);
	const struct agenda agenda =
		tournament ? agenda_find(session->house, tournament, session->player)
			   : (struct agenda){ 0 };
	Offer *offer = draft_offer(draft, "n", agenda_has_game(&agenda) ? "Next game" : "Continue",
	                           ACTION__KIND_NEXT_GAME);

	offer->role = ROLE_MAIN;
	offer->alias = lend(agenda_has_game(&agenda) ? "Continue" : "Next game");
	draft_offer_open(draft, "t", "Standings", SCREEN_STANDINGS);
	draft_last_offer(draft)->slot = SLOT_TOOL;
	if (tournament)
		tournament_offer_to_entrant(draft, session, tournament);
}

void
tournament_offer_to_enter(struct draft *draft, const struct session *session,
                          const struct tournament *tournament)
{
	const struct tournament *next = tournament_next(session->house, tournament->row.id);
	const struct tournament *open = next ? next : tournament;

	if (!tournament_takes_entrants(open))
		return;

	const bool may_enter =
		!tournament_of(session->house, session->player) && !entry_obstacle(open, session);

	form_offer(draft, session, "p", next ? "Play in the next one" : "Play in it",
	           next ? ACTION__KIND_ENTER_NEXT : ACTION__KIND_ENTER, 0);
	draft_last_offer(draft)->slot = SLOT_LEAD;
	draft_last_offer(draft)->role = next && may_enter ? ROLE_MAIN : ROLE_NONE;
	draft_dim_unless(draft, may_enter);
}

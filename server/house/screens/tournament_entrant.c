#include "server/house/screens/tournament_entrant.h"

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
	draft_last_offer(draft)->slot = SLOT_MENU;
	if (own->absent || own->paused) {
		draft_offer(draft, "a", "I am back", ACTION__KIND_COME_BACK)->alias =
			lend("Resume");
		draft_last_offer(draft)->slot = SLOT_LEAD;
	} else if (is_running && is_arena) {
		draft_offer(draft, "a", "Pause", ACTION__KIND_PAUSE)->slot = SLOT_LEAD;
	}
}

/* Next game is always on offer, so that it is never a mistake to press it. */
void
tournament_offer_next_game(struct draft *draft, const struct session *session)
{
	const struct tournament *tournament = tournament_of(session->house, session->player);

	draft_offer(draft, "n", "Next game", ACTION__KIND_NEXT_GAME)->role = ROLE_MAIN;
	if (!tournament) /* It is over, or the player is out of it. */
		draft_last_offer(draft)->caption = lend("Continue");
	draft_offer_open(draft, "t", "Standings", SCREEN_STANDINGS);
	draft_last_offer(draft)->slot = SLOT_TOOL;
	if (tournament)
		tournament_offer_to_entrant(draft, session, tournament);
}

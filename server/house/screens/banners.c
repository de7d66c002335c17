#include "server/house/screens/banners.h"

#include <inttypes.h>

#include "server/house/play/challenge.h"
#include "server/house/state/table.h"

static bool
waits_elsewhere(const struct session *session)
{
	return session->wait.is_on && session->open.screen != SCREEN_QUEUE;
}

void
banners_describe(struct draft *draft, const struct session *session)
{
	const struct session *challenger = challenge_from(session);
	const char *board = boards[session->wait.board]->name;

	draft->group = GROUP_CALL;
	if (session->house->moment.ticks < session->house->announcement.until)
		draft_note(draft, TONE_WARNING, "From the operator: %s",
		           session->house->announcement.text);
	if (challenger)
		draft_note(draft, TONE_WARNING, "%s #%" PRIu64 " challenges you.%s",
		           challenger->player->row.name, tag_of_player(challenger->player->row.id),
		           table_holds(session->player) ? " You can answer when this game is over."
		                                        : "");
	if (waits_elsewhere(session)) {
		draft_note(draft, TONE_NEWS,
		           "You are still waiting for a quick match on the %s board.", board);
		draft->view.address =
			DRAFT_JOIN(draft, draft->view.address, *draft->view.address ? "&" : "",
		                   "waiting=", board);
	}
	draft->group = GROUP_NONE;
}

static Offer *
offer_decline(struct draft *draft, const char *hotkey, const char *label, bool for_good)
{
	Offer *offer = draft_offer(draft, hotkey, label, ACTION__KIND_DECLINE_CHALLENGE);

	DRAFT_DETAILS(draft, decline_challenge, Decline, DECLINE__INIT)->for_good = for_good;
	return offer;
}

void
banners_offer(struct draft *draft, const struct session *session)
{
	const struct session *challenger = challenge_from(session);

	draft->group = GROUP_CALL;
	if (waits_elsewhere(session))
		draft_offer(draft, "j", "Stop waiting", ACTION__KIND_STOP_WAITING);
	if (challenger && !table_holds(session->player)) {
		draft_offer(draft, "y", "Accept the challenge", ACTION__KIND_ACCEPT_CHALLENGE)
			->role = ROLE_MAIN;
		offer_decline(draft, "z", "Decline the challenge", false);
		offer_decline(draft, "i",
		              DRAFT_JOIN(draft, "Refuse all from ", challenger->player->row.name),
		              true)
			->caution = lend("Refuse every challenge from this player, from now on?");
	}
	draft->group = GROUP_NONE;
}

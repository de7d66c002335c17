#include "server/house/screens/slow.h"

#include "server/house/state/credential.h"
#include "server/house/state/player.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"

/* A bot's runner would never come back to it. */
void
slow_offer_to_carry_on(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;

	if (!table_mode(table)->has_host ||
	    !table_is_away(table, side_other(session_side(session))) || table_seats_a_bot(table))
		return;

	Offer *offer = draft_offer(draft, "o", "Carry on over days", ACTION__KIND_CARRY_ON);

	offer->caution = lend(table->row.phase == PHASE_OVER
	                              ? "Ask for another game, with days for each move?"
	                              : "Carry on with days for each move? This cannot be undone.");
	offer->slot = SLOT_CARD;
}

void
slow_offer_next(struct draft *draft, const struct session *session, Slot slot)
{
	const struct table *table = session->table;

	if (!table->row.is_slow || player_slow_tables(session->house, session->player).awaited <=
	                                   table->row.seats[session_side(session)].is_awaited)
		return;

	Offer *offer = draft_offer(draft, "n", "Next game", ACTION__KIND_NEXT_WAITING);

	offer->slot = slot;
	if (slot == SLOT_LEAD && table->row.phase == PHASE_PLAYING)
		offer->role = ROLE_MAIN;
}

static bool
keeps_key_nowhere(const struct session *session)
{
	return session->was_dealt_key && !session->client.saves_key && !session->from.ssh_key;
}

bool
slow_offers_notifications(const struct session *session)
{
	return session->house->settings->push_key && session->client.sight && *session->key &&
	       session->player && session->player->row.has_played_slowly;
}

static void
offer_notifications(struct draft *draft, const struct session *session)
{
	Push *push = draft->view.push = DRAFT_NEW(draft, Push, PUSH__INIT);

	push->key = lend(session->house->settings->push_key);
	push->on = store_is_subscribed(session->house->store, credential_hash(session));
	push->player = tag_of_player(session->player->row.id);
}

void
slow_describe(struct draft *draft, const struct session *session)
{
	if (!session->player)
		return;

	const struct slow_summary summary = player_slow_tables(session->house, session->player);

	draft->view.waiting = summary.awaited;
	if (slow_offers_notifications(session) && (!session->table || session->table->row.is_slow))
		offer_notifications(draft, session);
	if (!summary.count || !keeps_key_nowhere(session))
		return;
	draft->view.parting = lend("Write your key down. You need it to come back to your games.");
	if (session->table && session->table->row.is_slow && !session->open.screen &&
	    !draft->view.identity)
		draft_add_note(draft, TONE_WARNING,
		               "Write your key down before you leave. Show my key has it.");
}

uint32_t
slow_count_awaited(const struct session *session)
{
	return session->player ? player_slow_tables(session->house, session->player).awaited : 0;
}

uint32_t
slow_digest(const struct session *session)
{
	const int64_t now = house_now(session->house);
	const struct slow_summary summary =
		session->player ? player_slow_tables(session->house, session->player)
				: (struct slow_summary){ 0 };

	if (!summary.count)
		return 0;
	return (uint32_t)(summary.first_deadline - now < HOUR ? now / MINUTE : now / (HOUR / 6));
}

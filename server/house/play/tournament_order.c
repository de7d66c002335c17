#include "server/house/play/tournament_order.h"

bool
order_is_ready(const struct tournament *tournament, unsigned entrant)
{
	return entrant != NO_ENTRANT &&
	       tournament_entrant(tournament, entrant)->state == ENTRY_IN &&
	       !tournament_entrant(tournament, entrant)->absent;
}

bool
order_is_playable(const struct tournament *tournament, const struct match *match)
{
	return match->decision == DECISION_OPEN && order_is_ready(tournament, match->sides[0]) &&
	       order_is_ready(tournament, match->sides[1]);
}

static bool
is_in_hand(const struct tournament *tournament, const struct match *match)
{
	return tournament_entrant(tournament, match->sides[0])->last_opponent == match->sides[1] &&
	       tournament_entrant(tournament, match->sides[1])->last_opponent == match->sides[0];
}

const struct match *
order_next(const struct tournament *tournament, unsigned entrant)
{
	const struct schedule *schedule = &tournament->schedule;
	const struct match *next = NULL;
	int highest = -1;

	for (const struct match *match = schedule->matches;
	     match < schedule->matches + schedule->count; match++) {
		if (match->decision != DECISION_OPEN || !match_has(match, entrant))
			continue;

		const int urgency = order_is_playable(tournament, match)
		                            ? 1 + is_in_hand(tournament, match)
		                            : 0;

		if (urgency > highest) {
			highest = urgency;
			next = match;
		}
	}
	return next;
}

static bool
has_anyone_ready(const struct tournament *tournament)
{
	const struct schedule *schedule = &tournament->schedule;

	for (const struct match *match = schedule->matches;
	     match < schedule->matches + schedule->count; match++)
		if (match->decision == DECISION_OPEN &&
		    (order_is_ready(tournament, match->sides[0]) ||
		     order_is_ready(tournament, match->sides[1])))
			return true;
	return false;
}

/* In a round robin, two absentees hold no one up until everything else has been played. */
bool
order_is_due(const struct tournament *tournament, const struct match *match)
{
	unsigned ready = 0;

	for (unsigned side = 0; side < 2; side++) {
		if (!order_is_ready(tournament, match->sides[side]))
			continue;
		if (order_next(tournament, match->sides[side]) != match)
			return false;
		ready++;
	}
	return ready || tournament->row.system == SYSTEM_KNOCK_OUT || !has_anyone_ready(tournament);
}

unsigned
order_round(const struct tournament *tournament)
{
	const struct schedule *schedule = &tournament->schedule;
	unsigned round = 0;

	for (const struct match *match = schedule->matches;
	     match < schedule->matches + schedule->count; match++) {
		round = match->decision == DECISION_OPEN ? match->round : round;
		if (tournament->row.system == SYSTEM_KNOCK_OUT
		            ? match->decision == DECISION_OPEN
		            : order_is_playable(tournament, match))
			break;
	}
	return round;
}

const struct table *
order_table_of(const struct house *house, const struct tournament *tournament,
               const struct match *match)
{
	const struct table *table =
		match->decision == DECISION_OPEN && match->sides[0] != NO_ENTRANT
			? tournament_table_of(house, tournament, match->sides[0])
			: NULL;

	return table && &tournament->schedule.matches[table->row.match] == match ? table : NULL;
}

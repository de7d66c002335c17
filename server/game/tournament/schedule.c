#include "server/game/tournament/schedule.h"

#include <assert.h>

static void
add_match(struct schedule *schedule, size_t round, uint16_t first, uint16_t second)
{
	schedule->matches[schedule->count++] =
		(struct match){ .sides = { first, second }, .round = (uint8_t)round };
}

/* The circle method: all but the last sit in a ring, and in each round meet across another axis. */
static void
make_round_robin(struct schedule *schedule, const uint16_t *seeds, size_t count)
{
	const size_t ring = count - !(count % 2);

	for (size_t round = 0; round < ring; round++) {
		if (ring < count)
			add_match(schedule, round, seeds[round % 2 ? round : ring],
			          seeds[round % 2 ? ring : round]);
		for (size_t apart = 1; apart <= ring / 2; apart++)
			add_match(schedule, round, seeds[(round + apart) % ring],
			          seeds[(round + ring - apart) % ring]);
	}
}

/* The seed in that slot of a bracket, so placed that the strongest meet as late as can be. */
static size_t
seed_in(size_t slot, size_t slots)
{
	if (slots == 1)
		return 0;

	const size_t favourite = seed_in(slot / 2, slots / 2);

	return slot % 2 ? slots - 1 - favourite : favourite;
}

static void
make_knock_out(struct schedule *schedule, const uint16_t *seeds, size_t count)
{
	size_t slots = 2;

	while (slots < count)
		slots *= 2;
	for (size_t slot = 0; slot < slots; slot += 2) {
		const size_t underdog = seed_in(slot + 1, slots);

		add_match(schedule, 0, seeds[seed_in(slot, slots)],
		          underdog < count ? seeds[underdog] : NO_ENTRANT);
	}
	for (size_t round = 1, matches = slots / 4; matches; round++, matches /= 2)
		for (size_t i = 0; i < matches; i++)
			add_match(schedule, round, NO_ENTRANT, NO_ENTRANT);
	for (size_t i = 0; i < slots / 2; i++)
		if (schedule->matches[i].sides[1] == NO_ENTRANT)
			schedule_decide(schedule, SYSTEM_KNOCK_OUT, i, DECISION_BYE, 0);
}

void
schedule_make(struct schedule *schedule, enum system system, const uint16_t *seeds, size_t count)
{
	assert(count >= 2);
	schedule->count = 0;
	if (system == SYSTEM_ROUND_ROBIN)
		make_round_robin(schedule, seeds, count);
	else if (system == SYSTEM_KNOCK_OUT)
		make_knock_out(schedule, seeds, count);
}

enum step
schedule_step(enum system system, const struct match *match, unsigned games, unsigned deciders)
{
	if (match->games < games)
		return STEP_GAME;
	if (system != SYSTEM_KNOCK_OUT || match->halves[0] != match->halves[1])
		return STEP_OVER;
	return match->games < games + deciders ? STEP_DECIDER : STEP_LOT;
}

void
schedule_decide(struct schedule *schedule, enum system system, size_t index, enum decision decision,
                unsigned winner)
{
	struct match *match = &schedule->matches[index];
	const size_t next = (schedule->count + 1U + index) / 2;

	match->decision = (uint8_t)decision;
	match->winner = (uint8_t)winner;
	if (system == SYSTEM_KNOCK_OUT && next < schedule->count)
		schedule->matches[next].sides[index % 2] = (uint16_t)match_victor(match);
}

const struct match *
schedule_feeder(const struct schedule *schedule, const struct match *match, unsigned side)
{
	const size_t index = (size_t)(match - schedule->matches);

	if (match->sides[side] != NO_ENTRANT || 2 * index <= schedule->count)
		return NULL;

	const struct match *feeder = &schedule->matches[2 * index - schedule->count - 1 + side];

	return feeder->decision == DECISION_OPEN ? feeder : NULL;
}

bool
schedule_is_over(const struct schedule *schedule)
{
	for (size_t i = 0; i < schedule->count; i++)
		if (schedule->matches[i].decision == DECISION_OPEN)
			return false;
	return true;
}

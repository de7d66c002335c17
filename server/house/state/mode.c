#include "server/house/state/mode.h"

#include "proto/limits.h"

const struct mode modes[MODE_COUNT] = {
	[MODE_SOLO] = { .has_coach = true, .idle_limit = LIMIT_IDLE_ALONE },
	[MODE_KEYBOARD] = { .has_own_names = true, .idle_limit = LIMIT_IDLE_ALONE },
	[MODE_INVITE] = { .is_shared = true,
	                  .is_live = true,
	                  .has_host = true,
	                  .is_listed = true,
	                  .idle_limit = LIMIT_IDLE_INVITE },
	[MODE_QUICK] = { .is_shared = true,
	                 .is_live = true,
	                 .starts_at_once = true,
	                 .is_listed = true,
	                 .idle_limit = LIMIT_IDLE_PARTED },
	[MODE_TOURNAMENT] = { .is_shared = true,
	                      .is_live = true,
	                      .starts_at_once = true,
	                      .is_for_one_game = true,
	                      .has_forfeits = true,
	                      .idle_limit = LIMIT_IDLE_PARTED },
	[MODE_PUZZLE] = { .is_fleeting = true, .idle_limit = LIMIT_IDLE_FLEETING },
	[MODE_EXPLORE] = { .is_fleeting = true,
	                   .has_own_names = true,
	                   .idle_limit = LIMIT_IDLE_FLEETING },
};

const struct mode mode_slow = { .is_shared = true, .has_host = true, .starts_at_once = true };

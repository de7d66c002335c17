#include "server/house/state/quota.h"

#include <inttypes.h>

#include "server/house/state/refusal.h"

static const struct {
	int burst, every;
	const char *what;
} quotas[QUOTA_COUNT] = {
	[QUOTA_PLAYERS] = { LIMIT_PLAYER_BURST, LIMIT_PLAYER_EVERY, "new players or keys" },
	[QUOTA_TABLES] = { LIMIT_TABLE_BURST, LIMIT_TABLE_EVERY, "new games" },
	[QUOTA_CODES] = { LIMIT_GUESS_BURST, LIMIT_GUESS_EVERY, "wrong codes" },
	[QUOTA_TOURNAMENTS] = { LIMIT_TOURNAMENT_BURST, LIMIT_TOURNAMENT_EVERY, "new tournaments" },
};

static int64_t
wait_for(const struct session *session, enum quota quota)
{
	return allowance_wait(&session->from.origin->quotas[quota], session->house->moment.ticks,
	                      quotas[quota].burst, quotas[quota].every);
}

bool
quota_allows(const struct session *session, enum quota quota)
{
	return session->from.origin->trusted || !wait_for(session, quota);
}

bool
quota_check(struct session *session, enum quota quota)
{
	if (quota_allows(session, quota))
		return true;
	if (!session->from.origin->reported[quota])
		session->house->ports.turned_away(session->owner, quotas[quota].what);
	session->from.origin->reported[quota] = true;
	session->house->census.over_limit++;
	return refuse(session, CAUSE_LIMIT,
	              "too many %s from your address. Try again in %" PRId64 " s.",
	              quotas[quota].what, (wait_for(session, quota) + SECOND - 1) / SECOND);
}

void
quota_spend(struct session *session, enum quota quota)
{
	allowance_spend(&session->from.origin->quotas[quota], session->house->moment.ticks,
	                quotas[quota].every);
}

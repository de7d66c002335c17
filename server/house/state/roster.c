#include "server/house/state/roster.h"

void
roster_set(struct session *session, enum roster roster, bool belongs)
{
	struct house *house = session->house;

	if (roster_has(session, roster) == belongs)
		return;
	session->rosters ^= (uint8_t)(1U << roster);
	if (belongs) {
		TAILQ_INSERT_TAIL(&house->rosters[roster], session, among[roster]);
		house->roster_sizes[roster]++;
	} else {
		TAILQ_REMOVE(&house->rosters[roster], session, among[roster]);
		house->roster_sizes[roster]--;
	}
}

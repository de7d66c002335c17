#include "server/house/state/roster.h"

void
session_list_set(struct session *session, enum session_list list, bool belongs)
{
	struct house *house = session->house;

	if (session_list_has(session, list) == belongs)
		return;
	session->lists ^= (uint8_t)(1U << list);
	if (belongs) {
		TAILQ_INSERT_TAIL(&house->lists[list], session, among[list]);
		house->list_sizes[list]++;
	} else {
		TAILQ_REMOVE(&house->lists[list], session, among[list]);
		house->list_sizes[list]--;
	}
}

#include "server/house/actions/notification.h"

#include <stdio.h>

#include "server/house/screens/slow.h"
#include "server/house/state/credential.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/touch.h"

static bool
subscribe(struct session *session, const Subscription *wanted)
{
	struct house *house = session->house;
	const char *problem = house->ports.check_subscription(house->ports.context, wanted);
	struct subscription_row row;

	if (problem)
		return refuse(session, CAUSE_NOT_OFFERED, "%s", problem);
	snprintf(row.endpoint, sizeof row.endpoint, "%s", wanted->endpoint);
	snprintf(row.p256dh, sizeof row.p256dh, "%s", wanted->p256dh);
	snprintf(row.auth, sizeof row.auth, "%s", wanted->auth);
	store_put_subscription(house->store, credential_hash(session), session->player->row.id,
	                       &row);
	return true;
}

void
subscription_change(struct session *session, const Subscription *wanted)
{
	if (!slow_offers_notifications(session)) {
		refuse(session, CAUSE_NOT_OFFERED, "notifications are not on offer.");
		return;
	}
	if (!*wanted->endpoint)
		store_unsubscribe(session->house->store, credential_hash(session));
	else if (!subscribe(session, wanted))
		return;
	EACH_SESSION_OF(other, session->player)
		if (other->client.sight)
			session_tell(other, NULL);
	session->notice = *wanted->endpoint ? "Notifications are on." : "Notifications are off.";
}

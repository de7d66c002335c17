/*
 * Posts messages to push services (RFC 8030), on a thread of its own. The loop shares no lock with
 * that thread, so nothing that a service does can hold it up.
 */
#ifndef PUSH_SENDER_H
#define PUSH_SENDER_H

#include "server/push/hosts.h"
#include "server/push/seal.h"

enum { SENDER_TOPIC_SIZE = 33 };

struct sender;

/* One notification for one device. */
struct letter {
	const char *endpoint, *text;
	char origin[HOSTS_ORIGIN_SIZE]; /* the endpoint's, which has been allowed */
	char topic[SENDER_TOPIC_SIZE];  /* It replaces an undelivered letter that has the same. */
	const char *p256dh, *auth;
	int64_t lifetime; /* in ms */
};

/* Borrows both for as long as it is open. */
struct sender *sender_open(EVP_PKEY *signer, const char *contact);

/* Drops whatever has not been delivered. */
void sender_close(struct sender *sender);

/* Copies `letter`. Returns false, and drops it, if too many are waiting. */
bool sender_add(struct sender *sender, const struct letter *letter);

/* Lends `drop` each endpoint that its service has said is gone, since this was last called. */
void sender_list_gone(struct sender *sender, void (*drop)(void *context, const char *endpoint),
                      void *context);

#endif

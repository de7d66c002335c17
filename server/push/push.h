/* Web Push: it turns what the house wants a player told into a letter for each of their devices. */
#ifndef PUSH_PUSH_H
#define PUSH_PUSH_H

#include "server/house/house.h"

struct push;

/*
 * Reads the signing key from the store, or makes it. Borrows all three, of which `hosts` may be
 * NULL for the usual ones. On failure, logs why and returns NULL.
 */
struct push *push_open(struct store *store, const char *contact, const char *hosts);
void push_close(struct push *push);

/* For the house's settings. It lasts until push_close(). */
const char *push_public_key(const struct push *push);

/* These two do what the house's ports ask for. */
const char *push_check_subscription(const struct push *push, const Subscription *subscription);
void push_notify(struct push *push, const struct notification *notification);

/* During a pass, deletes the subscriptions that their services have said are gone. */
void push_drop_gone(struct push *push);

#endif

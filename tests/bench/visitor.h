/* What the programs that fill a database need, to drive a house with no doors. */
#ifndef BENCH_VISITOR_H
#define BENCH_VISITOR_H

#include "server/house/house.h"

/* For house_ports.random. */
void visitor_random(void *context, void *bytes, size_t size);

/* Lets `owner` in from a trusted address, and says hello with `key`. The house owns the session. */
struct session *visitor_arrive(struct house *house, void *owner, char *key);

#endif

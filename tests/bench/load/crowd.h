/* Many players on the public protocol, in quick matches with rematches. Any surprise is fatal. */
#ifndef LOAD_CROWD_H
#define LOAD_CROWD_H

#include "tests/bench/load/dialect.h"

struct crowd;

struct crowd_plan {
	const struct dialect *dialect;
	const char *board;
	int port, games;
	int spectators; /* of the first table; latency is then to them, not to the opponent */
	double pause;   /* seconds before each move */
	bool churn;     /* after each game, leave and come again as someone new */
};

/* Returns once everyone is at a table. */
struct crowd *crowd_seat(struct crowd_plan plan);

/* Drops every connection, and returns once everyone is back at their board. */
void crowd_return(struct crowd *crowd);

void crowd_start(struct crowd *crowd);

/* One round of news. `context` is a struct crowd. */
void crowd_play(void *context);

/* How many players have waited more than `seconds` for anything to happen. */
int crowd_count_stalled(const struct crowd *crowd, double seconds);

void crowd_free(struct crowd *crowd);

#endif

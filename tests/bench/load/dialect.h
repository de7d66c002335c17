/* How a benchmark player talks at each door, and the little that it needs to understand. */
#ifndef LOAD_DIALECT_H
#define LOAD_DIALECT_H

#include <stdbool.h>

#include "common/base/buffer.h"
#include "common/base/secret.h"
#include "noughts.pb-c.h"
#include "server/game/core/board.h"
#include "tests/bench/load/line.h"

/* One view. */
struct sight {
	Screen screen;
	bool pushed, may_play_again;
	uint64_t game, table_to_watch;
	uint32_t move; /* 0 where there is no table */
	unsigned move_count;
	uint8_t moves[BOARD_MOST_CELLS];
};

struct speaker {
	struct line line;
	struct line posts; /* for the dialect that needs two */
	int index;         /* among the players, who sit in pairs */
	const char *name;
	char key[KEY_TEXT_SIZE];
	bool awaits_reply;
	void *state; /* the dialect's, freed with free() */
};

struct dialect {
	const char *name;
	bool tls;
	/* Says the first words on a new line. */
	void (*greet)(struct speaker *speaker);
	/* Takes the next view from the line's input. False if there is none yet. */
	bool (*hear)(struct speaker *speaker, struct sight *sight);
	void (*ask)(struct speaker *speaker, const ClientMessage *request);
};

extern const struct dialect dialect_proto, dialect_tls, dialect_socket, dialect_secure_socket,
	dialect_events, dialect_telnet;

#endif

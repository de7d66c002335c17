/* Inside the doors: what they share. */
#ifndef CORE_STATE_H
#define CORE_STATE_H

#include <event2/event.h>
#include <openssl/ssl.h>
#include <sys/queue.h>
#include <uthash.h>

#include "common/base/buffer.h"
#include "common/base/ticks.h"
#include "common/wire/arena.h"
#include "proto/limits.h"
#include "server/doors/core/settings.h"
#include "server/doors/core/task.h"
#include "server/house/house.h"

/* Each is counted when it is reached. */
enum limit {
	LIMIT_HIT_CONNECTIONS,
	LIMIT_HIT_PER_ADDRESS,
	LIMIT_HIT_SIZE,
	LIMIT_HIT_RATE,
	LIMIT_HIT_OUTPUT,
	LIMIT_HIT_SILENCE,
	LIMIT_HIT_COUNT,
};

extern const char *const limit_names[LIMIT_HIT_COUNT];

/* Remembered until its connections have gone and its allowances have filled up again. */
struct address {
	struct in6_addr household;
	unsigned connections;
	struct origin origin;
	bool crowd_reported; /* it has had too many connections, and the log has said so */
	UT_hash_handle hh;
};

enum { MOST_PARCELS = 256 };

/* Bytes that are about to be written to a connection. */
struct parcel {
	struct connection *to;
	uint32_t start, end;
};

struct doors {
	struct event_base *base;
	struct house *house;
	struct doors_settings *settings;
	int64_t ticks; /* as of this pass */
	struct event *sweeper;
	unsigned sweeps;

	LIST_HEAD(, listener) listeners;
	LIST_HEAD(, visitor) visitors;
	TAILQ_HEAD(, visitor) ready;
	struct tasks tasks;
	struct address *addresses;
	struct address exempt; /* stands for every trusted address */
	struct http_link *http_links;
	struct stream *streams;
	unsigned connections, connections_at[DOOR_COUNT];
	unsigned turned_away; /* of those, the ones that are only being told no */
	long most_descriptors;
	uint64_t limits_hit[LIMIT_HIT_COUNT];
	int64_t backed_up_at;                          /* in Unix time, or 0 if never */
	struct allowance full_reports, origin_reports; /* keep the log from repeating itself */

	int nothing; /* /dev/null, for evhttp to close in place of a socket that is taken from it */
	SSL_CTX *tls;
	struct ssh_bind_struct *ssh;
	struct arena *arena;
	struct ui_scratch *ui_scratch;
	struct buffer outgoing; /* the bytes of the parcels */
	struct buffer json;     /* working space, for a message that is sent two ways */
	size_t parcel_count;
	struct parcel parcels[MOST_PARCELS];
};

#endif

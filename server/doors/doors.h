/* The ways in: listeners, connections and their limits. Each door turns its bytes into requests. */
#ifndef DOORS_DOORS_H
#define DOORS_DOORS_H

#include <event2/event.h>

#include "common/base/buffer.h"
#include "common/wire/columns.h"
#include "server/doors/core/settings.h"
#include "server/house/house.h"

struct doors;

/* Borrows everything. The house's ports must be doors_tell() and doors_log_turned_away(). */
struct doors *doors_open(struct event_base *base, struct house *house,
                         struct doors_settings *settings);

/* Closes every listener and connection at once. Comes before house_close(). */
void doors_close(struct doors *doors);

/*
 * Listens at every door that is on, and settles the ports that were 0 in the settings. Adds a
 * "listening" line for each socket to `report`. On failure logs why.
 */
bool doors_listen_publicly(struct doors *doors, struct buffer *report);

/* Takes over `socket`, which is already listening. */
void doors_listen(struct doors *doors, enum door_kind kind, int socket);

/* For new TLS connections. On failure logs why, and keeps the certificate that it had. */
bool doors_load_certificate(struct doors *doors, const char *chain_file, const char *key_file);

/* If that door is on: reads its host key, or if `may_make`, makes one. Logs any failure. */
bool doors_load_ssh_key(struct doors *doors, const char *path, bool may_make,
                        struct buffer *report);

/* For the operator: the connections, and how often each limit has been reached. */
void doors_add_status(const struct doors *doors, struct columns *line);

/* For the metrics: when the last backup was made, or 0 if none was. */
void doors_note_backup(struct doors *doors, int64_t unix_time);

/* The doors' part of a pass: takes one request, at most, from each connection that has one.
 * Returns how many had a turn. */
size_t doors_take(struct doors *doors, int64_t ticks);

/* What is told leaves by the next flush, which ends every pass. */
void doors_tell(void *owner, const ServerMessage *message);
void doors_flush(struct doors *doors);

void doors_log_turned_away(void *owner, const char *what);

/* Between passes: does one piece of the work that can wait. False if there is none. */
bool doors_do_task(struct doors *doors);

/* Whether a pass is due without waiting for the network. */
bool doors_are_busy(const struct doors *doors);

unsigned doors_connections(const struct doors *doors);

/* Accepts no one else, tells everyone that the server is stopping, and begins to close. */
void doors_stop(struct doors *doors);

#endif

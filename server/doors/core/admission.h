/* The limits on connections, in all and from each address. */
#ifndef CORE_ADMISSION_H
#define CORE_ADMISSION_H

#include "server/doors/core/state.h"

/* One connection's place in the counts. */
struct admission {
	enum door_kind door;
	struct address *address;
	struct in6_addr peer; /* all zeros for a local socket */
	const char *refusal;  /* why it may not stay, as a sentence for people; or NULL */
};

/*
 * Counts a connection from `from`, which is NULL for a local socket. Returns false, counting
 * nothing, if it is refused and there is not even room to tell it so.
 */
bool admission_ask(struct doors *doors, enum door_kind door, const struct in6_addr *from,
                   struct admission *admission);
void admission_end(struct doors *doors, const struct admission *admission);

/* Whether over half of the room for connections is taken: in all, or at that one's address. */
bool admission_is_crowded(const struct doors *doors, const struct admission *admission);

/* Spends one of a connection's messages; or returns the ms to wait for one. */
int64_t admission_pace(struct doors *doors, const struct admission *admission,
                       struct allowance *messages, int64_t ticks);

/* Forgets the addresses of which there is nothing to remember by `ticks`. */
void admission_sweep(struct doors *doors, int64_t ticks);

/* Logs that the address has had too many of `what`. */
void admission_report(const struct address *address, const char *what);

#endif

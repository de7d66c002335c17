/* One ssh connection, as a transport. It allows one session, and nothing else. */
#ifndef TERMINAL_SSH_LINK_H
#define TERMINAL_SSH_LINK_H

#include "server/doors/core/transport.h"
#include "server/doors/core/visitor.h"
#include "server/doors/terminal/ssh_input.h"

/* What the client has said. */
struct ssh_news {
	struct visitor *visitor; /* It is woken whenever there is more. */
	uint8_t fingerprint[FINGERPRINT_SIZE], certificate[FINGERPRINT_SIZE];
	bool has_key, has_certificate;
	bool is_flooding; /* with packets that bring nothing for the game */
	struct ssh_input input;
	int exit_status; /* the door's, for when it closes */
};

/*
 * Takes over `socket`, and borrows `news`. Reading gives no bytes, but goes on filling that in:
 * room to write is granted in the same stream as the keys come, so it must never be paused.
 */
struct channel ssh_link_open(struct doors *doors, int socket, struct ssh_news *news);

#endif

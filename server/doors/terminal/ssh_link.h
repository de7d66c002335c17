/* One ssh connection, as a transport. It allows one session, and nothing else. */
#ifndef TERMINAL_SSH_LINK_H
#define TERMINAL_SSH_LINK_H

#include "server/doors/core/transport.h"
#include "server/doors/core/visitor.h"

enum { SSH_WORD_SIZE = 64 };

/* What the client has said. Its strings are untrusted, and "" unless given. */
struct ssh_news {
	struct visitor *visitor; /* is woken whenever there is more */
	uint8_t fingerprint[FINGERPRINT_SIZE];
	bool has_key, has_pty, has_started, has_ended, is_resized;
	unsigned columns, rows;
	char terminal[SSH_WORD_SIZE], command[SSH_WORD_SIZE];
	char locales[3][SSH_WORD_SIZE]; /* LC_ALL, LC_CTYPE and LANG */
	bool wants_no_colour;
	struct buffer typed; /* which stops growing once it is past LIMIT_TYPED_AHEAD */
	int exit_status;     /* the door's, for when it closes */
};

/*
 * Takes over `socket`, and borrows `news`. Reading gives no bytes, but goes on filling that in:
 * room to write is granted in the same stream as the keys come, so it must never be paused.
 */
struct channel ssh_link_open(struct doors *doors, int socket, struct ssh_news *news);

#endif

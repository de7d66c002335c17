/* What a session is told when the pass ends. */
#ifndef HOUSE_REPLY_H
#define HOUSE_REPLY_H

#include "server/house/state.h"

enum { REFUSAL_TEXT_SIZE = 384 };

struct refusal {
	Cause cause;
	const char *field; /* a literal, or NULL */
	bool with_view;
	char text[REFUSAL_TEXT_SIZE];
};

/* Makes the reply a refusal that says "Sorry: " and then this. Always returns false. */
bool refuse(struct session *session, Cause cause, const char *format, ...)
	__attribute__((format(printf, 3, 4)));

/* A refusal that closes the connection. It takes the place of any other reply. */
void dismiss(struct session *session, Cause cause, const char *text);

/* Whether the session's address may do one more of these; if not, refuses, naming `what`. */
bool reply_within_limit(struct session *session, const struct allowance *allowance, int burst,
                        int every, const char *what);

/* Sends the reply that is due, and a pushed view if one is due as well. */
void reply_send(struct session *session);

#endif

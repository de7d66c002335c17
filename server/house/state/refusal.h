/* Saying no to a session, when the pass ends. */
#ifndef STATE_REFUSAL_H
#define STATE_REFUSAL_H

#include "server/house/state/state.h"

struct refusal {
	Cause cause;
	enum field field; /* It is FIELD_COUNT if no field is at fault. */
	bool with_view;
	char suggestions[FIELD_COUNT][NAME_SIZE]; /* Each is empty if there is none. */
	char text[];
};

/* Makes the reply a refusal that says "Sorry: " and then this. Always returns false. */
bool refuse(struct session *session, Cause cause, const char *format, ...)
	__attribute__((format(printf, 3, 4)));

/* Refuses and closes the connection. This takes the place of any other reply. */
void dismiss(struct session *session, Cause cause, const char *text);

#endif

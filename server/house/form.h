/* The text fields of actions: which are wanted, which answers are good, and those so far. */
#ifndef HOUSE_FORM_H
#define HOUSE_FORM_H

#include "server/house/draft.h"

/* In the order they are asked. */
enum field { FIELD_CODE, FIELD_KEY, FIELD_NAME, FIELD_NAME_X, FIELD_NAME_O, FIELD_COUNT };

struct form {
	Action__KindCase kind;
	unsigned choice; /* the action's level or board, if it has one */
	Screen opened_from;
	char answers[FIELD_COUNT][NAME_SIZE]; /* tidied; "" while missing */
};

/*
 * Gathers the answers of an offered action, with any given before, into `form`. Returns false if
 * the action cannot go ahead yet: it has been refused, or the session now asks for the rest.
 */
bool form_fill(struct session *session, const Action *action, struct form *form);

/* Offers an action of Home's or the like, with the fields that this session must still fill in. */
void form_offer(struct draft *draft, const struct session *session, const char *hotkey,
                const char *label, Action__KindCase kind, unsigned choice);

void form_describe_screen(struct draft *draft, const struct session *session);
void form_offer_screen(struct draft *draft, const struct session *session);

#endif

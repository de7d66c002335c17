/* The text fields of actions: which are wanted, and how they are asked for. */
#ifndef SCREENS_FORM_H
#define SCREENS_FORM_H

#include "server/house/view/draft.h"

const char *form_field_id(enum field field);

/* Returns a bit for each field of that kind of action that `form` lacks. NULL lacks them all. */
unsigned form_missing(const struct session *session, Action__KindCase kind,
                      const struct form *form);

/* Returns NULL unless the session is filling in a form. */
const struct form *form_in_progress(const struct session *session);

/* Explains the first field that the form in progress lacks. */
const char *form_help(const struct session *session);

/* Offers an action with the fields that this session must still fill in. */
void form_offer(struct draft *draft, const struct session *session, const char *hotkey,
                const char *label, Action__KindCase kind, uint64_t choice);
void form_offer_challenge(struct draft *draft, const struct session *session, const char *hotkey,
                          const struct player *player);

#endif

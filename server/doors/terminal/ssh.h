/* The ssh door. */
#ifndef TERMINAL_SSH_H
#define TERMINAL_SSH_H

#include "server/doors/core/admission.h"

/* Reads the host key, or if `may_make`, makes one where there is none. Adds its fingerprint to
 * `report`. On failure logs why. */
bool ssh_door_load_key(struct doors *doors, const char *path, bool may_make, struct buffer *report);
void ssh_door_forget_key(struct doors *doors);

/* Takes over `socket`. */
void ssh_door_accept(struct doors *doors, struct admission admission, int socket);

#endif

/* The telnet door: the same UI as `noughts`, run on the server. */
#ifndef DOORS_TELNET_H
#define DOORS_TELNET_H

#include "server/doors/admission.h"

/* Takes over `socket`. */
void telnet_accept(struct doors *doors, struct admission admission, int socket);

#endif

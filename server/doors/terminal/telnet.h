/* The telnet door: the same UI as `noughts`, run on the server. */
#ifndef TERMINAL_TELNET_H
#define TERMINAL_TELNET_H

#include "server/doors/core/admission.h"

/* Takes over `socket`. */
void telnet_accept(struct doors *doors, struct admission admission, int socket);

#endif

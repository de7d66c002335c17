/* The telnet door. */
#ifndef TERMINAL_TELNET_H
#define TERMINAL_TELNET_H

#include "server/doors/core/admission.h"
#include "server/doors/core/transport.h"

/* Takes over `channel`. */
void telnet_accept(struct doors *doors, struct admission admission, struct channel channel);

#endif

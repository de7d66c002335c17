/* The protobuf door. */
#ifndef DOORS_PROTO_H
#define DOORS_PROTO_H

#include "server/doors/core/admission.h"

/* Takes over `socket`. */
void proto_accept(struct doors *doors, struct admission admission, int socket, bool tls);

#endif

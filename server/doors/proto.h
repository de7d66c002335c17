/* The protobuf door. */
#ifndef DOORS_PROTO_H
#define DOORS_PROTO_H

#include "server/doors/core/admission.h"
#include "server/doors/core/transport.h"

/* Takes over `channel`. */
void proto_accept(struct doors *doors, struct admission admission, struct channel channel);

#endif

/* Protobuf's binary form, in one walk. protobuf-c's own packer looks at every case of a oneof. */
#ifndef WIRE_PACK_H
#define WIRE_PACK_H

#include <protobuf-c/protobuf-c.h>
#include <stdbool.h>

#include "common/base/buffer.h"

/* Adds the message, without any unknown fields. With `delimited`, its length comes first. */
void pack_add(struct buffer *buffer, const ProtobufCMessage *message, bool delimited);

#endif

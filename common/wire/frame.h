/* The wire: each protobuf message follows its length, as a varint. Bytes in, bytes out. */
#ifndef WIRE_FRAME_H
#define WIRE_FRAME_H

#include <protobuf-c/protobuf-c.h>

#include "common/base/buffer.h"

enum frame_status { FRAME_WHOLE, FRAME_INCOMPLETE, FRAME_TOO_LARGE, FRAME_MALFORMED };

struct frame {
	const uint8_t *body; /* within the bytes given */
	size_t body_size;
	size_t size; /* with the length before it */
};

/* Finds the first frame. One whose body is over `most` bytes is refused on its length alone. */
enum frame_status frame_find(const uint8_t *bytes, size_t size, size_t most, struct frame *frame);

void frame_add(struct buffer *buffer, const ProtobufCMessage *message);

#endif

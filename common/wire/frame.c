#include "common/wire/frame.h"

#include "common/wire/pack.h"

enum { VARINT_MORE = 0x80, VARINT_BITS = 7, VARINT_MOST_BYTES = 5 };

enum frame_status
frame_find(const uint8_t *bytes, size_t size, size_t most, struct frame *frame)
{
	uint64_t length = 0;

	for (size_t i = 0; i < VARINT_MOST_BYTES; i++) {
		if (i == size)
			return FRAME_INCOMPLETE;
		length |= (uint64_t)(bytes[i] & ~VARINT_MORE) << (VARINT_BITS * i);
		if (length > most)
			return FRAME_TOO_LARGE;
		if (bytes[i] & VARINT_MORE)
			continue;
		*frame = (struct frame){ .body = bytes + i + 1,
			                 .body_size = length,
			                 .size = i + 1 + length };
		return frame->size <= size ? FRAME_WHOLE : FRAME_INCOMPLETE;
	}
	return FRAME_MALFORMED;
}

void
frame_add(struct buffer *buffer, const ProtobufCMessage *message)
{
	pack_add(buffer, message, true);
}

#include "common/wire/frame.h"

#include <assert.h>
#include <string.h>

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

static size_t
write_length(uint8_t *bytes, size_t length)
{
	size_t size = 0;

	for (; length >= VARINT_MORE; length >>= VARINT_BITS)
		bytes[size++] = (uint8_t)(length | VARINT_MORE);
	bytes[size++] = (uint8_t)length;
	return size;
}

void
frame_add_within(struct buffer *buffer, const ProtobufCMessage *message, size_t most)
{
	uint8_t *frame = buffer_extend(buffer, VARINT_MOST_BYTES + most);
	const size_t body_size = protobuf_c_message_pack(message, frame + VARINT_MOST_BYTES);
	const size_t prefix_size = write_length(frame, body_size);

	assert(body_size <= most);
	memmove(frame + prefix_size, frame + VARINT_MOST_BYTES, body_size);
	buffer->length = (uint32_t)(frame + prefix_size + body_size - buffer->bytes);
}

void
frame_add(struct buffer *buffer, const ProtobufCMessage *message)
{
	frame_add_within(buffer, message, protobuf_c_message_get_packed_size(message));
}

/* Bytes on a WebSocket. */
#include "tests/fuzz/fuzz.h"

#include "proto/limits.h"
#include "server/doors/web/socket_codec.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	uint8_t *bytes =
		memcpy(must_alloc(size + !size), data, size); /* with no slack to hide a slip */
	struct buffer echo = { 0 };
	struct socket_frame frame;

	for (size_t at = 0;
	     socket_find(bytes + at, size - at, LIMIT_REQUEST, &frame) == SOCKET_WHOLE;
	     at += frame.size) {
		const size_t start = socket_begin_frame(&echo);

		assert(frame.size <= size - at &&
		       frame.body + frame.body_size == bytes + at + frame.size);
		buffer_add(&echo, frame.body, frame.body_size);
		socket_end_frame(&echo, start, frame.opcode);
		assert(echo.length - start < frame.size); /* no amplification */
		assert(memcmp(echo.bytes + echo.length - frame.body_size, frame.body,
		              frame.body_size) == 0);
	}
	buffer_clear(&echo);
	free(bytes);
	return 0;
}

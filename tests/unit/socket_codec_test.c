/* WebSocket frames, at the edges of each size of header. */
#include "tests/unit/test.h"

#include "server/doors/web/socket_codec.h"

static void
frame_is_whole_only_with_its_last_byte_and_is_then_unmasked(void **state)
{
	uint8_t bytes[] = { 0x81, 0x82, 1, 2, 3, 4, '{' ^ 1, '}' ^ 2 };
	struct socket_frame frame;

	(void)state;
	for (size_t size = 0; size < sizeof bytes; size++)
		assert_int_equal(socket_find(bytes, size, 2, &frame), SOCKET_INCOMPLETE);
	assert_int_equal(socket_find(bytes, sizeof bytes, 1, &frame), SOCKET_TOO_LARGE);
	assert_int_equal(socket_find(bytes, sizeof bytes, 2, &frame), SOCKET_WHOLE);
	assert_true(frame.opcode == SOCKET_TEXT && frame.is_last && frame.size == sizeof bytes);
	assert_memory_equal(frame.body, "{}", 2);
}

static void
bad_headers_are_refused(void **state)
{
	static const uint8_t headers[][2] = {
		{ 0x81, 0x00 }, /* no mask */
		{ 0xc1, 0x80 }, /* a reserved bit */
		{ 0x83, 0x80 }, /* an unknown opcode */
		{ 0x09, 0x80 }, /* a ping in fragments */
		{ 0x89, 0xfe }, /* a long ping */
	};

	(void)state;
	for (size_t i = 0; i < ROWS(headers); i++) {
		uint8_t bytes[16] = { headers[i][0], headers[i][1] };

		assert_int_equal(socket_find(bytes, sizeof bytes, 100, &(struct socket_frame){ 0 }),
		                 SOCKET_MALFORMED);
	}
}

static void
frame_is_sent_with_the_shortest_header_that_holds_its_length(void **state)
{
	static const struct {
		size_t length, header_size;
		uint8_t header[10];
	} frames[] = {
		{ 0, 2, { 0x81, 0 } },
		{ 125, 2, { 0x81, 125 } },
		{ 126, 4, { 0x81, 126, 0, 126 } },
		{ 127, 4, { 0x81, 126, 0, 127 } },
		{ 65535, 4, { 0x81, 126, 0xff, 0xff } },
		{ 65536, 10, { 0x81, 127, 0, 0, 0, 0, 0, 1, 0, 0 } },
	};

	(void)state;
	for (size_t i = 0; i < ROWS(frames); i++) {
		struct buffer out = { 0 };
		const size_t start = socket_begin_frame(&out);

		memset(buffer_extend(&out, frames[i].length), 'a', frames[i].length);
		socket_end_frame(&out, start, SOCKET_TEXT);
		assert_int_equal(out.length, frames[i].header_size + frames[i].length);
		assert_memory_equal(out.bytes, frames[i].header, frames[i].header_size);
		for (size_t at = frames[i].header_size; at < out.length; at++)
			assert_int_equal(out.bytes[at], 'a');
		buffer_clear(&out);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(frame_is_whole_only_with_its_last_byte_and_is_then_unmasked),
		cmocka_unit_test(bad_headers_are_refused),
		cmocka_unit_test(frame_is_sent_with_the_shortest_header_that_holds_its_length),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/unit/test.h"

#include "common/wire/arena.h"
#include "common/wire/frame.h"
#include "noughts.pb-c.h"

static void
frames_are_whole_only_with_their_last_byte(void **state)
{
	static const size_t lengths[] = { 0, 1, 125, 126, 127, 128, 4093 };
	struct arena *arena = arena_new(ARENA_REQUEST_BUDGET);
	ClientMessage message = CLIENT_MESSAGE__INIT;
	struct frame frame;

	(void)state;
	for (size_t i = 0; i < ROWS(lengths); i++) {
		struct buffer wire = { 0 };

		message.kind_case = CLIENT_MESSAGE__KIND_UNMATCHED;
		message.unmatched = memset(must_alloc(lengths[i] + 1), 'a', lengths[i]);
		frame_add(&wire, &message.base);
		for (size_t size = 0; size < wire.length; size++)
			assert_int_equal(frame_find(wire.bytes, size, 4096, &frame),
			                 FRAME_INCOMPLETE);
		assert_int_equal(frame_find(wire.bytes, wire.length, 4096, &frame), FRAME_WHOLE);
		assert_int_equal(frame.size, wire.length);

		const ClientMessage *read = arena_unpack_typed(arena, &client_message__descriptor,
		                                               frame.body, frame.body_size);

		assert_string_equal(read->unmatched, message.unmatched);
		free(message.unmatched);
		buffer_clear(&wire);
	}
	arena_free(arena);
}

static void
bad_lengths_are_refused_before_the_body(void **state)
{
	struct frame frame;

	(void)state;
	assert_int_equal(frame_find((const uint8_t *)"\x81\x20", 2, 4096, &frame), FRAME_TOO_LARGE);
	assert_int_equal(frame_find((const uint8_t *)"\xff\xff", 2, 4096, &frame), FRAME_TOO_LARGE);
	assert_int_equal(frame_find((const uint8_t *)"\x80\x80\x80\x80\x80", 5, 4096, &frame),
	                 FRAME_MALFORMED);
	assert_int_equal(frame_find((const uint8_t *)"", 1, 4096, &frame), FRAME_WHOLE);
}

static void
nul_does_not_cut_typed_text(void **state)
{
	static const uint8_t bytes[] = { 0x22, 3, 'a', 0, 'b' };
	struct arena *arena = arena_new(ARENA_REQUEST_BUDGET);
	const ClientMessage *read =
		arena_unpack_typed(arena, &client_message__descriptor, bytes, sizeof bytes);

	(void)state;
	assert_string_equal(read->unmatched, "a\032b");
	arena_free(arena);
}

static void
unpacking_stops_at_the_budget(void **state)
{
	struct arena *arena = arena_new(ARENA_REQUEST_BUDGET);
	uint8_t empty_answers[4096];

	(void)state;
	for (size_t i = 0; i < sizeof empty_answers; i++)
		empty_answers[i] = i % 2 ? 0 : 0x1a;
	assert_null(arena_unpack(arena, &action__descriptor, empty_answers, sizeof empty_answers));
	assert_non_null(arena_unpack(arena, &action__descriptor, empty_answers, 20));
	arena_free(arena);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(frames_are_whole_only_with_their_last_byte),
		cmocka_unit_test(bad_lengths_are_refused_before_the_body),
		cmocka_unit_test(nul_does_not_cut_typed_text),
		cmocka_unit_test(unpacking_stops_at_the_budget),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

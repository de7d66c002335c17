/* The body of a POST. Views are read too, because they use every type of field. */
#include "tests/fuzz/fuzz.h"

#include "common/wire/json.h"
#include "noughts.pb-c.h"

static void
check_round_trip(struct arena *arena, const ProtobufCMessageDescriptor *type, const char *text,
                 size_t size)
{
	char problem[JSON_PROBLEM_SIZE];
	const ProtobufCMessage *message = json_to_message(arena, type, text, size, problem);

	assert(!message == (*problem != '\0'));
	if (!message)
		return;

	struct buffer first = { 0 };
	struct buffer second = { 0 };

	json_add(&first, message);
	message = json_to_message(arena, type, (const char *)first.bytes, first.length, problem);
	assert(message);
	json_add(&second, message);
	assert(first.length == second.length &&
	       memcmp(first.bytes, second.bytes, first.length) == 0);
	buffer_clear(&first);
	buffer_clear(&second);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct arena *arena;

	if (!arena)
		arena = arena_new(ARENA_REPLY_BUDGET);
	check_round_trip(arena, &client_message__descriptor, (const char *)data, size);
	check_round_trip(arena, &server_message__descriptor, (const char *)data, size);
	return 0;
}

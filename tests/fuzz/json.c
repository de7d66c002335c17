/* The body of a POST. Views are read too, because they use every type of field. */
#include "tests/fuzz/fuzz.h"

#include "noughts.pb-c.h"
#include "server/doors/web/json.h"

static void
check_round_trip(struct arena *arena, const ProtobufCMessageDescriptor *type, const char *text,
                 size_t size)
{
	char problem[JSON_PROBLEM_SIZE];
	const ProtobufCMessage *message = json_to_message(arena, type, text, size, problem);

	assert(!message == (*problem != '\0'));
	if (!message)
		return;

	char *first = json_from_message(message);

	message = json_to_message(arena, type, first, strlen(first), problem);
	assert(message);

	char *second = json_from_message(message);

	assert(strcmp(first, second) == 0);
	free(first);
	free(second);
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

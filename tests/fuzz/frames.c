/* A client's bytes, as the protobuf door reads them, and on into a real house. */
#include "tests/fuzz/fuzz.h"

#include "common/wire/arena.h"
#include "common/wire/frame.h"
#include "proto/limits.h"
#include "server/house/house.h"
#include "server/store/store.h"

static void
tell(void *owner, const ServerMessage *message)
{
	(void)owner;
	assert(protobuf_c_message_check(&message->base));
}

static void
start_search(void *context, const struct search_job *search)
{
	(void)context;
	(void)search;
}

static void
drop_search(void *context, uint64_t number)
{
	(void)context;
	(void)number;
}

static void
fill_random(void *rng, void *bytes, size_t size)
{
	for (size_t i = 0; i < size; i++)
		((uint8_t *)bytes)[i] = (uint8_t)rng_next(rng);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char problem[STORE_PROBLEM_SIZE];
	struct store *store = store_open(":memory:", false, problem);
	struct rng rng = { 0 };
	const struct house_settings settings = { 0 };
	struct house *house = house_open(store,
	                                 &(struct house_ports){ .context = &rng,
	                                                        .tell = tell,
	                                                        .search = start_search,
	                                                        .drop_search = drop_search,
	                                                        .random = fill_random },
	                                 &settings, (struct moment){ 1, 1 });
	struct arena *arena = arena_new(ARENA_REQUEST_BUDGET);
	struct origin origin = { .trusted = true };
	struct session *session = house_enter(
		house, &origin, (struct arrival){ .origin = &origin, .door = "terminal" });

	for (struct frame frame; frame_find(data, size, LIMIT_REQUEST, &frame) == FRAME_WHOLE;
	     data += frame.size, size -= frame.size) {
		const ClientMessage *message = arena_unpack_typed(
			arena, &client_message__descriptor, frame.body, frame.body_size);

		if (message)
			house_receive(session, message);
		assert(house_commit(house));
	}
	arena_free(arena);
	house_close(house);
	store_close(store);
	return 0;
}

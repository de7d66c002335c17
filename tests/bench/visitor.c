#include "tests/bench/visitor.h"

#include <stdlib.h>
#include <sys/random.h>

#include "proto/limits.h"

void
visitor_random(void *context, void *bytes, size_t size)
{
	(void)context;
	if (getrandom(bytes, size, 0) < 0)
		abort();
}

struct session *
visitor_arrive(struct house *house, void *owner, char *key)
{
	static struct origin origin = { .trusted = true };
	struct session *session = house_enter(
		house, owner, (struct arrival){ .origin = &origin, .door = "terminal" });
	ClientMessage message = CLIENT_MESSAGE__INIT;
	Hello hello = HELLO__INIT;

	hello.version = PROTOCOL_VERSION;
	hello.key = key;
	message.kind_case = CLIENT_MESSAGE__KIND_HELLO;
	message.hello = &hello;
	house_receive(session, &message);
	return session;
}

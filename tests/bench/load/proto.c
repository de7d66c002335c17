/* The protobuf door. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/ui/core/view.h"
#include "common/wire/arena.h"
#include "common/wire/frame.h"
#include "proto/limits.h"
#include "tests/bench/load/dialect.h"

static void
ask(struct speaker *speaker, const ClientMessage *request)
{
	frame_add(&speaker->line.output, &request->base);
	line_flush(&speaker->line);
}

static void
greet(struct speaker *speaker)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;
	Hello hello = HELLO__INIT;

	hello.version = PROTOCOL_VERSION;
	hello.key = speaker->key;
	hello.saves_key = true;
	message.kind_case = CLIENT_MESSAGE__KIND_HELLO;
	message.hello = &hello;
	ask(speaker, &message);
}

static void
look_at(const View *view, struct sight *sight)
{
	const Offer *watch = view_offer(view, ACTION__KIND_WATCH);

	sight->screen = view->screen;
	sight->pushed = view->pushed;
	sight->may_play_again = view_offer(view, ACTION__KIND_PLAY_AGAIN) != NULL;
	sight->table_to_watch = watch ? watch->action->watch->table : 0;
	sight->game = view->table ? view->table->game : 0;
	sight->move = view->table ? view->table->move : 0;
	for (size_t i = 0; i < view->n_offers && offer_cell(view->offers[i]); i++)
		sight->moves[sight->move_count++] = (uint8_t)offer_cell(view->offers[i]);
}

static bool
hear(struct speaker *speaker, struct sight *sight)
{
	static struct arena *arena;
	struct buffer *input = &speaker->line.input;
	struct frame frame;

	if (frame_find(input->bytes, input->length, LIMIT_REPLY, &frame) != FRAME_WHOLE)
		return false;
	if (!arena)
		arena = arena_new(ARENA_REPLY_BUDGET);

	const ServerMessage *message =
		must(arena_unpack(arena, &server_message__descriptor, frame.body, frame.body_size));

	if (message->kind_case != SERVER_MESSAGE__KIND_VIEW)
		errx(EXIT_FAILURE, "unexpected reply: %s",
		     message->kind_case == SERVER_MESSAGE__KIND_REFUSAL ? message->refusal->text
		                                                        : "not a view");
	if (message->view->identity)
		snprintf(speaker->key, sizeof speaker->key, "%s", message->view->identity->key);
	look_at(message->view, sight);
	buffer_drop(input, frame.size);
	return true;
}

const struct dialect dialect_proto = { "proto", false, greet, hear, ask };
const struct dialect dialect_tls = { "tls", true, greet, hear, ask };

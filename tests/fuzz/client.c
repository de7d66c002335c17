/*
 * A server's messages, and keys pressed between them. The input is a mode, a width and a height,
 * one byte each, and then frames: one that begins with a zero byte is typed.
 */
#include "tests/fuzz/fuzz.h"

#include "common/ui/ui.h"
#include "common/wire/arena.h"
#include "common/wire/frame.h"
#include "proto/limits.h"

enum { HEADER_SIZE = 3, STEPS_AFTER_A_FRAME = 4 };

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct ui_scratch *scratch;
	static struct arena *arena;

	if (size < HEADER_SIZE)
		return 0;
	if (!scratch) {
		scratch = ui_scratch_new();
		arena = arena_new(ARENA_REPLY_BUDGET);
	}

	const bool full_screen = data[0] & 1;
	struct ui *ui = ui_new(scratch, (struct ui_options){ data[0] & 2, data[0] & 4, data[0] & 8,
	                                                     true, data[0] & 16, data[0] & 32 });
	struct frame frame;
	int64_t now = 0;

	ui_resize(ui, data[1], data[2]);
	ui_set_full_screen(ui, full_screen);
	for (size_t at = HEADER_SIZE;
	     frame_find(data + at, size - at, LIMIT_REPLY, &frame) == FRAME_WHOLE;
	     at += frame.size) {
		const ServerMessage *message = arena_unpack(arena, &server_message__descriptor,
		                                            frame.body, frame.body_size);

		if (!frame.body_size)
			ui_go_offline(ui, "Lost.");
		else if (message)
			ui_receive(ui, message, now);
		else
			ui_type(ui, frame.body + 1, frame.body_size - 1);
		for (int step = 0; step < STEPS_AFTER_A_FRAME && (!step || ui_next_step(ui) <= now);
		     step++) {
			const ClientMessage *request = ui_step(ui, now += 70);

			assert(!request || protobuf_c_message_check(&request->base));
			ui_draw(ui, now);
		}
		check_output(ui_output(ui), full_screen);
	}
	ui_finish(ui, NULL);
	check_output(ui_output(ui), full_screen);
	ui_free(ui);
	return 0;
}

/*
 * An ssh session. The input is frames, whose first byte says what each is: one of the client's
 * requests, or a message from the house.
 */
#include "tests/fuzz/fuzz.h"

#include "common/base/secret.h"
#include "common/wire/arena.h"
#include "common/wire/frame.h"
#include "server/doors/terminal/ssh_input.h"

enum step {
	STEP_TYPE,
	STEP_RESIZE,
	STEP_VARIABLE,
	STEP_PTY,
	STEP_START,
	STEP_END,
	STEP_HEAR,
	STEP_COUNT
};
enum { TURNS_AFTER_A_FRAME = 4 };

static void
hear(struct ui *ui, const uint8_t *bytes, size_t size, int64_t now)
{
	static struct arena *arena;

	if (!arena)
		arena = arena_new(ARENA_REPLY_BUDGET);

	const ServerMessage *message =
		arena_unpack(arena, &server_message__descriptor, bytes, size);

	if (message)
		ui_receive(ui, message, now);
}

static void
take_step(struct ssh_input *input, struct ui *ui, const struct frame *frame, int64_t now)
{
	const enum step step = frame->body[0] % STEP_COUNT;
	const uint8_t *body = frame->body + 1;
	const size_t size = frame->body_size - 1;
	char *text = must(strndup((const char *)body, size));
	char *value = text;
	int sizes[2] = { 0 };

	if (step == STEP_TYPE) {
		ssh_input_add(input, body, size);
	} else if (step == STEP_RESIZE) {
		memcpy(sizes, body, size < sizeof sizes ? size : sizeof sizes);
		ssh_input_resize(input, sizes[0], sizes[1]);
	} else if (step == STEP_VARIABLE) {
		strsep(&value, "=");
		ssh_input_set_variable(input, text, value ? value : "");
	} else if (step == STEP_PTY) {
		ssh_input_ask_for_pty(input, text);
	} else if (step == STEP_START && ssh_input_start(input, text)) {
		secret_read(input->command, (char[CODE_LENGTH + 1]){ 0 }, CODE_LENGTH);
		ssh_input_suit_terminal(input, ui);
	} else if (step == STEP_END) {
		input->has_ended = true;
	} else if (step == STEP_HEAR && input->has_started) {
		hear(ui, body, size, now);
	}
	free(text);
}

/* What the door does in a pass. */
static void
take_turn(struct ssh_input *input, struct ui *ui, int64_t now)
{
	struct buffer out = { 0 };

	assert(ssh_input_read(input, ui, &out) <= LIMIT_REQUEST);
	assert(strlen(input->line) <= LIMIT_LINE + 1);
	assert(ui_backlog(ui) <= 2 * LIMIT_LINE + 2);

	const ClientMessage *request = ui_step(ui, now);

	assert(!request || protobuf_c_message_check(&request->base));
	ui_draw(ui, now);
	ssh_input_write(input, ui, ui_output(ui), &out);
	check_output(ui_output(ui), input->has_pty);
	buffer_clear(&out);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct ui_scratch *scratch;

	if (!scratch)
		scratch = ui_scratch_new();

	struct ui *ui = ui_new(scratch, (struct ui_options){ .bell = true });
	struct ssh_input input = { 0 };
	struct frame frame;
	int64_t now = 0;

	for (size_t at = 0; frame_find(data + at, size - at, LIMIT_REPLY, &frame) == FRAME_WHOLE &&
	                    frame.body_size;
	     at += frame.size) {
		take_step(&input, ui, &frame, now);
		for (int turn = 0; input.has_started && turn < TURNS_AFTER_A_FRAME; turn++)
			take_turn(&input, ui, now += 70);
	}
	buffer_clear(&input.typed);
	ui_free(ui);
	return 0;
}

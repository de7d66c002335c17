/* Bytes from a terminal. */
#include "tests/fuzz/fuzz.h"

#include "common/term/keys.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct key_decoder decoder = { 0 };

	for (size_t i = 0; i < size; i++) {
		const struct key key = keys_feed(&decoder, data[i], 0);

		assert(key.kind != KEY_BYTE || (key.byte == data[i] && key.byte != ESCAPE));
	}
	/* Whatever came before, a pause brings it back to plain typing. */
	keys_give_up(&decoder);
	assert(keys_feed(&decoder, '5', 0).kind == KEY_BYTE);
	return 0;
}

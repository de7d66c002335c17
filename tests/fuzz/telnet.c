/* Bytes on the telnet port. */
#include "tests/fuzz/fuzz.h"

#include "server/doors/terminal/telnet_codec.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct telnet_codec codec = { 0 };
	struct buffer answers = { 0 };

	for (size_t i = 0; i < size; i++) {
		const enum telnet_event event = telnet_feed(&codec, data[i], &answers);

		if (event == TELNET_TERMINAL_TYPE)
			assert(strlen(telnet_terminal(&codec)) <= 40);
		if (event == TELNET_HAS_TERMINAL || event == TELNET_WINDOW)
			telnet_set_character_mode(&codec, event == TELNET_HAS_TERMINAL, &answers);
	}
	assert(answers.length <= 2 * size + 12); /* no amplification */
	buffer_clear(&answers);
	return 0;
}

#include "tests/unit/test.h"

#include "server/doors/terminal/telnet_codec.h"

struct heard {
	struct telnet_codec codec;
	char data[64], answer[64], terminal[64];
};

#define WILL "\377\373"
#define WONT "\377\374"
#define DO "\377\375"
#define DONT "\377\376"
#define ECHO "\001"
#define SGA "\003"
#define TTYPE "\030"
#define OPENING DO "\037" WILL ECHO WILL SGA /* what WILL TTYPE is answered with */

#define HEAR(bytes) hear(bytes, sizeof(bytes) - 1)

static struct heard
hear(const char *bytes, size_t size)
{
	struct heard heard = { 0 };
	struct buffer out = { 0 };

	for (size_t i = 0; i < size; i++) {
		const enum telnet_event event = telnet_feed(&heard.codec, (uint8_t)bytes[i], &out);

		if (event == TELNET_DATA)
			heard.data[strlen(heard.data)] = (char)heard.codec.data;
		if (event == TELNET_HAS_TERMINAL || event == TELNET_WANTS_LINES)
			telnet_set_character_mode(&heard.codec, event == TELNET_HAS_TERMINAL, &out);
		if (event == TELNET_TERMINAL_TYPE)
			snprintf(heard.terminal, sizeof heard.terminal, "%s",
			         telnet_terminal(&heard.codec));
	}
	if (out.length)
		memcpy(heard.answer, out.bytes, out.length);
	buffer_clear(&out);
	return heard;
}

static void
negotiation_anywhere_leaves_the_data_whole(void **state)
{
	const struct heard heard = HEAR("Z\377\373\030o\303\377\372\037\0\144\0\036\377\360\253\377"
	                                "\361\377\372\030\0XTERM\377\360!\377\377");

	(void)state;
	assert_string_equal(heard.data, "Zoë!\377");
	assert_string_equal(heard.terminal, "XTERM");
	assert_int_equal(heard.codec.columns, 100);
	assert_int_equal(heard.codec.rows, 30);
}

static void
requests_get_one_answer_and_refusals_none(void **state)
{
	(void)state;
	assert_string_equal(HEAR("\377\373\030\377\373\030").answer, OPENING);
	assert_string_equal(HEAR("\377\375\006").answer,
	                    "\377\374\006"); /* the timing mark after Ctrl-C */
	assert_string_equal(HEAR("\377\373\126").answer, "\377\376\126"); /* compression */
	assert_string_equal(HEAR("\377\374\030\377\376\001").answer, "");
}

static void
commands_stand_for_keys(void **state)
{
	(void)state;
	assert_string_equal(HEAR("\377\364\377\354\377\367\377\370").data, "\003\004\177\025");
}

static void
window_size_must_be_four_bytes(void **state)
{
	(void)state;
	assert_int_equal(HEAR("\377\372\037\0\377\377\0\030\377\360").codec.columns, 255);
	assert_int_equal(HEAR("\377\372\037\0\120\377\360").codec.columns, 0);
}

static void
long_subnegotiation_does_not_spill(void **state)
{
	static char bytes[20000] = "\377\372\030";

	(void)state;
	memset(bytes + 4, 'x', sizeof bytes - 4);
	memcpy(bytes + sizeof bytes - 5, "\377\360ok", 5);
	assert_string_equal(HEAR(bytes).data, "ok");
}

static void
options_follow_the_q_method(void **state)
{
	(void)state;
	assert_string_equal(HEAR(WILL SGA WILL SGA WONT SGA WONT SGA).answer, DO SGA DONT SGA);
	assert_string_equal(HEAR(DO SGA DO SGA DONT SGA DONT SGA).answer, WILL SGA WONT SGA);
	assert_string_equal(HEAR(DO ECHO).answer, WONT ECHO);
	assert_string_equal(HEAR(WILL TTYPE DO ECHO DO SGA DO ECHO).answer, OPENING);
	/* A refusal is not answered, and the other half of character mode is withdrawn. */
	assert_string_equal(HEAR(WILL TTYPE DO ECHO DONT SGA DONT ECHO).answer, OPENING WONT ECHO);
	assert_string_equal(HEAR(WILL TTYPE DONT ECHO DO SGA DONT SGA).answer, OPENING WONT SGA);
	/* A later change of mind is acknowledged. */
	assert_string_equal(HEAR(WILL TTYPE DO ECHO DO SGA DONT ECHO).answer,
	                    OPENING WONT ECHO WONT SGA);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(negotiation_anywhere_leaves_the_data_whole),
		cmocka_unit_test(requests_get_one_answer_and_refusals_none),
		cmocka_unit_test(commands_stand_for_keys),
		cmocka_unit_test(window_size_must_be_four_bytes),
		cmocka_unit_test(long_subnegotiation_does_not_spill),
		cmocka_unit_test(options_follow_the_q_method),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

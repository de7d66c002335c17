#include "tests/unit/test.h"

#include "common/term/keys.h"

/* One character for each key: text as itself, pasted text in capitals, and signs for the rest. */
static const char *
decode(const char *bytes, struct key *last)
{
	static const char signs[] = "   !^v><|*+-";
	static char seen[64];
	struct key_decoder decoder = { 0 };
	char *end = seen;

	for (size_t i = 0; i <= strlen(bytes); i++) {
		const struct key key = bytes[i] ? keys_feed(&decoder, (uint8_t)bytes[i], 0)
		                                : keys_give_up(&decoder);

		if (key.kind == KEY_NONE)
			continue;
		*last = key;
		*end++ = (char)(key.kind == KEY_BYTE     ? key.byte
		                : key.kind == KEY_PASTED ? key.byte - 'a' + 'A'
		                                         : signs[key.kind]);
	}
	*end = '\0';
	return seen;
}

static void
sequences_become_keys_or_nothing(void **state)
{
	static const char *const rows[][2] = {
		{ "\033[A\033OB\033[1;5C\033[D\033[Z", "^v><|" },
		{ "\033", "!" },
		{ "\033\033[A", "!^" },
		{ "\033[<64;1;1M\033[<65;1;1M\033[<2;1;1M\033[<0;1;1m", "+-" },
		{ "a\033[200~bc\033[201~d", "aBCd" },
		{ "\033[15~\033[?1;2c\033[[Aa", "a" },
		{ "\033]0;title 5\007a\033P1$r5\033\\b", "ab" },
		{ "\033ra", "a" },
		{ "\033[12", "" },
		{ "\033[1;\033[Ba", "va" },
		{ "\033[99999999999999999999;;;;;;;;1\003", "\003" },
	};
	struct key last;

	(void)state;
	for (size_t i = 0; i < ROWS(rows); i++)
		assert_string_equal(decode(rows[i][0], &last), rows[i][1]);
}

static void
clicks_have_their_place(void **state)
{
	static const char *const clicks[] = { "\033[<0;12;7M", "\033[M ,'" };
	struct key last = { 0 };

	(void)state;
	for (size_t i = 0; i < ROWS(clicks); i++) {
		assert_string_equal(decode(clicks[i], &last), "*");
		assert_int_equal(last.column, 11);
		assert_int_equal(last.row, 6);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(sequences_become_keys_or_nothing),
		cmocka_unit_test(clicks_have_their_place),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

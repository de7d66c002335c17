#include "tests/unit/test.h"

#include "server/game/forbidden.h"
#include "server/game/name.h"

#define EIGHT "aaaaaaaa"

static void
good_names_pass_unchanged(void **state)
{
	static const char *const names[] = {
		"Alice",
		"Mary Jane",
		"Éloïse Marchand",
		"Łucja Bąk",
		"O'Dell",
		"Anne-Marie",
		"McKay",
		"林小雨",
		"ليلى",
		"प्रिया",
		"ნინო",
		"ǅenan",
		"Jean-paul",
		"\u062d\u0633\u0646\u200c\u0632\u0627\u062f\u0647", /* Persian */
		"\u0dc1\u0dca\u200d\u0dbb\u0dd3",                   /* Sinhala */
		"\u0d30\u0d3e\u0d2e\u0d28\u0d4d\u200d",             /* Malayalam */
		"\u1828\u1820\u1837\u180e\u1820",                   /* Mongolian */
		"Gal·la",
		"ジョン・スミス",
		"约翰·史密斯",
		"ג׳ורג׳",
		"བཀྲ་ཤིས་",
		"葛\U000e0100城",
		("Aaaaaaaa" EIGHT EIGHT EIGHT),
	};
	char name[NAME_SIZE];

	(void)state;
	for (size_t i = 0; i < ROWS(names); i++) {
		if (name_check(names[i], name) != NAME_OK)
			fail_msg("refused %s", names[i]);
		assert_string_equal(name, names[i]);
	}
}

static void
names_are_tidied_or_refused_with_a_suggestion(void **state)
{
	static const struct {
		const char *typed;
		enum name_fault fault;
		const char *name;
	} rows[] = {
		{ "  Mary \t\u00a0 Jane ", NAME_OK, "Mary Jane" },
		{ "Nora O\u2019Dell", NAME_OK, "Nora O'Dell" },
		{ "E\u0301loi\u0308se", NAME_OK, "Éloïse" },
		{ "alice", NAME_LOWER_CASE, "Alice" },
		{ "Mary jane", NAME_LOWER_CASE, "Mary Jane" },
		{ "éloïse", NAME_LOWER_CASE, "Éloïse" },
		{ "ßen", NAME_LOWER_CASE, "Sen" },
		{ "R2D2", NAME_DIGIT, "RD" },
		{ "Bob!", NAME_SYMBOL, "Bob" },
		{ "Bob_S", NAME_SYMBOL, "Bob S" },
		{ "\u0301Bob", NAME_SYMBOL, "Bob" },
		{ "-Bob", NAME_LOOSE_JOINER, "Bob" },
		{ "Bob- Lee", NAME_LOOSE_JOINER, "Bob Lee" },
		{ "Ann--Marie", NAME_LOOSE_JOINER, "Ann-Marie" },
		{ "Bob\033[2J", NAME_INVISIBLE, "" },
		{ "Bob\u200f", NAME_INVISIBLE, "" },
		{ "Bo\u200cb", NAME_INVISIBLE, "" },
		{ "\u200c\u062d", NAME_INVISIBLE, "" },
		{ "\u062d\u0633\u200c", NAME_OK, "\u062d\u0633" },
		{ "\u062d\u200c\u200c\u0633", NAME_OK, "\u062d\u200c\u0633" },
		{ "Gal·", NAME_LOOSE_JOINER, "Gal" },
		{ "\u3164", NAME_INVISIBLE, "" },
		{ "Bo\xff", NAME_NOT_UTF8, "" },
		{ " ", NAME_EMPTY, "" },
		{ "A" EIGHT EIGHT EIGHT EIGHT, NAME_TOO_LONG, "" },
		{ "COMPUTER", NAME_RESERVED, "" },
		{ "computer", NAME_LOWER_CASE, "" },
	};
	char name[NAME_SIZE];

	(void)state;
	for (size_t i = 0; i < ROWS(rows); i++) {
		const enum name_fault fault = name_check(rows[i].typed, name);

		assert_string_equal(name, rows[i].name);
		assert_int_equal(fault, rows[i].fault);
	}
}

static void
lookalikes_are_noticed(void **state)
{
	(void)state;
	assert_true(name_same("Anna", "ANNA"));
	assert_false(name_same("Anna", "\u0410nna"));
	assert_true(name_alike("Anna", "\u0410nna"));
	assert_true(name_alike("Bill", "BiII"));
	assert_false(name_alike("Anna", "Anne"));
	assert_false(name_alike("Ann", "Anna"));
	assert_false(name_alike("Bob", "林小雨"));
}

static void
forbidden_words_are_found_in_disguise(void **state)
{
	static const char *const refused[] = {
		"Troll",        "Patrolling", "Tr-oll",          "T Roll",
		"Big T'R O-Ll", "Tr\u043ell", "\u0422r\u03bfll", "TroII",
		"Bad Words",    "Badword",    "Mary Ann",        "A Nn",
		"Дypak"
	};
	static const char *const allowed[] = { "Matt Rollins", "Matt Roll", "T Rollins",
		                               "Troil",        "Joanna",    "Anna" };
	char *list = forbidden_read("troll\nbad word\n=ann\nдурак\n=\n-");

	(void)state;
	for (size_t i = 0; i < ROWS(refused); i++)
		if (!forbidden_finds(list, refused[i]))
			fail_msg("allowed %s", refused[i]);
	for (size_t i = 0; i < ROWS(allowed); i++)
		if (forbidden_finds(list, allowed[i]))
			fail_msg("refused %s", allowed[i]);
	free(list);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(good_names_pass_unchanged),
		cmocka_unit_test(names_are_tidied_or_refused_with_a_suggestion),
		cmocka_unit_test(lookalikes_are_noticed),
		cmocka_unit_test(forbidden_words_are_found_in_disguise),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

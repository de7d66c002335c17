#include "tests/unit/test.h"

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

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(good_names_pass_unchanged),
		cmocka_unit_test(names_are_tidied_or_refused_with_a_suggestion),
		cmocka_unit_test(lookalikes_are_noticed),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What the UI does about timing, which is hard to arrange with a real server. */
#include "tests/unit/test.h"

#include "common/ui/ui.h"
#include "common/wire/arena.h"
#include "common/wire/json.h"

#define VIEW(number, screen, more)                                                                 \
	"{\"view\": {\"number\": " #number ", \"screen\": \"SCREEN_" #screen "\", \"offers\": ["   \
	"{\"hotkey\": \"1\", \"label\": \"One\", \"action\": {\"back\": {}}}]" more "}}"
#define PUSHED ", \"pushed\": true"
#define THINKING ", \"table\": {\"thinking\": true, \"seats\": [{}, {}]}"
#define STATUS(text) ", \"status\": \"" text "\""

struct bench {
	struct ui_scratch *scratch;
	struct arena *arena;
	struct ui *ui;
};

static int
setup(void **state)
{
	struct bench *bench = must_alloc(sizeof *bench);

	bench->scratch = ui_scratch_new();
	bench->arena = arena_new(ARENA_REPLY_BUDGET);
	bench->ui = ui_new(bench->scratch, (struct ui_options){ 0 });
	*state = bench;
	return 0;
}

static int
teardown(void **state)
{
	struct bench *bench = *state;

	ui_free(bench->ui);
	arena_free(bench->arena);
	ui_scratch_free(bench->scratch);
	free(bench);
	return 0;
}

static void
hear(const struct bench *bench, const char *json, int64_t now)
{
	char problem[JSON_PROBLEM_SIZE];

	ui_receive(bench->ui,
	           must(json_to_message(bench->arena, &server_message__descriptor, json,
	                                strlen(json), problem)),
	           now);
}

/* Returns whether a request came of it. */
static bool
type(const struct bench *bench, const char *keys, int64_t now)
{
	ui_type(bench->ui, (const uint8_t *)keys, strlen(keys));
	return ui_step(bench->ui, now) != NULL;
}

static bool
has_shown(const struct bench *bench, const char *text)
{
	const struct buffer *output = ui_output(bench->ui);

	return memmem(output->bytes, output->length, text, strlen(text)) != NULL;
}

static void
words_warn_once_before_the_clock_runs_out(void **state)
{
	const struct bench *bench = *state;

	ui_options(bench->ui)->words = true;
	hear(bench,
	     "{\"view\": {\"number\": 1, \"screen\": \"SCREEN_GAME\", \"offers\": [{\"hotkey\": "
	     "\"1\", "
	     "\"action\": {\"place\": {\"cell\": 1}}}], \"table\": {\"clockMs\": 30000, \"seats\": "
	     "[{}, {}], \"board\": {\"partsAcross\": 1, \"cellsAcross\": 1, \"cells\": [0], "
	     "\"numbers\": [1]}}}}",
	     1000);
	assert_true(has_shown(bench, "You have 30 seconds."));
	assert_int_equal(ui_next_step(bench->ui), 21000);
	ui_step(bench->ui, 21000);
	assert_true(has_shown(bench, "Only 10 seconds are left.\n> "));
	assert_true(ui_next_step(bench->ui) == NEVER);
}

static void
lines_wait_for_the_reply_and_for_the_computer(void **state)
{
	const struct bench *bench = *state;

	hear(bench, VIEW(1, GAME, ""), 0);
	assert_true(type(bench, "1\n1\n", 0));
	assert_false(type(bench, "", 0));
	hear(bench, VIEW(2, GAME, THINKING), 0);
	assert_false(type(bench, "", 0));
	hear(bench, VIEW(3, RESULT, PUSHED), 0);
	assert_true(type(bench, "", 0));
}

static void
lines_are_dropped_when_someone_else_changes_the_screen(void **state)
{
	const struct bench *bench = *state;

	hear(bench, VIEW(1, GAME, ""), 0);
	assert_true(type(bench, "1\n1\n", 0));
	hear(bench, VIEW(2, GAME, PUSHED), 0);
	assert_int_equal(ui_backlog(bench->ui), 2);
	hear(bench, VIEW(3, RESULT, PUSHED), 0);
	assert_int_equal(ui_backlog(bench->ui), 0);
	assert_true(has_shown(bench, "dropped"));
}

static void
older_view_is_ignored_and_text_stays_text(void **state)
{
	const struct bench *bench = *state;

	hear(bench, VIEW(2, GAME, STATUS("a\\u001b[2J\\u009bb")), 0);
	hear(bench, VIEW(1, GAME, PUSHED STATUS("older")), 0);
	assert_true(has_shown(bench, "a?[2J?b"));
	assert_false(has_shown(bench, "older"));
}

static void
computer_reply_waits_a_beat_unless_a_key_skips_it(void **state)
{
	const struct bench *bench = *state;

	ui_set_full_screen(bench->ui, true);
	hear(bench, VIEW(1, GAME, THINKING), 0);
	hear(bench, VIEW(2, GAME, PUSHED STATUS("first")), 1);
	type(bench, "", 1);
	assert_false(has_shown(bench, "first"));
	assert_in_range(ui_next_step(bench->ui), 200, 1000);
	type(bench, "", ui_next_step(bench->ui));
	assert_true(has_shown(bench, "first"));

	hear(bench, VIEW(3, GAME, THINKING), 2000);
	hear(bench, VIEW(4, GAME, PUSHED STATUS("AGAIN")), 2001);
	assert_false(type(bench, "\r", 2002));
	assert_true(has_shown(bench, "AGAIN"));
}

static void
screen_shown_again_has_the_time_that_is_now_left(void **state)
{
	const struct bench *bench = *state;

	hear(bench,
	     VIEW(1, GAME,
	          ", \"notes\": [{\"name\": \"Lapses in\", \"countdownMs\": 30000}], "
	          "\"table\": {\"clockMs\": 60000, \"seats\": [{}, {}]}"),
	     5000);
	assert_false(type(bench, "\n", 17000));
	assert_true(has_shown(bench, "Lapses in 18 s.") && has_shown(bench, "this move: 48 s."));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup_teardown(words_warn_once_before_the_clock_runs_out, setup,
		                                teardown),
		cmocka_unit_test_setup_teardown(lines_wait_for_the_reply_and_for_the_computer,
		                                setup, teardown),
		cmocka_unit_test_setup_teardown(
			lines_are_dropped_when_someone_else_changes_the_screen, setup, teardown),
		cmocka_unit_test_setup_teardown(older_view_is_ignored_and_text_stays_text, setup,
		                                teardown),
		cmocka_unit_test_setup_teardown(computer_reply_waits_a_beat_unless_a_key_skips_it,
		                                setup, teardown),
		cmocka_unit_test_setup_teardown(screen_shown_again_has_the_time_that_is_now_left,
		                                setup, teardown),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

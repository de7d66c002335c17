/* The largest tournaments and lists, with the widest names, on every screen and in every form. */
#include "tests/unit/rig.h"

#include <jansson.h>

#include "common/ui/ui.h"
#include "common/wire/arena.h"
#include "common/wire/json.h"
#include "common/wire/pack.h"
#include "server/house/view/draft.h"

enum { MOST_ROUNDS = 3000 };

static void
check_terminal(const struct buffer *packed, bool full_screen)
{
	struct arena *arena = arena_new(ARENA_REPLY_BUDGET);
	struct ui_scratch *scratch = ui_scratch_new();
	struct ui *ui = ui_new(scratch, (struct ui_options){ .colour = true });
	const ServerMessage *message =
		arena_unpack(arena, &server_message__descriptor, packed->bytes, packed->length);

	assert_non_null(message);
	ui_set_full_screen(ui, full_screen);
	ui_receive(ui, message, 0);
	assert_in_range(ui_output(ui)->length, 1, LIMIT_OUTPUT / 2);
	ui_free(ui);
	ui_scratch_free(scratch);
	arena_free(arena);
}

/* Each door can carry the guest's view. The rig has already checked the size of its frame. */
static void
check_doors(const struct guest *guest)
{
	ServerMessage message = SERVER_MESSAGE__INIT;
	struct buffer packed = { 0 };
	struct buffer json = { 0 };

	message.kind_case = SERVER_MESSAGE__KIND_VIEW;
	message.view = guest->view;
	assert_null(strstr(guest_screen(guest), "too long to show"));
	pack_add(&packed, &message.base, false);
	json_add(&json, &message.base);
	assert_in_range(json.length, 1, LIMIT_OUTPUT / 2);

	json_t *parsed = json_loadb((const char *)json.bytes, json.length, 0, NULL);

	assert_non_null(parsed); /* It would not be, had any text been cut inside a letter. */
	json_decref(parsed);
	check_terminal(&packed, false);
	check_terminal(&packed, true);
	buffer_clear(&packed);
	buffer_clear(&json);
}

static void
visit(struct guest *guest, const char *address, const char *code)
{
	char *whole = must_format("%s%s", address, code);

	guest_visit(guest, whole);
	rig_pass(guest->rig, 0);
	free(whole);
	check_doors(guest);
}

/* Picks that offer, if the screen has one there that only opens another screen. */
static bool
look_at(struct guest *guest, size_t index)
{
	const Action *action =
		index < guest->view->n_offers ? guest->view->offers[index]->action : NULL;

	if (!action ||
	    (action->kind_case != ACTION__KIND_OPEN && action->kind_case != ACTION__KIND_WATCH))
		return false;
	guest_send(guest, action, NULL, NULL);
	rig_pass(guest->rig, 0);
	check_doors(guest);
	return true;
}

/* Opens each screen that the one at an address offers. Returns those that it saw, as bits. */
static uint64_t
look_round(struct guest *guest, const char *address, const char *code)
{
	uint64_t seen = 0;

	visit(guest, address, code);
	for (size_t i = 0; i < guest->view->n_offers; i++) {
		if (!look_at(guest, i))
			continue;
		seen |= 1ULL << guest->view->screen;
		visit(guest, address, code);
	}
	return seen;
}

/* Everyone who can makes a move, or goes on to their next game. */
static void
play_a_round(struct rig *rig)
{
	for (struct guest *guest = rig->guests + 1; guest < rig->guests + rig->guest_count;
	     guest++) {
		const View *view = guest->view;
		const Action *action =
			view->offers[rng_below(&rig->rng, (unsigned)view->n_offers)]->action;

		if (action->kind_case != ACTION__KIND_PLACE)
			action = view->offers[0]->action->move ? view->offers[0]->action
			                                       : guest_offer(guest, "Next game");
		if (action)
			guest_send(guest, action, NULL, NULL);
	}
	rig_pass(rig, 50);
}

static struct guest *
gather(struct rig *rig, const char *format, unsigned count)
{
	char name[NAME_SIZE];

	rig_use_longest_settings(rig);

	struct guest *host = rig_named(rig, widest_name(count, name));

	guest_pick(host, "Tournaments");
	guest_pick(host, "Host a tournament");
	guest_pick(host, format);
	guest_pick(host, "Change the rules");
	assert_false(guest_answer(host, "Change the name", name, NULL));
	guest_pick(host, "Change the rules");
	guest_pick(host, "Board: ultimate");
	for (unsigned i = 0; i < count; i++) {
		struct guest *guest = rig_guest(rig);

		/* Namesakes are shown with their tags, which makes them longer still. */
		assert_false(guest_answer(guest, "Join with a code", widest_name(i / 2, name),
		                          host->view->tournament->code));
	}
	rig_wait(rig, (int64_t)2 * SECOND);
	return host;
}

/* The projector is looked at all through, and the other screens before and after. */
static void
run(struct rig *rig, const char *format, unsigned count, int rounds)
{
	const uint64_t lists =
		1ULL << SCREEN_STANDINGS | 1ULL << SCREEN_PROJECTOR | 1ULL << SCREEN_ENTRANTS;
	struct guest *host = gather(rig, format, count);
	char code[CODE_LENGTH + 1];

	strcpy(code, host->view->tournament->code);
	assert_true(rig_order(rig, "announce", widest_text(LIMIT_ANNOUNCEMENT), "", ""));
	assert_int_equal(look_round(host, "screen=tournament&code=", code) & lists, lists);
	guest_pick(host, "Start the tournament");
	for (int round = 0; round < rounds && host->view->tournament->stage == STAGE_RUNNING;
	     round++) {
		play_a_round(rig);
		if (round % 25 == 0)
			visit(host, "tournament=", code);
	}
	check_doors(&rig->guests[1]);
	look_round(&rig->guests[1], "screen=record", "");
	assert_true(look_round(host, "", "") >> SCREEN_HERE & 1);
	assert_true(look_round(host, "screen=tournament&code=", code) >> SCREEN_STANDINGS & 1);
}

static void
knock_out_whose_whole_bracket_is_projected(void **state)
{
	run(*state, "Knock-out", 32, MOST_ROUNDS);
	assert_int_equal(rig_count(*state, "SELECT stage FROM tournaments"), STAGE_FINISHED);
}

static void
largest_knock_out(void **state)
{
	run(*state, "Knock-out", SCHEDULE_MOST_IN_KNOCK_OUT, MOST_ROUNDS);
	assert_int_equal(rig_count(*state, "SELECT stage FROM tournaments"), STAGE_FINISHED);
}

static void
largest_round_robin(void **state)
{
	run(*state, "Round robin", SCHEDULE_MOST_IN_ROUND_ROBIN, 2 * MOST_ROUNDS);
	assert_int_equal(rig_count(*state, "SELECT stage FROM tournaments"), STAGE_FINISHED);
}

static void
largest_arena(void **state)
{
	run(*state, "Arena", LIMIT_ARENA, 30);
	assert_int_equal(rig_count(*state, "SELECT field FROM tournaments"), LIMIT_ARENA);
}

static void
list_that_outgrows_a_frame_is_cut_and_says_so(void **state)
{
	struct draft *draft = must_alloc(sizeof *draft);

	(void)state;
	draft_clear(draft);
	draft_sheet(draft, "#\tName");
	for (int i = 0; i < 1000; i++)
		draft_row(draft, "%d\t%s", i, widest_text(NAME_SIZE - 1));
	draft_fit_frame(draft);
	assert_in_range(view__get_packed_size(&draft->view), LIMIT_REPLY * 9 / 10, LIMIT_REPLY);
	assert_string_equal(draft->view.sheets[0]->rows[400]->cells[0], "400");
	assert_string_equal(draft->view.sheets[0]->rows[400]->cells[1], widest_text(NAME_SIZE - 1));
	assert_string_equal(draft->view.notes[0]->text, "This list is too long to show whole.");
	draft_free(draft);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		RIG_TEST(knock_out_whose_whole_bracket_is_projected),
		RIG_TEST(largest_knock_out),
		RIG_TEST(largest_round_robin),
		RIG_TEST(largest_arena),
		cmocka_unit_test(list_that_outgrows_a_frame_is_cut_and_says_so),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A tournament's settings, for its host. */
#include "server/house/screens/form.h"
#include "server/house/screens/screen.h"
#include "server/house/screens/tournament.h"
#include "server/house/state/load.h"
#include "server/house/view/encode.h"
#include "server/house/view/tournament_status.h"
#include "server/house/view/words.h"

static bool
may_change_rules(const struct session *session)
{
	const struct tournament *tournament = load_tournament_in_view(session);

	return tournament_is_hosted_by(tournament, session->player) &&
	       tournament->row.stage == STAGE_GATHERING;
}

static void
describe_rules(struct draft *draft, const struct session *session)
{
	struct tournament *tournament = load_tournament_in_view(session);

	tournament_encode(draft, session, tournament);
	draft->view.title = DRAFT_JOIN(draft, "Rules: ", tournament->row.name);
	tournament_note_rules(draft, &tournament->row)->slot = SLOT_OMITTED;
	draft_add_note(draft, TONE_PLAIN,
	               "Only games between people, under the draw rule, are ever rated.")
		->group = GROUP_RATED;
	draft_add_note(draft, TONE_PLAIN,
	               "Anyone can find a listed tournament under Tournaments, and enter it.")
		->group = GROUP_LISTED;
	if (tournament->row.admits != ADMITS_PEOPLE)
		draft_add_note(draft, TONE_PLAIN,
		               "This is for each move, and noughts-bot keeps to it. This rests on "
		               "trust: the server enforces only the move clock.")
			->group = GROUP_BOT_TIME;
}

static void
offer_rules_as(struct draft *draft, char hotkey, const char *label, struct tournament_row row,
               bool is_current)
{
	Offer *offer = draft_offer(draft, draft_text(draft, "%c", hotkey), label,
	                           ACTION__KIND_SET_TOURNAMENT_RULES);

	offer->current = is_current;
	offer->caption = words_setting(label);
	row.rules.tie_rule = (uint8_t)board_tie_rule(boards[row.rules.board], row.rules.tie_rule);
	offer->action->set_tournament_rules = encode_tournament_rules(draft, &row);
}

/* Offers the rules in force with the byte at `offset` in them set to `value`. */
static void
offer_setting(struct draft *draft, char hotkey, const char *label,
              const struct tournament_row *in_force, size_t offset, unsigned value)
{
	struct tournament_row row = *in_force;

	((uint8_t *)&row)[offset] = (uint8_t)value;
	offer_rules_as(draft, hotkey, label, row, ((const uint8_t *)in_force)[offset] == value);
}

#define SETTING(field) row, offsetof(struct tournament_row, field)

static void
offer_game_rules(struct draft *draft, const struct tournament_row *row)
{
	static const unsigned clocks[] = { 10, 30, 60 };

	draft->group = GROUP_BOARD;
	for (unsigned board = 0; board < BOARD_COUNT; board++)
		offer_setting(draft, *boards[board]->hotkeys.rules,
		              DRAFT_JOIN(draft, "Board: ", boards[board]->name),
		              SETTING(rules.board), board);
	draft->group = GROUP_FULL_BOARD;
	for (unsigned rule = 0; rule < TIE_RULE_COUNT; rule++) {
		offer_setting(draft, "123o"[rule],
		              DRAFT_JOIN(draft, "Full board: ", words_tie_rule(rule)),
		              SETTING(rules.tie_rule), rule);
		draft_dim_unless(draft, board_allows(boards[row->rules.board], rule));
	}
	draft->group = GROUP_CLOCK;
	for (size_t i = 0; i < COUNT_OF(clocks); i++) {
		struct tournament_row timed = *row;

		timed.rules.clock_seconds = clocks[i];
		offer_rules_as(draft, "ftm"[i],
		               DRAFT_JOIN(draft, "Move clock: ", words_clock(draft, clocks[i])),
		               timed, clocks[i] == row->rules.clock_seconds);
	}
}

static void
offer_bot_times(struct draft *draft, const struct tournament_row *row)
{
	static const uint16_t times[] = { 0, 100, SECOND, 5 * SECOND };

	draft->group = GROUP_BOT_TIME;
	for (size_t i = 0; i < COUNT_OF(times) && row->admits != ADMITS_PEOPLE; i++) {
		const char *label = times[i] ? draft_text(draft, "Time for bots: %u ms", times[i])
		                             : "Time for bots: their own";
		Offer *offer = draft_offer(draft, draft_text(draft, "%c", "dgsv"[i]), label,
		                           ACTION__KIND_SET_BOT_TIME);

		offer->current = times[i] == row->bot_ms;
		offer->caption = words_setting(label);
		DRAFT_DETAILS(draft, set_bot_time, BotTime, BOT_TIME__INIT)->ms = times[i];
	}
}

static void
offer_rules(struct draft *draft, const struct session *session)
{
	static const unsigned games[] = { 2, 4, 6, 10, 20 };
	static const unsigned minutes[] = { 1, 5, 10, 20, 60 };
	const struct tournament_row *row = &load_tournament_in_view(session)->row;

	form_offer(draft, session, "e", "Change the name", ACTION__KIND_NAME_TOURNAMENT, 0);
	offer_game_rules(draft, row);
	draft->group = GROUP_RATED;
	offer_setting(draft, 'u', "Rated: no", SETTING(rated), false);
	offer_setting(draft, 'r', "Rated: yes", SETTING(rated), true);
	draft->group = GROUP_ADMITS;
	offer_setting(draft, 'a', "Entrants: both", SETTING(admits), ADMITS_BOTH);
	offer_setting(draft, 'p', "Entrants: people", SETTING(admits), ADMITS_PEOPLE);
	offer_setting(draft, 'c', "Entrants: bots", SETTING(admits), ADMITS_BOTS);
	draft->group = GROUP_LENGTH;
	for (size_t i = 0; i < COUNT_OF(games); i++) {
		if (row->system == SYSTEM_ARENA)
			offer_setting(
				draft, "45670"[i],
				draft_text(draft, "Length: %u minute%s", minutes[i], i ? "s" : ""),
				SETTING(minutes), minutes[i]);
		else
			offer_setting(draft, "45670"[i],
			              draft_text(draft, "Match: %u games", games[i]),
			              SETTING(games), games[i]);
	}
	draft->group = GROUP_LISTED;
	offer_setting(draft, 'n', "Listed: no", SETTING(listed), false);
	offer_setting(draft, 'l', "Listed: yes", SETTING(listed), true);
	offer_bot_times(draft, row);
	draft->group = GROUP_NONE;
	if (!session->open.stays_open) { /* Scripts count on a setting closing this screen. */
		draft_offer_open(draft, "k", "Keep this open, to change several",
		                 SCREEN_TOURNAMENT_RULES);
		draft_last_offer(draft)->action->stay = true;
		draft_last_offer(draft)->slot = SLOT_OMITTED;
	}
	draft_offer_back(draft);
}

const struct screen screen_tournament_rules = {
	.title = "Change the rules",
	.help = "These can be changed until the tournament starts. Every game has a move clock, so "
		"that the tournament ends whatever people do.",
	.parent = SCREEN_TOURNAMENT,
	.name = "tournament-rules",
	.is_of_tournament = true,
	.applies = may_change_rules,
	.describe = describe_rules,
	.offer = offer_rules,
	.digest = tournament_digest,
};

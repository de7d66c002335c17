/* Before a game: who starts, and the rules. */
#include "server/house/screens/my_games.h"
#include "server/house/screens/rules.h"
#include "server/house/screens/screen.h"
#include "server/house/screens/slow.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/view/encode.h"
#include "server/house/view/table_notes.h"
#include "server/house/view/words.h"

static bool
picks(const struct session *session)
{
	const struct table *table = session->table;

	return table->players[table->row.lead] == session->player;
}

static bool
sets_rules(const struct session *session)
{
	return picks(session) && !session->table->row.is_served;
}

static bool
hosts(const struct session *session)
{
	return table_is_live(session->table) && table_mode(session->table)->has_host &&
	       session_side(session) == SIDE_X;
}

static void
describe_who_starts(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;

	encode_table(draft, session, table);
	encode_board(draft, &table->game);
	draft->view.caption = words_kind(draft, &table->row.rules, table->row.rated);
	words_note_rules(draft, table);
	table_note_people(draft, session, table);
	if (picks(session))
		draft->view.status = draft_text(draft, "%s Who starts?", words_versus(draft));
	else
		draft->view.status =
			draft_text(draft, "%s Waiting for %s to pick who starts.",
		                   words_versus(draft), words_name(draft, table->row.lead));
}

static void
offer_who_starts(struct draft *draft, const struct session *session)
{
	const struct seat_row *seats = session->table->row.seats;

	for (enum side side = SIDE_X; picks(session) && side <= SIDE_NONE; side++) {
		const char *label = side == SIDE_NONE
		                            ? "Pick at random"
		                            : draft_text(draft,
		                                         *seats[side].name ? "%s (%s) starts"
		                                                           : "%sYou (%s) start",
		                                         seats[side].name, words_mark(side));
		Action *action =
			draft_offer(draft, words_digit(side + 1), label, ACTION__KIND_START)
				->action;

		draft_last_offer(draft)->caption =
			side == SIDE_NONE ? lend("")
					  : DRAFT_JOIN(draft, words_mark(side), " starts");
		action->start = DRAFT_NEW(draft, Start, START__INIT);
		action->start->mark = encode_mark(side);
	}
	if (sets_rules(session) || hosts(session)) {
		draft_offer_open(draft, "c", "Change the rules", SCREEN_RULES);
		draft_last_offer(draft)->slot = SLOT_TOOL;
	}
	my_games_offer_to_end(draft, session->table);
	slow_offer_to_carry_on(draft, session);
	my_games_offer_to_leave(draft, session);
}

const struct screen screen_who_starts = {
	.title = "Who starts",
	.help = "Either mark may start. Between two friends, the right to pick, and to change the "
		"rules, passes to the other after each game.",
	.place = OPEN_AT_TABLE,
	.describe = describe_who_starts,
	.offer = offer_who_starts,
};

/* Offers `rules`, which differ from those in force in one setting at most. */
static void
offer_rules_as(struct draft *draft, const char *hotkey, const char *label,
               const struct rules_row *rules, bool is_current)
{
	Offer *offer = draft_offer(draft, hotkey, label, ACTION__KIND_SET_RULES);

	offer->action->set_rules = encode_rules(draft, rules);
	offer->current = is_current;
	offer->caption = words_setting(label);
}

/* Offers the rules in force with the one that `setting` points to, in `rules`, set to `value`. */
static void
offer_setting(struct draft *draft, const char *hotkey, const char *label, struct rules_row *rules,
              uint8_t *setting, unsigned value)
{
	const uint8_t in_force = *setting;

	*setting = (uint8_t)value;
	offer_rules_as(draft, hotkey, label, rules, value == in_force);
	*setting = in_force;
}

/* A slow invite stays slow, and a bot's runner could not come back to a slow game. */
static void
offer_clocks(struct draft *draft, const struct table *table)
{
	static const struct {
		const char *hotkey;
		uint32_t seconds;
	} clocks[] = { { "n", 0 },
		       { "f", 10 },
		       { "t", 30 },
		       { "m", 60 },
		       { "d", SHORTEST_SLOW_CLOCK },
		       { "h", USUAL_SLOW_CLOCK },
		       { "w", 7 * SHORTEST_SLOW_CLOCK } };

	draft->group = GROUP_CLOCK;
	for (size_t i = 0; i < COUNT_OF(clocks); i++) {
		const bool is_slow = clocks[i].seconds >= SHORTEST_SLOW_CLOCK;
		struct rules_row rules = table->row.rules;

		if (!table->row.is_slow ? is_slow && table_seats_a_bot(table) : !is_slow)
			continue;
		rules.clock_seconds = clocks[i].seconds;
		rules.watchable &= !is_slow;
		offer_rules_as(draft, clocks[i].hotkey,
		               DRAFT_JOIN(draft, "Move clock: ",
		                          rules.clock_seconds
		                                  ? words_clock(draft, rules.clock_seconds)
		                                  : "off"),
		               &rules, rules.clock_seconds == table->row.rules.clock_seconds);
	}
}

static void
offer_board_and_clock(struct draft *draft, const struct table *table)
{
	struct rules_row rules = table->row.rules;

	draft->group = GROUP_BOARD;
	for (unsigned board = 0; board < BOARD_COUNT; board++)
		offer_setting(draft, boards[board]->hotkeys.rules,
		              draft_text(draft, "Board: %s", boards[board]->name), &rules,
		              &rules.board, board);
	if (table_mode(table)->has_host)
		offer_clocks(draft, table);
	draft->group = GROUP_NONE;
}

/* There is no Back, since on a live invite that cancels, and this one is meant to be left open. */
void
rules_offer_while_open(struct draft *draft, const struct session *session, const char *label,
                       const char *caution)
{
	draft_offer(draft, "f", "Leave it for now", ACTION__KIND_LEAVE_FOR_NOW);
	offer_board_and_clock(draft, session->table);
	draft_offer_open(draft, "c", "Change the rules", SCREEN_RULES);
	draft_last_offer(draft)->slot = SLOT_MENU;
	draft_offer_open(draft, "k", "Show my key", SCREEN_KEY);
	draft_last_offer(draft)->slot = SLOT_MENU;
	draft_offer(draft, "e", label, ACTION__KIND_LEAVE)->caution = lend(caution);
	draft_last_offer(draft)->slot = SLOT_MENU;
}

static void
offer_game_rules(struct draft *draft, Mode mode, struct rules_row *rules)
{
	const enum tie_rule in_force = board_tie_rule(boards[rules->board], rules->tie_rule);

	draft->group = GROUP_FULL_BOARD;
	for (unsigned rule = 0; rule < TIE_RULE_COUNT; rule++) {
		offer_setting(draft, draft_text(draft, "%c", "123o"[rule]),
		              draft_text(draft, "Full board: %s", words_tie_rule(rule)), rules,
		              &rules->tie_rule, rule);
		draft_last_offer(draft)->current = rule == in_force;
		draft_dim_unless(draft, board_allows(boards[rules->board], rule));
	}
	draft->group = GROUP_LEVEL;
	for (const enum skill *skill = skill_ladder;
	     mode == MODE_SOLO && skill < skill_ladder + SKILL_COUNT; skill++) {
		offer_setting(draft, draft_text(draft, "%c", "456kar"[*skill]),
		              DRAFT_JOIN(draft, "Level: ", words_level(*skill)), rules,
		              &rules->skill, *skill);
		draft_dim_unless(draft, board_skill(boards[rules->board], *skill) == *skill);
	}
	draft->group = GROUP_MARK;
	if (mode == MODE_SOLO)
		offer_setting(draft, "7",
		              draft_text(draft, "Play as %s", words_mark(rules->computer)), rules,
		              &rules->computer, side_other(rules->computer));
}

static bool
rules_apply(const struct session *session)
{
	const struct table *table = session->table;

	return table->row.phase == PHASE_CHOOSING ||
	       (table->row.phase == PHASE_INVITING && table->row.is_slow && picks(session) &&
	        !table_is_parted(table));
}

static void
explain(struct draft *draft, bool is_offered, Group group, const char *text)
{
	if (is_offered)
		draft_add_note(draft, TONE_PLAIN, text)->group = group;
}

static void
describe_rules(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;
	const bool is_solo = table->row.mode == MODE_SOLO;

	encode_table(draft, session, table);
	words_note_rules(draft, table)->slot = sets_rules(session) ? SLOT_OMITTED : SLOT_USUAL;
	explain(draft, sets_rules(session), GROUP_BOARD,
	        "Ultimate is nine boards in one, where each move decides where the next is "
	        "played.");
	explain(draft, sets_rules(session), GROUP_FULL_BOARD,
	        "A full classic board with no line is a draw, a loss for both, or a tie buster, "
	        "which clears two squares, three times at most. On Ultimate, the most boards can "
	        "win.");
	explain(draft, is_solo, GROUP_LEVEL,
	        "Easy plays at random, Medium and Tricky can be outwitted, and Hard seldom is. "
	        "Master is for Ultimate, and so is Rival, which plays at your strength.");
	explain(draft, is_solo, GROUP_MARK, "Either mark may start.");
	explain(draft, sets_rules(session) && table_mode(table)->has_host, GROUP_CLOCK,
	        "To run out of time for a move is to lose. With a day or more, you need never be "
	        "here together.");
	explain(draft, hosts(session), GROUP_SPECTATORS,
	        "With spectators allowed, anyone can find this table under Watch a game.");
}

static void
offer_rules(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;
	struct rules_row rules = table->row.rules;

	if (sets_rules(session)) {
		offer_game_rules(draft, table->row.mode, &rules);
		offer_board_and_clock(draft, table);
	}
	draft->group = GROUP_SPECTATORS;
	if (hosts(session)) {
		offer_setting(draft, "p", "Spectators: none", &rules, &rules.watchable, false);
		offer_setting(draft, "s", "Spectators: allowed", &rules, &rules.watchable, true);
		draft_dim_unless(draft, rules.clock_seconds < SHORTEST_SLOW_CLOCK);
	}
	draft->group = GROUP_NONE;
	draft_offer_back(draft);
}

const struct screen screen_rules = {
	.title = "Change the rules",
	.help = "A full classic board with no line can be a draw, a loss for both, or a tie "
		"buster: two squares are cleared at random and play goes on, until a fourth full "
		"board is a draw. Ultimate is nine boards in one, where each move decides where "
		"your opponent plays next; with no line it is a draw, or a win for the most "
		"boards. To run out of time on a move clock is to lose.",
	.place = OPEN_AT_TABLE,
	.applies = rules_apply,
	.describe = describe_rules,
	.offer = offer_rules,
	.name = "rules",
	.is_picked = true,
};

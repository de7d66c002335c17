#include "server/house/view/words.h"

#include "server/house/state/table.h"
#include "server/house/view/encode.h"

const char *const words_phrases[PHRASE_COUNT] = {
	"Good game", "Well played", "Hello", "Good luck", "Nice move", "Oops", "Thank you",
};

const char *
words_digit(unsigned digit)
{
	static const char digits[][2] = { "0", "1", "2", "3", "4", "5", "6", "7", "8", "9" };

	return digits[digit];
}

const char *
words_mark(enum side side)
{
	return side == SIDE_X ? "X" : "O";
}

const char *
words_square(struct draft *draft, unsigned number)
{
	return number < 10 ? words_digit(number)
	                   : DRAFT_JOIN(draft, words_digit(number / 10), words_digit(number % 10));
}

const char *
words_skill(enum skill skill)
{
	static const char *const skills[SKILL_COUNT] = { "easy", "medium", "hard" };

	return skills[skill];
}

const char *
words_tie_rule(enum tie_rule rule)
{
	static const char *const rules[TIE_RULE_COUNT] = { "draw", "both lose", "tie buster" };

	return rules[rule];
}

const char *
words_name(const struct draft *draft, enum side side)
{
	return draft->view.table->seats[side]->display;
}

const char *
words_versus(struct draft *draft)
{
	return DRAFT_JOIN(draft, words_name(draft, SIDE_X), " (X) v ", words_name(draft, SIDE_O),
	                  " (O).");
}

char *
words_outcome(struct draft *draft, const struct game *game)
{
	const enum side winner = result_winner(game->result);

	if (game->result == RESULT_DRAW)
		return lend("It's a draw.");
	if (game->result == RESULT_BOTH_LOST)
		return lend("Both players lose.");
	if (winner == SIDE_NONE)
		return lend("The game is void: it ended before both had moved.");
	if (encode_mark(winner) == draft->view.table->rules->computer)
		return lend(NAME_COMPUTER " wins!");
	return draft_text(draft, "%s wins! Congratulations.", words_name(draft, winner));
}

void
words_note_rules(struct draft *draft, const struct table *table)
{
	const struct rules_row *rules = &table->row.rules;
	const struct board *board = boards[rules->board];

	draft_note(draft, TONE_PLAIN, "Board: %s.%s%s%s%s", board->name,
	           board->has_tie_rules
	                   ? draft_text(draft, " Full board: %s.", words_tie_rule(rules->tie_rule))
	                   : "",
	           table->row.mode == MODE_SOLO
	                   ? draft_text(draft, " Level: %s.", words_skill(rules->skill))
	                   : "",
	           rules->clock_seconds
	                   ? draft_text(draft, " Move clock: %u seconds.", rules->clock_seconds)
	                   : "",
	           rules->watchable ? " Spectators: allowed." : "");
}

void
words_note_move(struct draft *draft, const struct game *game)
{
	const struct board *board = boards[game->board];
	const enum side mover = side_other(game->position.turn);
	const uint8_t *bust = game_last_bust(game);

	if (game->moves)
		draft_add_note(draft, TONE_MOVE,
		               DRAFT_JOIN(draft, words_name(draft, mover), " put ",
		                          words_mark(mover), " on ",
		                          words_square(draft, board->number(game->position.last)),
		                          "."));
	if (bust) {
		const bool in_order = bust[0] < bust[1];

		draft_note(draft, TONE_WARNING, "Tie buster: squares %u and %u are cleared.",
		           board->number(bust[!in_order] - GAME_CLEARED),
		           board->number(bust[in_order] - GAME_CLEARED));
	} else if (game_is_closing(game)) {
		draft_add_note(draft, TONE_WARNING, "Warning: only 2 moves left.");
	}
}

void
words_note_ending(struct draft *draft, const struct game *game, enum ending ending)
{
	const enum side winner = result_winner(game->result);

	if (ending == ENDING_TIMED_OUT)
		draft_note(draft, TONE_NEWS, "%s ran out of time.",
		           words_name(draft, game->position.turn));
	else if (ending != ENDING_PLAYED && winner != SIDE_NONE)
		draft_note(draft, TONE_NEWS, "%s %s.", words_name(draft, side_other(winner)),
		           ending == ENDING_RESIGNED ? "resigned" : "was away for too long");
}

static void
note_other(struct draft *draft, const struct table *table, enum side side)
{
	const char *name = words_name(draft, side);
	const bool left = table->row.seats[side].left;

	if (left)
		draft_note(draft, TONE_NEWS, "%s has left.", name);
	else if (table_is_away(table, side))
		draft_note(draft, TONE_WARNING, "%s is away.", name);
	else if (table->absences[side].just_ended)
		draft_note(draft, TONE_NEWS, "%s is back.", name);

	if (table->talk[side].asks_restart)
		draft_note(draft, TONE_WARNING, "%s asks to restart.", name);
	if (table->talk[side_other(side)].was_declined)
		draft_note(draft, TONE_NEWS, "%s declined the restart.", name);
	if (table->talk[side].wants_again && !table_is_parted(table))
		draft_note(draft, TONE_NEWS, "%s wants to play again.", name);
}

static void
note_self(struct draft *draft, const struct table *table, enum side side)
{
	const char *other = words_name(draft, side_other(side));

	if (table->talk[side].asks_restart)
		draft_note(draft, TONE_NEWS, "You have asked %s to restart.", other);
	if (table->talk[side].wants_again && !table_is_parted(table))
		draft_note(draft, TONE_NEWS, "Waiting for %s to play again.", other);
}

void
words_note_company(struct draft *draft, const struct session *viewer, const struct table *table)
{
	if (viewer->house->census.stalled)
		draft_note(draft, TONE_WARNING,
		           "The server cannot save just now, so play is paused.");
	if (!table_is_shared(table))
		return;
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		if (table->talk[side].phrases_said)
			draft_note(draft, TONE_NEWS, "%s says: %s", words_name(draft, side),
			           words_phrases[table->talk[side].phrase]);
		if (draft->view.table->seats[side]->yours)
			note_self(draft, table, side);
		else
			note_other(draft, table, side);
	}
}

#include "server/house/view/table_notes.h"

#include "server/house/state/clock.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/view/words.h"

const char *const table_phrases[PHRASE_COUNT] = {
	"Good game", "Well played", "Hello", "Good luck", "Nice move", "Oops", "Thank you",
};

static void
note_other(struct draft *draft, const struct table *table, enum side side)
{
	const char *name = words_name(draft, side);
	const bool left = table->row.seats[side].left;

	if (left && !table_mode(table)->is_for_one_game)
		draft_note(draft, TONE_NEWS, "%s has left.", name);
	else if (table_is_away(table, side))
		draft_note(draft, TONE_WARNING, "%s is away.", name)->slot = SLOT_CARD;
	else if (table->absences[side].just_ended)
		draft_note(draft, TONE_NEWS, "%s is back.", name);

	if (table_asks(table, side, ASKS_TO_RESTART))
		draft_note(draft, TONE_WARNING, "%s asks to restart.", name)->slot =
			table_is_away(table, side) ? SLOT_USUAL : SLOT_CARD;
	if (table_asks(table, side_other(side), ASKS_DECLINED))
		draft_note(draft, TONE_NEWS, "%s declined the restart.", name);
	if (table_asks(table, side, ASKS_LAPSED) && !left)
		draft_note(draft, TONE_NEWS, "%s's request to restart has lapsed.", name);
	if (table_asks(table, side, ASKS_TO_PLAY_AGAIN) && !table_is_parted(table))
		draft_note(draft, TONE_NEWS, "%s wants to play again.", name)->slot = SLOT_CARD;
}

static void
note_claim(struct draft *draft, const struct house *house, const struct table *table,
           enum side absent)
{
	const int64_t due = clock_absence_due(table, absent);
	const int64_t left = due - house_now(house);

	if (due == NEVER || left <= 0 || table->row.phase != PHASE_PLAYING ||
	    !table_game_counts(table) ||
	    (clock_is_running(table) && table->row.rules.clock_seconds < LIMIT_AWAY / SECOND))
		return;
	draft_countdown(draft, TONE_WARNING, "You may claim the win in", left)->slot = SLOT_CARD;
}

static void
note_self(struct draft *draft, const struct table *table, enum side side)
{
	const char *other = words_name(draft, side_other(side));

	if (table_asks(table, side, ASKS_TO_RESTART))
		draft_note(draft, TONE_NEWS, "You have asked %s to restart.", other);
	else if (table_asks(table, side, ASKS_LAPSED))
		draft_add_note(draft, TONE_NEWS, "Your request to restart has lapsed.");
	if (table_asks(table, side, ASKS_TO_PLAY_AGAIN) && !table_is_parted(table))
		draft_note(draft, TONE_NEWS, "Waiting for %s to play again.", other);
}

static Note *
note_phrase(struct draft *draft, enum side side, unsigned number)
{
	const char *phrase = table_phrases[number % PHRASE_COUNT];

	draft->view.table->seats[side]->says = lend(phrase);
	return draft_note(draft, TONE_NEWS, "%s says: %s", words_name(draft, side), phrase);
}

static void
note_phrases(struct draft *draft, const struct house *house, const struct table *table,
             enum side side)
{
	const uint8_t *said = table->row.seats[side].said;

	if (said[1] && table->row.is_slow) /* No one was there to read the first. */
		note_phrase(draft, side, said[0] - 1U);
	if (*said)
		note_phrase(draft, side, said[said[1] != 0] - 1U)->slot = SLOT_OMITTED;
	else if (house_now(house) < table->phrases[side].shown_until)
		note_phrase(draft, side, table->phrases[side].number)->slot = SLOT_OMITTED;
}

static void
note_time_left(struct draft *draft, const struct session *viewer, const struct table *table)
{
	const char *left = words_time_left(draft, viewer->house, table);
	const enum side other = side_other(table_side_of(table, viewer->player));

	if (table_is_move_of(table, viewer->player))
		draft_note(draft, table->row.is_reminded ? TONE_WARNING : TONE_PLAIN, "%s left.",
		           left);
	else
		draft_note(draft, TONE_PLAIN, "%s has %s left.", words_name(draft, other), left);
	if (table->row.seats[side_other(other)].is_set_back)
		draft_add_note(draft, TONE_WARNING,
		               "The server was restored from a backup, so this game may have lost "
		               "moves. Its clock began afresh.");
	if (table->row.seats[other].is_unaware)
		draft_note(draft, TONE_PLAIN,
		           "Until %s has opened this game again, running out of time is void.",
		           words_name(draft, other));
}

void
table_note_people(struct draft *draft, const struct session *viewer, const struct table *table)
{
	if (viewer->house->census.stalled)
		draft_note(draft, TONE_WARNING,
		           "The server cannot save just now, so play is paused.");
	if (!table_is_shared(table))
		return;
	if (table->row.is_slow && clock_is_running(table) && !viewer->watching)
		note_time_left(draft, viewer, table);
	for (enum side side = SIDE_X; side <= SIDE_O; side++) {
		note_phrases(draft, viewer->house, table, side);
		if (draft->view.table->seats[side]->yours)
			note_self(draft, table, side);
		else
			note_other(draft, table, side);
		if (!viewer->watching)
			note_claim(draft, viewer->house, table, side);
	}
}

char *
table_say_what_waits(struct draft *draft, const struct house *house, const struct table *table,
                     const struct player *player)
{
	const char *other = table->row.seats[side_other(table_side_of(table, player))].name;

	if (table_is_move_of(table, player))
		return DRAFT_JOIN(draft, "It is your move against ", other, ". ",
		                  table->row.is_slow ? words_time_left(draft, house, table)
		                                     : "The game is live.",
		                  table->row.is_slow ? " left." : "");
	return DRAFT_JOIN(draft, other,
	                  table_is_challenge(table)        ? " challenges you to a game over days."
	                  : table->row.phase == PHASE_OVER ? " wants to play again."
	                                                   : " asks to restart.");
}

static const char *
rating_text(struct draft *draft, const struct rating_stakes *stakes, enum side side)
{
	return draft_text(draft, "%s %d%s", words_name(draft, side), stakes->ratings[side],
	                  stakes->provisional[side] ? "?" : "");
}

void
table_note_own_rating(struct draft *draft, struct rating_news news)
{
	draft_note(draft, TONE_NEWS, "Your rating%s: %d (%+d).",
	           news.is_against_computer ? " against the computer" : "", news.rating,
	           news.change)
		->slot = SLOT_LEAD;
}

void
table_note_ratings(struct draft *draft, const struct session *viewer, const struct table *table)
{
	const struct rating_stakes *stakes = &table->stakes;
	const bool is_over = table->row.phase == PHASE_OVER;

	if (is_over && table->row.strength && !table->row.helped)
		table_note_own_rating(draft, table_rating_news(table, session_side(viewer)));
	if (!table->row.rated || (!is_over && table_game_counts(table)))
		return;
	if (stakes->kind != STAKES_RATED || table->game.result == RESULT_VOID) {
		draft_add_note(
			draft, TONE_PLAIN,
			table->game.result == RESULT_VOID
				? "Not rated: the game does not count."
				: "Not rated: these two have had their ten rated games today.");
		return;
	}
	if (!is_over)
		draft_note(draft, TONE_PLAIN, "Rated: %s, %s.", rating_text(draft, stakes, SIDE_X),
		           rating_text(draft, stakes, SIDE_O))
			->slot = SLOT_OMITTED;
	for (enum side side = SIDE_X; is_over && side <= SIDE_O; side++) {
		if (draft->view.table->seats[side]->yours)
			table_note_own_rating(draft, table_rating_news(table, side));
		else if (viewer->watching)
			draft_note(draft, TONE_PLAIN, "%s's rating: %d (%+d).",
			           words_name(draft, side), stakes->ratings[side],
			           stakes->changes[side]);
	}
}

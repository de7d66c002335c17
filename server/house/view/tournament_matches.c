#include "server/house/view/tournament_matches.h"

#include "common/base/buffer.h"
#include "server/house/play/tournament_order.h"
#include "server/house/view/encode.h"
#include "server/house/view/tournament_status.h"
#include "server/house/view/words.h"

enum { MOST_PLACES = 32 };

const char *
tournament_match_score(struct draft *draft, const struct match *match, unsigned side)
{
	return DRAFT_JOIN(draft, words_points(draft, match->halves[side]), "-",
	                  words_points(draft, match->halves[!side]));
}

static bool
has_missed_all(const struct match *match, unsigned side)
{
	return match->decision != DECISION_OPEN && match->games &&
	       match->missed[side] == match->over;
}

/* Whether it was their leaving, and not the play, that ended the match. */
static bool
has_left(const struct tournament *tournament, const struct match *match, unsigned side)
{
	const struct entrant_row *entrant = tournament_entrant(tournament, match->sides[side]);

	return (entrant->state == ENTRY_WITHDRAWN || entrant_is_removed(entrant)) &&
	       (tournament->row.system == SYSTEM_KNOCK_OUT
	                ? match->decision >= DECISION_WALKOVER &&
	                          match_victor(match) != match->sides[side]
	                : match->missed[side] != 0);
}

/* "Hana did not come" and the like, or "". */
static const char *
note_side(struct draft *draft, const struct tournament *tournament, const struct match *match,
          unsigned side)
{
	const unsigned entrant = match->sides[side];
	const char *name = tournament_entrant_name(draft, tournament, entrant, false);

	if (has_left(tournament, match, side))
		return DRAFT_JOIN(draft, name,
		                  entrant_is_removed(tournament_entrant(tournament, entrant))
		                          ? " was removed"
		                          : " withdrew");
	if (has_missed_all(match, side))
		return DRAFT_JOIN(draft, name, " did not come");
	if (!match->missed[side])
		return "";
	return draft_text(draft, "%s missed %d", name, __builtin_popcount(match->missed[side]));
}

static const char *
note_match(struct draft *draft, const struct tournament *tournament, const struct match *match)
{
	if (match_has(match, NO_ENTRANT))
		return match->decision == DECISION_BYE       ? "bye"
		       : match->decision == DECISION_NEITHER ? "no one got through"
		                                             : "";
	if (match->decision == DECISION_LOT)
		return "by lot";
	if (has_missed_all(match, 0) && has_missed_all(match, 1))
		return "neither came";
	if (match->decision == DECISION_NEITHER)
		return "both are out";
	if (match->decision == DECISION_OPEN && tournament->row.stage == STAGE_RUNNING &&
	    tournament->row.system == SYSTEM_ROUND_ROBIN && !order_is_playable(tournament, match))
		return "put off";

	const char *notes[2] = { note_side(draft, tournament, match, 0),
		                 note_side(draft, tournament, match, 1) };

	return DRAFT_JOIN(draft, notes[0], *notes[0] && *notes[1] ? ", " : "", notes[1]);
}

static const char *
mark_side(const struct tournament *tournament, const struct match *match, unsigned side)
{
	const bool goes_on = match_victor(match) == match->sides[side];

	if (match->sides[side] == NO_ENTRANT)
		return match->decision == DECISION_BYE ? "bye" : "";
	if (has_left(tournament, match, side))
		return "left";
	if (has_missed_all(match, side) || (match->decision >= DECISION_WALKOVER && !goes_on))
		return "absent";
	return match->decision == DECISION_LOT && goes_on ? "lot" : "";
}

static Contender *
encode_side(struct draft *draft, const struct session *viewer, const struct tournament *tournament,
            const struct match *match, unsigned side)
{
	const unsigned entrant = match->sides[side];
	Contender *encoded = DRAFT_NEW(draft, Contender, CONTENDER__INIT);

	encoded->mark = lend(mark_side(tournament, match, side));
	if (entrant == NO_ENTRANT)
		return encoded;

	const struct entrant_row *row = tournament_entrant(tournament, entrant);

	encoded->name =
		entrant_is_ranked(row) ? encode_name(draft, &row->who, false) : lend("Removed");
	if (entrant_is_ranked(row) && tournament_has_namesake(tournament, entrant))
		encoded->tag = encode_tag(&row->who, MODE_TOURNAMENT);
	encoded->points = lend(match->games ? words_points(draft, match->halves[side]) : "");
	encoded->won =
		match_victor(match) == entrant && (tournament->row.system == SYSTEM_KNOCK_OUT ||
	                                           match->halves[side] > match->halves[!side]);
	encoded->yours = tournament_is_viewer(viewer, tournament, entrant);
	return encoded;
}

static Pairing *
encode_pairing(struct draft *draft, const struct session *viewer,
               const struct tournament *tournament, const struct match *match)
{
	Pairing *pairing = DRAFT_NEW(draft, Pairing, PAIRING__INIT);

	pairing->round = lend(tournament_round_name(draft, tournament, match->round));
	pairing->n_sides = 2;
	pairing->sides = draft_alloc(draft, 2 * sizeof(Contender *));
	for (unsigned side = 0; side < 2; side++)
		pairing->sides[side] = encode_side(draft, viewer, tournament, match, side);
	pairing->playing = order_table_of(viewer->house, tournament, match) != NULL;
	pairing->note = lend(pairing->playing ? "playing" : note_match(draft, tournament, match));
	return pairing;
}

static const char *
side_of(struct draft *draft, const struct tournament *tournament, const struct match *match,
        unsigned side)
{
	if (match->sides[side] == NO_ENTRANT)
		return match->decision == DECISION_BYE ? "(bye)" : "...";
	return DRAFT_JOIN(
		draft, tournament_entrant_name(draft, tournament, match->sides[side], false),
		match->decision == DECISION_LOT && match->winner == side ? " (by lot)" : "");
}

Sheet *
tournament_sheet_matches(struct draft *draft, const char *first)
{
	return draft_sheet(draft, DRAFT_JOIN(draft, first, "\tPlayer\tScore\tOpponent\tNote"));
}

Row *
tournament_row_of_match(struct draft *draft, const struct session *viewer,
                        const struct tournament *tournament, const struct match *match,
                        const char *first)
{
	Pairing *pairing = encode_pairing(draft, viewer, tournament, match);
	Row *row =
		draft_row(draft, "%s\t%s\t%s\t%s\t%s", first, side_of(draft, tournament, match, 0),
	                  match->games ? tournament_match_score(draft, match, 0) : "",
	                  side_of(draft, tournament, match, 1), pairing->note);

	row->yours = pairing->sides[0]->yours || pairing->sides[1]->yours;
	row->pairing = pairing;
	return row;
}

static const char *
bracket_cell(struct draft *draft, const struct tournament *tournament, const struct match *match,
             unsigned side)
{
	const char *name = side_of(draft, tournament, match, side);
	const char *mark = mark_side(tournament, match, side);

	if (!match->games)
		return name;
	if (match_victor(match) == match->sides[side])
		mark = "won";
	return DRAFT_JOIN(draft, name, ": ", words_points(draft, match->halves[side]),
	                  *mark ? ", " : "", mark);
}

/* A round with that many places begins that many matches, less one, from the end. */
static const struct match *
round_of(const struct schedule *schedule, size_t places)
{
	return schedule->matches + schedule->count - (places - 1);
}

static void
add_bracket_sheet(struct draft *draft, const struct tournament *tournament, size_t rows)
{
	const struct schedule *schedule = &tournament->schedule;
	const char *line = "";

	for (size_t places = rows; places > 1; places /= 2)
		line = DRAFT_JOIN(draft, line, *line ? "\t" : "",
		                  tournament_round_name(draft, tournament,
		                                        round_of(schedule, places)->round));
	draft_sheet(draft, line)->bracket = true;
	for (size_t row = 0; row < rows; row++) {
		struct buffer cells = { 0 };

		for (size_t places = rows, span = 1; places > 1; places /= 2, span *= 2)
			buffer_printf(&cells, "%s%s", span > 1 ? "\t" : "",
			              row % span ? ""
			                         : bracket_cell(draft, tournament,
			                                        round_of(schedule, places) +
			                                                row / span / 2,
			                                        row / span % 2));
		buffer_add(&cells, "", 1);
		draft_row(draft, "%s", (char *)cells.bytes);
		buffer_clear(&cells);
	}
}

/* The round of 32 goes once it is over, so that the rest can be larger. */
static size_t
count_places(const struct schedule *schedule)
{
	size_t places = schedule->count + 1U;

	for (const struct match *match = schedule->matches; places > MOST_PLACES / 2; match++) {
		if (match == round_of(schedule, places / 2))
			places /= 2;
		if (match->decision == DECISION_OPEN)
			break;
	}
	return places;
}

bool
tournament_add_bracket(struct draft *draft, const struct session *viewer,
                       const struct tournament *tournament)
{
	const size_t places = count_places(&tournament->schedule);
	Tournament *encoded = draft->view.tournament;

	if (places > MOST_PLACES)
		return false;
	add_bracket_sheet(draft, tournament, places);
	encoded->n_bracket = places - 1;
	encoded->bracket = draft_alloc(draft, encoded->n_bracket * sizeof(Pairing *));
	for (size_t i = 0; i < encoded->n_bracket; i++)
		encoded->bracket[i] = encode_pairing(draft, viewer, tournament,
		                                     round_of(&tournament->schedule, places) + i);
	return true;
}

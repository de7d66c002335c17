#include "server/house/view/tournament_sheets.h"

#include "common/wire/columns.h"
#include "server/house/view/encode.h"
#include "server/house/view/tournament_status.h"
#include "server/house/view/words.h"

enum { BRACKET_ROWS = 32, ROWS_IN_AN_EXPORT = 150 };

static const char *
state_of(const struct entrant_row *entrant)
{
	return entrant->state == ENTRY_WITHDRAWN && entrant->who.player ? " (withdrawn)" : "";
}

static bool
is_viewer(const struct session *viewer, const struct tournament *tournament, unsigned entrant)
{
	return viewer->player && entrant != NO_ENTRANT &&
	       tournament_entrant(tournament, entrant)->who.player == viewer->player->row.id;
}

void
tournament_sheet_leaders(struct draft *draft, const struct session *viewer,
                         struct tournament *tournament, size_t first, size_t count, bool in_full)
{
	const struct standing *standings = tournament_standings(tournament);
	const bool breaks_ties = in_full && tournament->row.system == SYSTEM_ROUND_ROBIN;

	draft_sheet(draft,
	            DRAFT_JOIN(draft, "#\tPlayer\tPoints", in_full ? "\tWon\tDrawn\tLost" : "",
	                       breaks_ties ? "\tSB" : ""));
	for (size_t i = first; i < first + count && i < tournament->row.field; i++) {
		const struct standing *standing = &standings[i];
		const struct score *score = &standing->score;
		Row *row = draft_row(
			draft, "%u\t%s%s\t%s%s%s", standing->place,
			tournament_entrant_name(draft, tournament, standing->entrant, in_full),
			state_of(tournament_entrant(tournament, standing->entrant)),
			words_points(draft, score->halves),
			in_full ? draft_text(draft, "\t%u\t%u\t%u", score->wins, score->draws,
		                             score->losses + score->missed)
				: "",
			breaks_ties ? draft_text(draft, "\t%g", standing->quarters / 4.0) : "");

		row->yours = is_viewer(viewer, tournament, standing->entrant);
	}
}

/* What `entrant` has taken from `opponent`, or "" before they have played. */
static void
add_meeting(struct buffer *line, const struct schedule *schedule, unsigned entrant,
            unsigned opponent)
{
	buffer_add_text(line, entrant == opponent ? "\t-" : "\t");
	for (const struct match *match = schedule->matches;
	     match < schedule->matches + schedule->count; match++)
		for (unsigned side = 0; side < 2; side++)
			if (match->sides[side] == entrant && match->sides[!side] == opponent &&
			    match->games)
				buffer_printf(line, "%g", match->halves[side] / 2.0);
}

void
tournament_sheet_cross_table(struct draft *draft, struct tournament *tournament)
{
	const struct standing *standings = tournament_standings(tournament);
	const size_t count = tournament->row.field < SCHEDULE_MOST_IN_ROUND_ROBIN
	                             ? tournament->row.field
	                             : SCHEDULE_MOST_IN_ROUND_ROBIN;
	struct buffer line = { 0 };

	for (size_t i = 0; i < count; i++)
		buffer_printf(&line, "\t%zu", i + 1);
	draft_sheet(draft, draft_text(draft, "#\tPlayer\tPoints%.*s", (int)line.length,
	                              line.length ? (char *)line.bytes : ""));
	for (size_t i = 0; i < count; i++) {
		line.length = 0;
		for (size_t j = 0; j < count; j++)
			add_meeting(&line, &tournament->schedule, standings[i].entrant,
			            standings[j].entrant);
		draft_row(draft, "%u%s\t%s\t%s%.*s", standings[i].place,
		          standings[i].place == i + 1 ? "" : "=",
		          tournament_entrant_name(draft, tournament, standings[i].entrant, false),
		          words_points(draft, standings[i].score.halves), (int)line.length,
		          (char *)line.bytes);
	}
	buffer_clear(&line);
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

static const char *
bracket_cell(struct draft *draft, const struct tournament *tournament, const struct match *match,
             unsigned side)
{
	const char *name = side_of(draft, tournament, match, side);

	return match->games
	               ? DRAFT_JOIN(draft, name, ": ", words_points(draft, match->halves[side]))
	               : name;
}

bool
tournament_sheet_bracket(struct draft *draft, const struct tournament *tournament)
{
	const struct schedule *schedule = &tournament->schedule;
	const size_t rows = schedule->count < BRACKET_ROWS ? schedule->count + 1U : BRACKET_ROWS;
	const struct match *end = schedule->matches + schedule->count;
	const char *line = "";

	for (const struct match *match = schedule->matches; match < end - (rows - 1); match++)
		if (match->decision == DECISION_OPEN)
			return false;
	/* A round with that many places begins that many matches, less one, from the end. */
	for (size_t places = rows; places > 1; places /= 2)
		line = DRAFT_JOIN(
			draft, line, *line ? "\t" : "",
			tournament_round_name(draft, tournament, (end - (places - 1))->round));
	draft_sheet(draft, line)->bracket = true;
	for (size_t row = 0; row < rows; row++) {
		struct buffer cells = { 0 };

		for (size_t places = rows, span = 1; places > 1; places /= 2, span *= 2)
			buffer_printf(&cells, "%s%s", span > 1 ? "\t" : "",
			              row % span ? ""
			                         : bracket_cell(draft, tournament,
			                                        end - (places - 1) + row / span / 2,
			                                        row / span % 2));
		draft_row(draft, "%.*s", (int)cells.length, (char *)cells.bytes);
		buffer_clear(&cells);
	}
	return true;
}

void
tournament_sheet_matches(struct draft *draft, const struct session *viewer,
                         const struct tournament *tournament, size_t first, size_t count)
{
	draft_sheet(draft, "Round\tPlayer\tScore\tOpponent");
	for (size_t i = first; i < first + count && i < tournament->schedule.count; i++) {
		const struct match *match = &tournament->schedule.matches[i];
		Row *row = draft_row(
			draft, "%u\t%s\t%s\t%s", match->round + 1,
			side_of(draft, tournament, match, 0),
			match->games ? DRAFT_JOIN(draft, words_points(draft, match->halves[0]), "-",
		                                  words_points(draft, match->halves[1]))
				     : "",
			side_of(draft, tournament, match, 1));

		row->yours = is_viewer(viewer, tournament, match->sides[0]) ||
		             is_viewer(viewer, tournament, match->sides[1]);
	}
}

static void
add_figure(struct columns *line, const char *name, double figure)
{
	if (columns_begin(line, name))
		buffer_printf(line->out, "%.10g", figure);
}

static void
add_standing(struct columns line, const struct standing *standing,
             const struct entrant_row *entrant)
{
	columns_add_number(&line, "place", standing->place);
	columns_add_text(&line, "name", entrant->who.name);
	columns_add_number(&line, "tag", encode_tag(&entrant->who, MODE_TOURNAMENT));
	columns_add_flag(&line, "bot", entrant->who.bot);
	add_figure(&line, "points", standing->score.halves / 2.0);
	columns_add_count(&line, "won", standing->score.wins);
	columns_add_count(&line, "drawn", standing->score.draws);
	columns_add_count(&line, "lost", standing->score.losses);
	columns_add_count(&line, "missed", standing->score.missed);
	add_figure(&line, "sonneborn_berger", standing->quarters / 4.0);
	columns_add_flag(&line, "withdrawn", entrant->state == ENTRY_WITHDRAWN);
	columns_close(&line);
}

void
tournament_export(struct tournament *tournament, Format format, int64_t *cursor, struct buffer *out)
{
	const struct standing *standings = tournament_standings(tournament);
	uint64_t next = (uint64_t)*cursor;

	if (!next && format == FORMAT_CSV)
		add_standing(columns_open_heading(out), &(struct standing){ 0 },
		             &(struct entrant_row){ 0 });
	for (size_t rows = 0; rows < ROWS_IN_AN_EXPORT && next < tournament->row.field;
	     rows++, next++)
		add_standing(columns_open(out, format), &standings[next],
		             tournament_entrant(tournament, standings[next].entrant));
	*cursor = next < tournament->row.field ? (int64_t)next : 0;
}

#include "server/house/view/tournament_standings.h"

#include "common/wire/columns.h"
#include "server/house/play/bans.h"
#include "server/house/view/encode.h"
#include "server/house/view/tournament_status.h"
#include "server/house/view/words.h"

enum { PODIUM = 3, MOST_ON_A_PODIUM = 6, MOST_NAMED_IN_A_TIE = 4, ROWS_IN_AN_EXPORT = 150 };

static const char *const fault_names[FAULT_COUNT] = { "crashed", "late", "illegal", "restarted" };

static const char *
mark_of(const struct house *house, const struct tournament *tournament,
        const struct standing *standing)
{
	const struct entrant_row *entrant = tournament_entrant(tournament, standing->entrant);

	if (bans_are_for_good(house, entrant->who.player))
		return " (banned)";
	if (standing->is_removed)
		return " (removed)";
	if (entrant->state == ENTRY_WITHDRAWN && entrant->who.player)
		return " (withdrawn)";
	if (standing->has_come)
		return "";
	if (memcmp(entrant->faults, (uint16_t[FAULT_COUNT]){ 0 }, sizeof entrant->faults) != 0)
		return " (never moved)";
	if (tournament_is_over(tournament) || !standing->is_in)
		return " (did not play)";
	return entrant->absent ? " (absent)" : "";
}

static const char *
name_of(struct draft *draft, const struct session *viewer, const struct tournament *tournament,
        const struct standing *standing, bool with_tag)
{
	return DRAFT_JOIN(draft,
	                  tournament_entrant_name(draft, tournament, standing->entrant, with_tag),
	                  mark_of(viewer->house, tournament, standing));
}

/* "head to head 2 then SB 12.25", or "". */
static const char *
tie_breaks_of(struct draft *draft, const struct standing *standing)
{
	static const char *const rules[] = {
		[BY_OWN_GAMES] = "head to head ", [BY_SONNEBORN_BERGER] = "SB "
	};
	const char *text = "";

	for (size_t i = 0; i < standing->tie_break_count; i++) {
		const unsigned rule = standing->tie_breaks[i].rule;

		text = draft_text(draft, "%s%s%s%.10g", text, i ? " then " : "",
		                  i && rule == standing->tie_breaks[i - 1].rule ? "" : rules[rule],
		                  standing->tie_breaks[i].quarters / 4.0);
	}
	return text;
}

/* "Semi-final" or "Winner"; or "", unless it is a knock-out that has started. */
static const char *
round_reached(struct draft *draft, const struct tournament *tournament,
              const struct standing *standing)
{
	const struct schedule *schedule = &tournament->schedule;

	if (tournament->row.system != SYSTEM_KNOCK_OUT || !schedule->count)
		return "";
	if (standing->stage <= schedule->matches[schedule->count - 1].round)
		return tournament_round_name(draft, tournament, standing->stage);
	return standing->place == 1 ? "Winner" : "Final";
}

/* The heading of the column that says what else the order rests on; or "" if nothing does. */
static const char *
last_heading(struct tournament *tournament)
{
	const struct standing *standings = tournament_standings(tournament);

	if (tournament->row.system == SYSTEM_KNOCK_OUT)
		return "\tReached";
	for (size_t i = 0; i < tournament->row.field && tournament->schedule.count; i++)
		if (standings[i].tie_break_count)
			return "\tTie-break";
	return "";
}

static Card *
card_of(struct draft *draft, const Row *row, const struct standing *standing, const char *reached,
        bool in_full)
{
	const struct score *score = &standing->score;
	const char *points = words_total(draft, score->halves);
	const char *detail = "";

	if (in_full)
		detail = draft_text(draft,
		                    "%s%s%u won" WORDS_DOT "%u drawn" WORDS_DOT "%u lost" WORDS_DOT
		                    "%u missed",
		                    *reached ? points : "", *reached ? "\n" : "", score->wins,
		                    score->draws, score->losses, score->missed);
	if (standing->tie_break_count)
		detail = DRAFT_JOIN(draft, detail, in_full ? "\n" : "",
		                    "Tie-break: ", tie_breaks_of(draft, standing));
	return draft_card(draft, DRAFT_JOIN(draft, row->cells[0], ". ", row->cells[1]), detail,
	                  *reached ? reached : points);
}

/* A card has room for a bot's faults. A table of columns does not, so there they are a note. */
static void
add_faults(struct draft *draft, const Row *row, const struct entrant_row *entrant)
{
	static const char *const causes[FAULT_COUNT] = { "a crash", "a late answer",
		                                         "an illegal move", "a restart" };
	const char *text = "";

	for (size_t kind = 0; kind < FAULT_COUNT; kind++)
		if (entrant->faults[kind])
			text = draft_text(draft, "%s%s%u by %s", text, *text ? ", " : "",
			                  entrant->faults[kind], causes[kind]);
	if (!*text)
		return;
	row->card->detail = DRAFT_JOIN(draft, row->card->detail, "\nGames given up: ", text);
	draft_note(draft, TONE_PLAIN, "Games that %s gave up: %s.",
	           encode_name(draft, &entrant->who, true), text)
		->slot = SLOT_OMITTED;
}

void
tournament_sheet_leaders(struct draft *draft, const struct session *viewer,
                         struct tournament *tournament, size_t first, size_t count, bool in_full)
{
	const struct standing *standings = tournament_standings(tournament);
	const char *last = last_heading(tournament);

	draft_sheet(draft, DRAFT_JOIN(draft, "#\tPlayer\tPoints",
	                              in_full ? "\tWon\tDrawn\tLost\tMissed" : "", last));
	for (size_t i = first; i < first + count && i < tournament->row.field; i++) {
		const struct standing *standing = &standings[i];
		const struct score *score = &standing->score;
		const char *reached = round_reached(draft, tournament, standing);
		Row *row =
			draft_row(draft, "%u\t%s\t%s%s%s%s%s", standing->place,
		                  name_of(draft, viewer, tournament, standing, in_full),
		                  words_points(draft, score->halves),
		                  in_full ? draft_text(draft, "\t%u\t%u\t%u\t%u", score->wins,
		                                       score->draws, score->losses, score->missed)
		                          : "",
		                  *last ? "\t" : "", reached, tie_breaks_of(draft, standing));

		row->yours = tournament_is_viewer(viewer, tournament, standing->entrant);
		if (draft->view.screen == SCREEN_PROJECTOR)
			continue;
		row->card = card_of(draft, row, standing, reached, in_full);
		if (in_full)
			add_faults(draft, row, tournament_entrant(tournament, standing->entrant));
	}
}

void
tournament_sheet_podium(struct draft *draft, const struct session *viewer,
                        struct tournament *tournament)
{
	const struct standing *standings = tournament_standings(tournament);
	size_t count = 0;

	while (count < tournament->row.field && count < MOST_ON_A_PODIUM &&
	       standings[count].place <= PODIUM && standings[count].has_come &&
	       !standings[count].is_removed)
		count++;
	if (count)
		tournament_sheet_leaders(draft, viewer, tournament, 0, count, false);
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
tournament_sheet_cross_table(struct draft *draft, const struct session *viewer,
                             struct tournament *tournament)
{
	const struct standing *standings = tournament_standings(tournament);
	const size_t count = tournament->row.field < SCHEDULE_MOST_IN_ROUND_ROBIN
	                             ? tournament->row.field
	                             : SCHEDULE_MOST_IN_ROUND_ROBIN;
	/* Until the end, this column would come and go, and shake the table. */
	const char *last = tournament_is_over(tournament) ? last_heading(tournament) : "";
	struct buffer line = { 0 };

	for (size_t i = 0; i < count; i++)
		buffer_printf(&line, "\t%zu", i + 1);
	draft_sheet(draft, draft_text(draft, "#\tPlayer\tPoints%.*s%s", (int)line.length,
	                              line.length ? (char *)line.bytes : "", last));
	for (size_t i = 0; i < count; i++) {
		line.length = 0;
		for (size_t j = 0; j < count; j++)
			add_meeting(&line, &tournament->schedule, standings[i].entrant,
			            standings[j].entrant);
		draft_row(draft, "%u%s\t%s\t%s%.*s%s%s", standings[i].place,
		          standings[i].place != i + 1 ||
		                          (i + 1 < count && standings[i + 1].place == i + 1)
		                  ? "="
		                  : "",
		          name_of(draft, viewer, tournament, &standings[i], false),
		          words_points(draft, standings[i].score.halves), (int)line.length,
		          (char *)line.bytes, *last ? "\t" : "",
		          *last ? tie_breaks_of(draft, &standings[i]) : "");
	}
	buffer_clear(&line);
}

static const char *
name_tie(struct draft *draft, const struct tournament *tournament, const struct standing *group,
         size_t count)
{
	const char *names = "";

	if (count > MOST_NAMED_IN_A_TIE)
		return draft_text(draft, "%zu players", count);
	for (size_t i = 0; i < count; i++)
		names = DRAFT_JOIN(
			draft, names,
			!i              ? ""
			: i + 1 < count ? ", "
					: " and ",
			tournament_entrant_name(draft, tournament, group[i].entrant, false));
	return names;
}

static const char *
explain_tie(const struct standing *group, size_t count)
{
	bool needs_weighing = false;

	for (const struct standing *each = group; each < group + count; each++)
		for (size_t i = 0; i < each->tie_break_count; i++)
			needs_weighing |= each->tie_breaks[i].rule == BY_SONNEBORN_BERGER;
	if (group->tie_breaks[0].rule == BY_SONNEBORN_BERGER)
		return "They are level head to head too, so it goes by SB, which weighs each "
		       "result by the opponent's points.";
	return needs_weighing ? "The games between them come first, and then SB, which weighs each "
	                        "result by the opponent's points."
	                      : "The games between them decide.";
}

void
tournament_note_ties(struct draft *draft, struct tournament *tournament, Slot slot)
{
	const struct standing *standings = tournament_standings(tournament);

	for (size_t first = 0, end = 0; first < PODIUM && first < tournament->row.field;
	     first = end) {
		const struct standing *group = &standings[first];

		end++;
		while (end < tournament->row.field && standings[end].tie_break_count &&
		       standings[end].score.halves == group->score.halves)
			end++;
		if (group->tie_break_count)
			draft_note(draft, TONE_PLAIN, "%s are level on %s. %s",
			           name_tie(draft, tournament, group, end - first),
			           words_total(draft, group->score.halves),
			           explain_tie(group, end - first))
				->slot = slot;
	}
}

static void
add_figure(struct columns *line, const char *name, double figure)
{
	if (columns_begin(line, name))
		buffer_printf(line->out, "%.10g", figure);
}

static void
add_standing(struct columns line, const struct house *house, const struct tournament *tournament,
             const struct standing *standing, const struct entrant_row *entrant)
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
	columns_add_flag(&line, "removed", standing->is_removed);
	columns_add_flag(&line, "banned", bans_are_for_good(house, entrant->who.player));
	columns_add_flag(&line, "came", entrant->attendance);
	columns_add_text(&line, "round_reached", round_reached(house->draft, tournament, standing));
	columns_add_text(&line, "tie_break", tie_breaks_of(house->draft, standing));
	for (size_t kind = 0; kind < FAULT_COUNT; kind++)
		columns_add_count(&line, fault_names[kind], entrant->faults[kind]);
	columns_close(&line);
}

void
tournament_export(const struct house *house, struct tournament *tournament, Format format,
                  int64_t *cursor, struct buffer *out)
{
	const struct standing *standings = tournament_standings(tournament);
	uint64_t next = (uint64_t)*cursor;

	draft_clear(house->draft);
	if (!next && format == FORMAT_CSV)
		add_standing(columns_open_heading(out), house, tournament, &(struct standing){ 0 },
		             &(struct entrant_row){ 0 });
	for (size_t rows = 0; rows < ROWS_IN_AN_EXPORT && next < tournament->row.field;
	     rows++, next++)
		add_standing(columns_open(out, format), house, tournament, &standings[next],
		             tournament_entrant(tournament, standings[next].entrant));
	*cursor = next < tournament->row.field ? (int64_t)next : 0;
}

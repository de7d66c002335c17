#include "server/house/view/tournament_game.h"

#include "server/house/play/tournament_points.h"
#include "server/house/state/load.h"
#include "server/house/state/table.h"
#include "server/house/view/tournament_agenda.h"
#include "server/house/view/tournament_status.h"
#include "server/house/view/words.h"

static const char *
name_at_table(const struct draft *draft, const struct tournament *tournament,
              const struct table *table, unsigned entrant)
{
	const bool is_x = table->row.seats[SIDE_X].player ==
	                  tournament_entrant(tournament, entrant)->who.player;

	return words_name(draft, is_x ? SIDE_X : SIDE_O);
}

static void
note_score(struct draft *draft, const struct tournament *tournament, const struct table *table)
{
	const struct match *match = &tournament->schedule.matches[table->row.match];
	const bool is_playing = table->row.phase == PHASE_PLAYING;
	const unsigned games = tournament->row.games;
	const unsigned number = match->games + is_playing;
	const char *round = tournament_round_name(draft, tournament, match->round);
	const char *names[2] = { name_at_table(draft, tournament, table, match->sides[0]),
		                 name_at_table(draft, tournament, table, match->sides[1]) };
	const char *game = number <= games || match->decision == DECISION_WALKOVER
	                           ? draft_text(draft, "%s, game %u of %u", round, number, games)
	                           : draft_text(draft, "%s: sudden death %u of %d", round,
	                                        number - games, SCHEDULE_MOST_DECIDERS);

	draft->view.caption = lend(number && match->decision == DECISION_OPEN ? game : round);
	if (is_playing && number > games)
		draft_note(draft, TONE_WARNING, "%s. Full board: %s.", game,
		           words_tie_rule(table->game.tie_rule));
	else
		draft_add_note(draft, TONE_PLAIN, DRAFT_JOIN(draft, draft->view.caption, "."))
			->slot = SLOT_OMITTED;
	draft_add_note(draft, is_playing ? TONE_PLAIN : TONE_NEWS,
	               DRAFT_JOIN(draft, "Match: ", names[0], " ",
	                          words_points(draft, match->halves[0]), ", ", names[1], " ",
	                          words_points(draft, match->halves[1]), "."))
		->slot = is_playing ? SLOT_USUAL : SLOT_LEAD;
	if (match->decision == DECISION_LOT)
		draft_note(draft, TONE_WARNING, "The match is level, so it goes to %s by lot.",
		           names[match->winner]);
}

static void
note_what_follows(struct draft *draft, const struct session *viewer, struct tournament *tournament,
                  const struct table *table)
{
	const struct agenda agenda =
		agenda_find(viewer->house, tournament, viewer->watching ? NULL : viewer->player);
	const bool is_same_match = agenda.kind == AGENDA_MATCH &&
	                           agenda.match == &tournament->schedule.matches[table->row.match];

	if (tournament_is_over(tournament))
		draft_add_note(draft, TONE_WARNING, tournament_status(draft, tournament));
	else if (agenda.own && agenda.own->row.absent && agenda.kind != AGENDA_OUT)
		draft_add_note(draft, TONE_WARNING,
		               "Pick anything now, or you will be taken to be absent.");
	else if (agenda.own && points_were_withheld(tournament, &agenda.own->row))
		draft_add_note(
			draft, TONE_WARNING,
			"After two draws running between the same players, more earn nothing.");
	else if (agenda.kind != AGENDA_NOTHING && agenda.kind != AGENDA_PAIRING && !is_same_match)
		draft_add_note(draft, TONE_NEWS, agenda_headline(draft, tournament, &agenda));
	else if (is_same_match && agenda.match->games >= tournament->row.games)
		draft_add_note(draft, TONE_NEWS, "The match is level, so sudden death follows.");
	if (!viewer->watching)
		draft_countdown(draft, TONE_PLAIN, "Going on in",
		                table->move_due - house_now(viewer->house));
}

void
tournament_note_table(struct draft *draft, const struct session *viewer, const struct table *table)
{
	struct tournament *tournament =
		table->row.tournament ? load_tournament(viewer->house, table->row.tournament)
				      : NULL;
	const bool is_over = table->row.phase == PHASE_OVER;

	if (!tournament)
		return;
	tournament_encode(draft, viewer, tournament);
	if (!viewer->watching)
		draft->view.table->code = tournament->row.code;
	if (table->row.match < tournament->schedule.count) {
		note_score(draft, tournament, table);
	} else {
		draft->view.caption = tournament->row.name;
		if (!viewer->watching)
			tournament_note_place(draft, viewer, tournament,
			                      is_over ? SLOT_LEAD : SLOT_USUAL);
		tournament_note_time(draft, viewer->house, tournament, SLOT_USUAL);
	}
	if (tournament->row.rated && !table->row.rated && (is_over || !table_game_counts(table)))
		draft_add_note(draft, TONE_PLAIN,
		               table_seats_a_bot(table) ? "Not rated: a bot is playing."
		                                        : "Not rated: only the draw rule is.");
	if (is_over)
		note_what_follows(draft, viewer, tournament, table);
}

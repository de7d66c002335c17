#include "server/house/view/tournament_agenda.h"

#include <ctype.h>

#include "server/house/play/tournament_order.h"
#include "server/house/play/tournament_results.h"
#include "server/house/view/tournament_matches.h"
#include "server/house/view/tournament_status.h"
#include "server/house/view/words.h"

enum { MOST_OPPONENTS_NAMED = 3 };

/* In a knock-out, the opponent may be several rounds away. */
static const struct match *
find_awaited(const struct tournament *tournament, const struct match *match, unsigned own)
{
	const struct schedule *schedule = &tournament->schedule;
	const unsigned opponent = match_opponent(match, own);
	const struct match *awaited =
		opponent == NO_ENTRANT ? match : order_next(tournament, opponent);

	for (const struct match *feeder;
	     awaited && ((feeder = schedule_feeder(schedule, awaited, 0)) ||
	                 (feeder = schedule_feeder(schedule, awaited, 1)));)
		awaited = feeder;
	return awaited == match ? NULL : awaited;
}

static void
find_match(const struct house *house, const struct tournament *tournament, struct agenda *agenda)
{
	const unsigned own = agenda->own->number;

	agenda->kind = AGENDA_ALL_PLAYED;
	agenda->match = order_next(tournament, own);
	if (!agenda->match)
		return;

	const unsigned opponent = match_opponent(agenda->match, own);

	agenda->kind = opponent == NO_ENTRANT || order_is_ready(tournament, opponent)
	                       ? AGENDA_MATCH
	                       : AGENDA_ABSENTEE;
	if (agenda->kind == AGENDA_MATCH)
		agenda->awaited = find_awaited(tournament, agenda->match, own);
	if (agenda->awaited)
		agenda->table = order_table_of(house, tournament, agenda->awaited);
}

struct agenda
agenda_find(const struct house *house, const struct tournament *tournament,
            const struct player *player)
{
	struct agenda agenda = { .own = tournament_find_entrant(tournament, player) };

	if (!agenda.own || agenda.own->row.state == ENTRY_LEFT_EARLY ||
	    tournament_is_over(tournament))
		return agenda;

	const struct table *table = tournament_table_of(house, tournament, agenda.own->number);

	if (agenda.own->row.state != ENTRY_IN)
		agenda.kind = AGENDA_OUT;
	else if (tournament->row.stage == STAGE_GATHERING)
		agenda.kind = AGENDA_START;
	else if (table && table->row.phase == PHASE_PLAYING)
		agenda.kind = AGENDA_PLAYING;
	else if (tournament->row.system != SYSTEM_ARENA)
		find_match(house, tournament, &agenda);
	else if (tournament->row.due <= house_now(house))
		agenda.kind = AGENDA_TIME_UP;
	else
		agenda.kind = agenda.own->row.paused ? AGENDA_PAUSED : AGENDA_PAIRING;
	return agenda;
}

bool
agenda_has_game(const struct agenda *agenda)
{
	return agenda->kind == AGENDA_MATCH || agenda->kind == AGENDA_PAIRING;
}

static uint32_t
digest_match(uint32_t digest, const struct match *match)
{
	return match ? digest_mix(digest_mix(digest, match->sides[0]), match->sides[1]) : digest;
}

uint32_t
agenda_digest(const struct agenda *agenda)
{
	const struct entrant_row *own =
		agenda->own ? &agenda->own->row : &(struct entrant_row){ 0 };
	const uint32_t digest = digest_mix(digest_mix(agenda->kind, own->state << 1 | own->absent),
	                                   own->score.missed);

	return digest_match(digest_match(digest, agenda->match), agenda->awaited);
}

/* "the final", or "round 2". */
static const char *
round_phrase(struct draft *draft, const struct tournament *tournament, unsigned round)
{
	const char *name = tournament_round_name(draft, tournament, round);

	return draft_text(draft, "%s%c%s", *name == 'R' ? "" : "the ", tolower(*name), name + 1);
}

/* Returns the entrant's last match of a round before `round`, or NULL. */
static const struct match *
find_earlier(const struct schedule *schedule, unsigned entrant, unsigned round)
{
	const struct match *found = NULL;

	for (const struct match *match = schedule->matches;
	     match < schedule->matches + schedule->count && match->round < round; match++)
		found = match_has(match, entrant) ? match : found;
	return found;
}

static const char *
name_of(struct draft *draft, const struct tournament *tournament, unsigned entrant)
{
	return tournament_entrant_name(draft, tournament, entrant, false);
}

/* Whether a round robin rests them in the round that their next opponent is still playing. */
static bool
has_bye(const struct tournament *tournament, const struct agenda *agenda)
{
	const struct schedule *schedule = &tournament->schedule;

	if (tournament->row.system != SYSTEM_ROUND_ROBIN || !agenda->awaited ||
	    agenda->awaited->round + 1 != agenda->match->round)
		return false;
	for (const struct match *match = schedule->matches;
	     match < schedule->matches + schedule->count; match++)
		if (match_has(match, agenda->own->number) &&
		    (match->round == agenda->awaited->round ||
		     (match->round > agenda->awaited->round && match->games)))
			return false;
	return true;
}

static bool
has_gone_through(const struct tournament *tournament, const struct match *match)
{
	return tournament->row.system == SYSTEM_KNOCK_OUT && match->round && !match->games;
}

static char *
head_match(struct draft *draft, const struct tournament *tournament, const struct agenda *agenda)
{
	const struct match *match = agenda->match;
	const unsigned own = agenda->own->number;

	if (has_gone_through(tournament, match)) {
		const struct match *earlier =
			find_earlier(&tournament->schedule, own, match->round);

		return DRAFT_JOIN(draft,
		                  earlier && earlier->decision == DECISION_BYE
		                          ? "You have a bye to "
		                          : "You are through to ",
		                  round_phrase(draft, tournament, match->round), ".");
	}
	if (has_bye(tournament, agenda))
		return draft_text(draft, "You have a bye in round %u.", match->round);
	return DRAFT_JOIN(draft, "You play ",
	                  name_of(draft, tournament, match_opponent(match, own)), " next.");
}

static const struct match *
find_last(const struct tournament *tournament, const struct entrant *own)
{
	return find_earlier(&tournament->schedule, own->number, UINT8_MAX);
}

static char *
head_exit(struct draft *draft, const struct tournament *tournament, const struct entrant *own)
{
	const struct match *last = find_last(tournament, own);

	if (own->row.state == ENTRY_KNOCKED_OUT && last)
		return DRAFT_JOIN(draft, "You were knocked out in ",
		                  round_phrase(draft, tournament, last->round), ".");
	return lend(entrant_is_removed(&own->row) ? "You were removed from this tournament."
	                                          : "You have withdrawn.");
}

static bool
is_missing_games(const struct agenda *agenda)
{
	return agenda->own->row.absent && (agenda->match || agenda->kind == AGENDA_PAIRING);
}

char *
agenda_headline(struct draft *draft, const struct tournament *tournament,
                const struct agenda *agenda)
{
	static const char *const plain[] = {
		[AGENDA_START] = "Waiting for the host to start.",
		[AGENDA_PLAYING] = "Your game is on.",
		[AGENDA_ALL_PLAYED] = "You have played all your games.",
		[AGENDA_PAIRING] = "Waiting for an opponent.",
		[AGENDA_PAUSED] = "You are paused.",
		[AGENDA_TIME_UP] = "You have played all your games.",
	};

	if (agenda->kind == AGENDA_NOTHING)
		return NULL;
	if (agenda->kind == AGENDA_OUT)
		return head_exit(draft, tournament, agenda->own);
	if (is_missing_games(agenda))
		return lend("You are marked as absent.");
	if (agenda->match && agenda->kind == AGENDA_MATCH)
		return head_match(draft, tournament, agenda);
	if (agenda->match)
		return DRAFT_JOIN(draft, "Your opponent, ",
		                  name_of(draft, tournament,
		                          match_opponent(agenda->match, agenda->own->number)),
		                  ", is absent.");
	if (agenda->kind == AGENDA_ALL_PLAYED && agenda->own->row.score.missed)
		return lend("You have no games left.");
	return lend(plain[agenda->kind]);
}

static const char *
explain_match(struct draft *draft, const struct tournament *tournament, const struct agenda *agenda)
{
	const struct match *awaited = agenda->awaited;
	const unsigned opponent = match_opponent(agenda->match, agenda->own->number);

	if (opponent == NO_ENTRANT && !awaited)
		return "";
	if (opponent == NO_ENTRANT)
		return DRAFT_JOIN(draft,
		                  awaited->round + 1 == agenda->match->round
		                          ? "You play the winner of "
		                          : "Your opponent is not known yet. First comes ",
		                  name_of(draft, tournament, awaited->sides[0]), " v ",
		                  name_of(draft, tournament, awaited->sides[1]), ". ");

	const char *name = name_of(draft, tournament, opponent);

	if (!awaited)
		return has_gone_through(tournament, agenda->match)
		               ? DRAFT_JOIN(draft, "You play ", name, ". ")
		               : "";
	return DRAFT_JOIN(draft, has_bye(tournament, agenda) ? "Then you play " : "", name,
	                  has_bye(tournament, agenda) ? ", who" : "",
	                  agenda->table ? " is playing " : " has yet to play ",
	                  name_of(draft, tournament, match_opponent(awaited, opponent)), ". ");
}

static const char *
explain_defeat(struct draft *draft, const struct tournament *tournament, const struct entrant *own)
{
	const struct match *last = find_last(tournament, own);
	const unsigned victor = last ? match_victor(last) : NO_ENTRANT;

	if (victor == NO_ENTRANT)
		return "You were absent, and your opponent is out too.";
	return DRAFT_JOIN(draft, "You lost to ", name_of(draft, tournament, victor), ", ",
	                  tournament_match_score(draft, last, !last->winner),
	                  last->decision == DECISION_LOT        ? ", by lot."
	                  : last->decision == DECISION_WALKOVER ? ", since you were absent."
	                                                        : ".");
}

/* Returns NULL if there is no more to say. */
static const char *
explain(struct draft *draft, const struct tournament *tournament, const struct agenda *agenda)
{
	if (agenda->own->row.state == ENTRY_KNOCKED_OUT)
		return agenda->kind == AGENDA_OUT ? explain_defeat(draft, tournament, agenda->own)
		                                  : head_exit(draft, tournament, agenda->own);
	if (is_missing_games(agenda))
		return "Pick \"I am back\", or games will go on without you.";
	if (agenda->match && agenda->kind == AGENDA_MATCH)
		return DRAFT_JOIN(draft, explain_match(draft, tournament, agenda),
		                  "Your game will begin by itself.");
	switch (agenda->kind) {
	case AGENDA_START:
		return "You have entered. Your first game will begin by itself.";
	case AGENDA_ABSENTEE:
		return "Unless they come back, you get the points.";
	case AGENDA_PAIRING:
		return "A game begins by itself when someone is free.";
	case AGENDA_ALL_PLAYED:
		return "The places are final when the others have finished.";
	default:
		return NULL;
	}
}

void
agenda_note(struct draft *draft, const struct tournament *tournament, const struct agenda *agenda)
{
	const char *text = agenda->own ? explain(draft, tournament, agenda) : NULL;

	if (text)
		draft_add_note(draft, TONE_NEWS, text)->slot = SLOT_LEAD;
}

void
agenda_note_missed(struct draft *draft, const struct tournament *tournament,
                   const struct entrant *own)
{
	const struct schedule *schedule = &tournament->schedule;
	const char *list = "";
	unsigned opponents = 0;
	bool may_get_back = false;

	if (!own || !own->row.score.missed || own->row.state > ENTRY_KNOCKED_OUT)
		return;
	for (const struct match *match = schedule->matches;
	     match < schedule->matches + schedule->count; match++) {
		const uint32_t missed = match_has(match, own->number)
		                                ? match->missed[match->sides[1] == own->number]
		                                : 0;

		may_get_back |= missed && results_to_give_back(tournament, match);
		if (missed && opponents++ < MOST_OPPONENTS_NAMED)
			list = DRAFT_JOIN(
				draft, list, *list ? ", " : ", against ",
				name_of(draft, tournament, match_opponent(match, own->number)));
	}
	draft_note(draft, TONE_WARNING, "You missed %s%s%s.%s",
	           words_count(draft, own->row.score.missed, "game"), list,
	           opponents > MOST_OPPONENTS_NAMED ? " and others" : "",
	           may_get_back ? " While it runs, the host can give one back." : "")
		->slot = SLOT_LEAD;
}

#include "client/bot/summary.h"

#include <math.h>
#include <stdlib.h>

#include "client/bot/ratings.h"
#include "common/base/text.h"

static double
in_ms(int64_t microseconds)
{
	return (double)microseconds / 1000;
}

static double
percent(struct elo_record record)
{
	return elo_games(record) ? 100 * elo_score(record).middle : 0;
}

static void
warn(struct match *match)
{
	const struct bot_options *options = match->options;
	const unsigned games = elo_games(match->score.total);
	const unsigned repeats = match->score.total.repeats - match->score.repeated_forfeits;

	for (unsigned i = 0; i < options->entrants.count; i++)
		if (match->score.conduct[i].openings_left)
			console_say(&match->console,
			            "Warning: %s left the opening in %u of its games, by playing a "
			            "move that was not listed.",
			            options->entrants.list[i].name,
			            match->score.conduct[i].openings_left);
	if (repeats > 1 && 4 * repeats >= games && !bot_meets_someone(options))
		console_say(
			&match->console,
			"Warning: %u of the %u games were repeats, which prove nothing more. %s",
			repeats, games,
			options->opening ? "Give a longer --opening, and have each bot play a move "
					   "that is listed alone."
					 : "For more variety, try --opening 4.");
}

/* These lines avoid the form of the last, so that a script that seeks it finds only it. */
static void
print_side(struct match *match, const char *side, struct elo_record record)
{
	if (elo_games(record))
		console_print(&match->console, "As %s player: %u won, %u drawn, %u lost (%.1f%%)",
		              side, record.won, record.drawn, record.lost, percent(record));
}

static void
print_times(struct match *match, unsigned entrant)
{
	const struct conduct *conduct = &match->score.conduct[entrant];
	const char *name = match->options->entrants.list[entrant].name;

	if (conduct->moves)
		console_print(
			&match->console,
			"Time of %s: mean %.1f ms, longest %.1f ms; longest first move %.1f ms",
			name, in_ms(conduct->time) / conduct->moves, in_ms(conduct->longest),
			in_ms(conduct->longest_first));
	if (conduct->forfeits && !score_has_moved(&match->score, entrant))
		console_print(&match->console, "%s never made a legal move", name);
	else if (conduct->forfeits && !match->options->is_league)
		console_print(&match->console, "Forfeits of %s: %u", name, conduct->forfeits);
}

static void
print_sprt(struct match *match)
{
	const struct sprt *sprt = &match->sprt;
	const bool is_high = sprt->verdict == SPRT_HIGH;

	if (is_high || sprt->verdict == SPRT_LOW)
		console_print(&match->console,
		              "SPRT %s after %u games: the lead of %s, in Elo, is nearer %+g than "
		              "%+g (LLR %+.2f)",
		              is_high ? "passed" : "failed", sprt->games,
		              match->options->entrants.list[0].name,
		              is_high ? sprt->high : sprt->low, is_high ? sprt->low : sprt->high,
		              sprt->ratio);
	else
		console_print(&match->console,
		              "SPRT undecided after %u games%s (LLR %+.2f of %.2f)", sprt->games,
		              sprt->verdict ? ", since they only repeat" : "", sprt->ratio,
		              SPRT_BOUND);
}

static void
add_elo(struct buffer *line, const char *before, double score)
{
	const double difference = elo_difference(score);

	if (isinf(difference))
		buffer_printf(line, "%s%cinf", before, difference < 0 ? '-' : '+');
	else
		buffer_printf(line, "%s%+ld", before, lround(difference));
}

static void
print_score(struct match *match)
{
	const struct elo_record score = match->score.total;
	struct buffer line = { 0 };

	buffer_printf(&line, "won %u, drawn %u, lost %u", score.won,
	              score.drawn - match->score.both_lost, score.lost + match->score.both_lost);
	if (elo_games(score)) {
		const struct elo_estimate estimate = elo_score(score);

		buffer_printf(&line, "; score %.1f%%", 100 * estimate.middle);
		add_elo(&line, "; Elo ", estimate.middle);
		add_elo(&line, " (95%: ", estimate.low);
		add_elo(&line, " to ", estimate.high);
		buffer_add_text(&line, ")");
	}
	console_print(&match->console, "%.*s", (int)line.length, (const char *)line.bytes);
	buffer_clear(&line);
}

static void
print_entrant(struct match *match, unsigned rank, unsigned entrant, struct elo_estimate rating,
              int width)
{
	const char *name = match->options->entrants.list[entrant].name;
	const struct conduct *conduct = &match->score.conduct[entrant];
	const struct elo_record record = score_of(&match->score, entrant);

	console_print(&match->console,
	              "%4u  %s%*s  %+6ld  %+5ld to %+5ld  %5.1f%%  %4u  %5u  %4u  %8u", rank, name,
	              width - text_width(name), "", lround(rating.middle), lround(rating.low),
	              lround(rating.high), percent(record), record.won, record.drawn, record.lost,
	              conduct->forfeits);
}

/* Of two that never move, neither has beaten the other. Returns how many do move. */
static unsigned
discount_idle_pairs(struct score *score)
{
	unsigned movers = 0;

	for (unsigned one = 0; one < score->count; one++) {
		movers += score_has_moved(score, one);
		for (unsigned other = 0; other < score->count; other++)
			if (!score_has_moved(score, one) && !score_has_moved(score, other))
				score->records[one * score->count + other] =
					(struct elo_record){ 0 };
	}
	return movers;
}

/* When all have played as many games, the ratings are in the order of the points. */
static void
print_league(struct match *match)
{
	const struct entrants *entrants = &match->options->entrants;
	struct elo_estimate ratings[ENTRANTS_MOST];
	unsigned ranks[ENTRANTS_MOST];
	int width = text_width("Name");

	if (!discount_idle_pairs(&match->score)) {
		console_fail(&match->console,
		             "no entrant has made a legal move; check their commands");
		return;
	}
	ratings_fit(match->score.records, entrants->count, ratings);
	for (unsigned i = 0; i < entrants->count; i++) {
		const int own_width = text_width(entrants->list[i].name);

		width = own_width > width ? own_width : width;
		ranks[i] = 1;
		for (unsigned other = 0; other < entrants->count; other++)
			ranks[i] += ratings[other].middle > ratings[i].middle + 1e-6;
	}
	console_print(&match->console,
	              "Rank  %-*s  Rating    95%% interval   Score   Won  Drawn  Lost  Forfeits",
	              width, "Name");
	for (unsigned rank = 1; rank <= entrants->count; rank++)
		for (unsigned i = 0; i < entrants->count; i++)
			if (ranks[i] == rank)
				print_entrant(match, rank, i, ratings[i], width);
}

void
summary_print(struct match *match)
{
	const struct elo_record total = match->score.total;

	warn(match);
	if (match->score.both_lost)
		console_print(&match->console,
		              "Lost by both: %u, which are taken as draws in comparing the players",
		              match->score.both_lost);
	if (total.repeats)
		console_print(&match->console,
		              "Distinct games: %u of %u, and only those narrow the interval",
		              elo_games(total) - total.repeats, elo_games(total));
	for (unsigned i = 0; i < match->options->entrants.count; i++)
		print_times(match, i);
	if (match->options->is_league) {
		print_league(match);
		return;
	}
	print_side(match, "first", match->score.when_first);
	print_side(match, "second", match->score.when_second);
	if (bot_has_sprt(match->options))
		print_sprt(match);
	print_score(match);
}

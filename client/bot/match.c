#include "client/bot/match.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "client/bot/child.h"
#include "client/bot/game_log.h"

static void
fail_to_run(struct match *match, const char *program)
{
	console_fail(
		&match->console, "cannot run %s: %s%s", program, strerror(errno),
		errno == ENOENT || errno == EACCES
			? "; give its whole command after --, unquoted, as in: -- python3 mine.py"
			: "");
}

/* A mistyped program is best found now, and not when a tournament begins. */
struct match *
match_open(struct bot_options *options)
{
	struct match *match = must_alloc(sizeof *match);
	char *const *command = options->entrants.list[0].command;

	match->options = options;
	match->base = must(event_base_new());
	match->score.count = options->is_league ? options->entrants.count : 2;
	match->sprt = (struct sprt){ .low = options->sprt_low, .high = options->sprt_high };
	if (command && !child_can_start(*command))
		fail_to_run(match, *command);
	else if (options->record && entrants_use_file(&options->entrants, options->record))
		console_fail(&match->console,
		             "--record would overwrite %s, which is part of a program; give it "
		             "another file",
		             options->record);
	else if ((!options->log || game_log_prepare(&match->console, options->log)) &&
	         options->record)
		record_file_open(&match->record, &match->console, options->record);
	return match;
}

void
match_close(struct match *match)
{
	node_clear(&match->node);
	sprt_clear(&match->sprt);
	score_clear(&match->score);
	event_base_free(match->base);
	free(match);
}

static unsigned
count_pairs(const struct match *match)
{
	return match->score.count * (match->score.count - 1) / 2;
}

/* Every pair plays once before any plays again, so a league that is cut short is still fair. */
struct fixture
match_take_fixture(struct match *match)
{
	const unsigned games = (unsigned)match->options->games;
	const unsigned round = (unsigned)match->games_begun / count_pairs(match);
	unsigned pair = (unsigned)match->games_begun % count_pairs(match);
	unsigned second = 1;

	if ((games && round >= games) || match->sprt.verdict)
		return (struct fixture){ 0 };
	for (; pair >= second; second++)
		pair -= second;
	return (struct fixture){ ++match->games_begun, round, { pair, second } };
}

/*
 * A file runs in its own folder, where its data is, so a command with a relative path is made
 * whole. The file is the shell's argument, so that nothing in its name can be obeyed.
 */
static struct program *
start_script(struct match *match, const struct entrant *entrant, struct program_events events)
{
	const char *own = entrant->script;
	const bool is_relative =
		(*own == '.' || isalnum((unsigned char)*own)) && own[strcspn(own, " =/")] == '/';
	char *script = entrant->file ? must_format("cd \"${1%%/*}/\" && %s%s \"./${1##*/}\"",
	                                           is_relative ? "\"$OLDPWD\"/" : "", own)
	                             : must(strdup(own));
	char *path = entrant->file
	                     ? must_format("%s%s", *entrant->file == '/' ? "" : "./", entrant->file)
	                     : NULL;
	char *const command[] = { lend("/bin/sh"), lend("-c"), script, lend("sh"), path, NULL };
	struct program *program = program_start(match->base, command, events);

	free(script);
	free(path);
	return program;
}

struct program *
match_start_program(struct match *match, unsigned entrant, struct program_events events)
{
	const struct entrant *own = &match->options->entrants.list[entrant];

	node_prepare(&match->node);

	struct program *program = own->command ? program_start(match->base, own->command, events)
	                                       : start_script(match, own, events);

	if (!program)
		fail_to_run(match, own->command ? *own->command : own->script);
	return program;
}

static void
show_progress(struct match *match)
{
	const struct elo_record score = match->score.total;
	const unsigned games = (unsigned)match->options->games * count_pairs(match);
	struct buffer line = { 0 };

	buffer_printf(&line, "game %u", elo_games(score));
	if (games && !bot_has_sprt(match->options))
		buffer_printf(&line, " of %u", games);
	if (!match->options->is_league)
		buffer_printf(&line, ": won %u, drawn %u, lost %u", score.won, score.drawn,
		              score.lost);
	if (bot_has_sprt(match->options))
		buffer_printf(&line, "; LLR %+.2f of %.2f", match->sprt.ratio, SPRT_BOUND);
	console_show_progress(&match->console, "%.*s", (int)line.length, (const char *)line.bytes);
	buffer_clear(&line);
}

/* In a league, every game that someone lost on the board is reviewed for the loser. */
static void
ask_for_review(struct match *match, const struct played *game)
{
	const Outcome outcome = game->record.outcome;
	const Mark other = game->own == MARK_X ? MARK_O : MARK_X;
	const Mark loser = score_halves(game) ? other : game->own;

	if (outcome >= OUTCOME_DRAW || game->ending != ENDING_PLAYED ||
	    (loser != game->own && !match->options->is_league))
		return;
	reviewer_add(match->reviewer, game->fixture.number, &game->record, loser);
}

void
match_count(struct match *match, const struct played *game, bool shows_play)
{
	const bool is_repeat = score_add(&match->score, game);
	struct record record = game->record;

	if (bot_has_sprt(match->options))
		sprt_add(&match->sprt, (unsigned)game->fixture.number, score_halves(game),
		         is_repeat);
	if (match->options->opponent == AGAINST_CHALLENGERS)
		console_print(&match->console, "Game %d: %s against %s", game->fixture.number,
		              (const char *[]){ "lost", "level", "won" }[score_halves(game)],
		              record.names[game->own == MARK_X]);
	if (match->reviewer && !is_repeat)
		ask_for_review(match, game);
	/* A private server keeps nothing for an id to lead to. */
	if (!*match->options->address.host)
		record.id = "";
	record_file_add(&match->record, &record, shows_play);
	show_progress(match);
}

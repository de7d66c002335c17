#include "server/house/actions/route.h"

#include <stdio.h>

#include "common/base/text.h"
#include "server/game/puzzle_list.h"
#include "server/house/actions/codes.h"
#include "server/house/actions/handlers.h"
#include "server/house/actions/perform.h"
#include "server/house/play/lobby.h"
#include "server/house/play/play.h"
#include "server/house/play/quick_match.h"
#include "server/house/play/tournament_entry.h"
#include "server/house/play/tournament_stage.h"
#include "server/house/play/window.h"
#include "server/house/screens/form.h"
#include "server/house/screens/screen.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/public_id.h"
#include "server/house/state/quota.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/view/encode.h"

enum { VALUE_SIZE = 64, LAST_PAGE = 1000000 };

/* Other sites add parameters of their own, so each is looked for wherever it is. */
static bool
find(const char *route, const char *name, char value[VALUE_SIZE])
{
	for (const char *at = route; *at; at += strcspn(at, "&")) {
		at += strspn(at, "?&");
		if (strncmp(at, name, strlen(name)) != 0 || !strchr("=&", at[strlen(name)]))
			continue;
		at += strlen(name) + (at[strlen(name)] == '=');
		snprintf(value, VALUE_SIZE, "%.*s", (int)strcspn(at, "&"), at);
		return true;
	}
	return false;
}

static unsigned
find_number(const char *route, const char *name, int most)
{
	char value[VALUE_SIZE];
	const int number = find(route, name, value) ? text_number(value, most) : 0;

	return number > 0 ? (unsigned)number : 0;
}

static bool
has(const char *route, const char *name)
{
	return find(route, name, (char[VALUE_SIZE]){ 0 });
}

bool
route_only_looks(const char *route, bool shares)
{
	return has(route, "export") || has(route, "tournament") ||
	       (!shares && (has(route, "game") || has(route, "watch")));
}

/* It never hides a game in which someone is waiting for this session. */
static void
open_replay(struct session *session, const char *token, const char *route)
{
	const int64_t game = token_read(session->house, TOKEN_GAME, token);
	const bool reviews = game && has(route, "review");
	const struct table *table = session->table;

	if (table && table_is_shared(table) && table->row.phase == PHASE_PLAYING)
		return;
	session_open(session, reviews ? SCREEN_REVIEW : SCREEN_REPLAY);
	session->open.replay.game = game;
	session->open.replay.move =
		find_number(route, reviews ? "review" : "move", GAME_MOST_EVENTS);
}

static void
open_watch(struct session *session, const char *token)
{
	struct table *table =
		load_table(session->house, token_read(session->house, TOKEN_TABLE, token));

	if (!table || !table->row.rules.watchable) {
		session_open(session, SCREEN_TABLES);
		session->notice = "That table has closed, or allows no spectators.";
	} else if (!session->table) {
		lobby_add_watcher(session, table);
		session_open(session, SCREEN_WATCH);
	}
}

static void
open_list(struct session *session, Screen screen, const char *route)
{
	const unsigned page = find_number(route, "page", LAST_PAGE);
	char from[VALUE_SIZE] = "";

	session_open(session, screen);
	session->open.list.page = page ? page - 1 : 0;
	if (page > 1 && find(route, "from", from))
		session->open.list.cursor = strtoll(from, NULL, 10);
}

/* As if it had been picked from the screen that offers it. `code` may be NULL. */
static void
pick(struct session *session, Action__KindCase kind, unsigned choice, const char *code)
{
	Action action = ACTION__INIT;
	Answer answer = ANSWER__INIT;
	PlayComputer computer = PLAY_COMPUTER__INIT;
	QuickMatch match = QUICK_MATCH__INIT;
	PlayNow now = PLAY_NOW__INIT;

	computer.level = encode_level(choice % SKILL_COUNT);
	match.board = now.board = lend(boards[choice % BOARD_COUNT]->name);
	answer.field = lend(form_field_id(FIELD_CODE));
	answer.text = lend(code);
	action.answers = (Answer *[]){ &answer };
	action.n_answers = code != NULL;
	action.kind_case = kind;
	action.back =
		&session->house->draft->empty; /* a union: this serves every kind with no details */
	if (kind == ACTION__KIND_QUICK_MATCH)
		action.quick_match = &match;
	else if (kind == ACTION__KIND_PLAY_NOW)
		action.play_now = &now;
	else if (kind == ACTION__KIND_PLAY_COMPUTER)
		action.play_computer = &computer;

	session_open(session, kind == ACTION__KIND_PLAY_COMPUTER      ? SCREEN_LEVEL
	                      : kind == ACTION__KIND_WATCH_TOURNAMENT ? SCREEN_TOURNAMENTS
	                      : kind == ACTION__KIND_RENAME           ? SCREEN_RECORD
	                                                              : SCREEN_UNSPECIFIED);
	if (perform_is_offered(session, &action))
		perform(session, &action);
}

/*
 * Like pick(), for a screen. If it is not on offer, none is left open. Scripts, which do not
 * share, count on a new connection closing these screens.
 */
static void
pick_screen(struct session *session, Screen screen)
{
	Action action = ACTION__INIT;
	Open open = OPEN__INIT;

	open.screen = screen;
	action.game = session->table ? (uint64_t)session->table->row.game : 0;
	action.kind_case = ACTION__KIND_OPEN;
	action.open = &open;
	session_open(session, screen_parent(screen, SCREEN_UNSPECIFIED));
	if (session->client.shares && perform_is_offered(session, &action))
		handle_open(&(struct request){ session, &action, NULL });
	else
		session_open(session, SCREEN_UNSPECIFIED);
}

/* The route of a puzzle that is under way names its table too, and the session is there if it may
 * be. */
static void
open_puzzle(struct session *session, const char *name, const char *route)
{
	const struct table *table = session->table;
	const bool is_lesson = strcasecmp(name, "learn") == 0;
	Action action = ACTION__INIT;
	Puzzle puzzle = PUZZLE__INIT;

	if ((table && table->row.mode == MODE_PUZZLE && has(route, "table")) ||
	    (session->player && player_is_in_live_game(session->player)))
		return;
	puzzle.deal = is_lesson                        ? DEAL_LESSON
	              : strcasecmp(name, "today") == 0 ? DEAL_TODAY
	                                               : DEAL_NUMBERED;
	puzzle.number = is_lesson ? 1 : find_number(route, "puzzle", (int)puzzle_count);
	action.kind_case = ACTION__KIND_PUZZLE;
	action.puzzle = &puzzle;
	if (puzzle.deal == DEAL_NUMBERED && !puzzle.number)
		refuse(session, CAUSE_NOT_OFFERED,
		       "there is no such puzzle; they run from 1 to %u.", puzzle_count);
	else
		perform_unlisted(session, &action);
}

/* The seat is kept. No route takes a player away from another who is waiting at a live table. */
static void
step_away_from_table(struct session *session)
{
	if (session->player && session->table != session->player->live_table)
		table_show(session, NULL);
}

/* A game of that kind that is under way is gone on with, so that to ask twice opens only one. */
static void
play_computer(struct session *session, unsigned board)
{
	const struct table *table = session->table;

	if (table && table->row.mode == MODE_SOLO && table->row.rules.board == board &&
	    table->row.phase != PHASE_OVER)
		return;
	step_away_from_table(session);
	pick(session, ACTION__KIND_PLAY_NOW, board, NULL);
}

static const char *
code_of(const struct session *session, const struct table *table)
{
	const struct tournament *tournament =
		tournament_in_memory(session->house, table->row.tournament);

	return tournament ? tournament->row.code : table->row.code;
}

/*
 * If the code is good, the session leaves a table whose game is over. With `sets_aside`, it also
 * goes from one of its own, which is kept. Returns the player's table, if the code is that one's.
 */
static struct table *
make_way(struct session *session, const char *typed_code, bool sets_aside)
{
	struct table *live = session->player ? session->player->live_table : NULL;
	char code[CODE_LENGTH + 1];

	if (!session->player || !secret_read(typed_code, code, CODE_LENGTH))
		return NULL;
	if (live && strcmp(code, code_of(session, live)) == 0)
		return live;
	if (!quota_allows(session, QUOTA_CODES))
		return NULL;

	const struct coded found = load_by_code(session->house, code);

	if (found.table && table_seats(found.table, session->player))
		return found.table;
	if (!found.tournament && !(found.table && found.table->row.phase == PHASE_INVITING)) {
		if (session->table) /* Otherwise it is about to be tried, and counted then. */
			quota_spend(session, QUOTA_CODES);
		return NULL;
	}
	if (found.table && found.table->row.is_slow && !player_is_in_live_game(session->player)) {
		table_show(session, NULL); /* It is in the way of no other table. */
		return NULL;
	}
	if (live && live->row.phase == PHASE_OVER && !table_mode(live)->is_for_one_game)
		play_withdraw(session->house, live, session->player);
	if (!session->table || session->table == session->player->live_table)
		return NULL;
	if (!session->client.shares && session_is_at_result(session) &&
	    !table_is_never_current(session->table))
		play_withdraw(session->house, session->table, session->player);
	else if (sets_aside)
		table_show(session, NULL);
	return NULL;
}

static void
join(struct session *session, const char *typed_code)
{
	struct table *own = make_way(session, typed_code, true);

	if (own)
		window_go_to(session, own);
	else if (session->table && session->table == session->player->live_table)
		refuse(session, CAUSE_NOT_OFFERED,
		       "you are already at a table. Leave it, and this invitation will open.");
	else if (session->table)
		codes_check(session, typed_code, (char[CODE_LENGTH + 1]){ 0 });
	else
		pick(session, ACTION__KIND_JOIN, 0, typed_code);
}

/*
 * The routes of a waiting player's screens all say so, which carries the wait across a restart. An
 * old route from a browser's history must not begin a wait, so only a window that resumes does
 * that. For a client that does not share, and has no other window, the wait lasts only while they
 * say so.
 */
static void
follow_wait(struct session *session, const char *route, bool is_resuming)
{
	struct player *player = session->player;
	char board[VALUE_SIZE];

	if (!player || !session->is_window)
		return;
	if (find(route, "waiting", board)) {
		if ((is_resuming || !session->client.shares) && *player->row.name &&
		    !player->row.bot && !player->live_table &&
		    !session->house->settings->private_server)
			quick_match_join(session->house, player, board_named(board));
	} else if (!session->client.shares && !has(route, "quick") && player->sessions == session &&
	           !session->next_of_player) {
		quick_match_leave(session->house, player);
	}
}

/* Returns false, with a refusal, if the route names a tournament that there is not. */
static bool
follow_tournament(struct session *session, const char *route)
{
	char code[VALUE_SIZE];

	if (!find(route, "tournament", code) &&
	    !(find(route, "screen", code) && find(route, "code", code)))
		return true;

	const struct tournament *tournament = codes_find_tournament(session, code);

	session->tournament = tournament ? tournament->row.id : 0;
	return tournament != NULL;
}

static bool
names_a_screen(const char *route)
{
	static const char *const names[] = { "tournament",  "game",   "watch", "quick", "form",
		                             "leaderboard", "screen", "rival", "puzzle" };

	for (size_t i = 0; i < COUNT_OF(names); i++)
		if (has(route, names[i]))
			return true;
	return false;
}

/* Whether it would leave someone waiting for this window to be anywhere but at the live table. */
static bool
is_needed_at_live_table(const struct session *session, const char *route)
{
	const struct table *live = session->player->live_table;

	if (!live || has(route, "tournament"))
		return false;
	EACH_SESSION_OF(other, session->player)
		if (other != session && other->table == live &&
		    !(other->client.tab && other->client.tab == session->client.tab))
			return false;
	return live->row.phase == PHASE_PLAYING || !route_only_looks(route, false);
}

/* The table that a player's window is at, once it has followed the route; or NULL. */
static struct table *
find_table(struct session *session, const char *route, bool is_greeting)
{
	struct house *house = session->house;
	char token[VALUE_SIZE];
	struct table *named = find(route, "table", token)
	                              ? load_own_table(house, session->player,
	                                               token_read(house, TOKEN_TABLE, token))
	                              : NULL;

	if (named && table_is_never_current(named) && !player_is_in_live_game(session->player))
		return named;
	if (!session->client.shares)
		return is_greeting ? load_current_table(house, session->player) : session->table;
	if (is_needed_at_live_table(session, route))
		return session->player->live_table;
	if (has(route, "table")) {
		if (!named && !has(route, "puzzle"))
			session->notice = "That table has closed, or is not yours.";
		return named;
	}
	if (find(route, "game",
	         token)) { /* The game that has just ended at a table is shown from there. */
		struct table *table =
			is_greeting ? load_current_table(house, session->player) : session->table;

		return table && table->row.game == token_read(house, TOKEN_GAME, token) ? table
		                                                                        : NULL;
	}
	return (is_greeting || has(route, "join")) && !names_a_screen(route)
	               ? load_current_table(house, session->player)
	               : NULL;
}

static void
open_screen(struct session *session, const char *route)
{
	const Action__KindCase form = find_number(route, "form", UINT8_MAX);
	char value[VALUE_SIZE];

	if (!follow_tournament(session, route))
		return;
	if (!session->player && has(route, "table") && !has(route, "puzzle"))
		session->notice = "Only its players can open that table. If you are one, sign in "
				  "with your key.";
	if (find(route, "tournament", value)) {
		session_open(session, SCREEN_PROJECTOR);
	} else if (find(route, "game", value)) {
		open_replay(session, value, route);
	} else if (find(route, "watch", value)) {
		open_watch(session, value);
	} else if (find(route, "join", value)) {
		join(session, value);
	} else if (find(route, "quick", value)) {
		pick(session, ACTION__KIND_QUICK_MATCH, board_named(value), NULL);
	} else if (form_missing(session, form, NULL)) {
		pick(session, form, find_number(route, "choice", UINT8_MAX), NULL);
	} else if (find(route, "leaderboard", value) && !session->house->settings->private_server) {
		open_list(session, SCREEN_LEADERBOARD, route);
		session->open.list.board = (uint8_t)board_named(value);
	} else if (find(route, "puzzle", value)) {
		open_puzzle(session, value, route);
	} else if (find(route, "play", value)) {
		play_computer(session, board_named(value));
	} else if (find(route, "rival", value)) {
		session_open(session, SCREEN_RIVAL);
		session->open.rival = tag_to_player(strtoull(value, NULL, 10));
	} else if (find(route, "screen", value) && screen_is_picked(screen_named(value))) {
		pick_screen(session, screen_named(value));
	} else if (find(route, "screen", value)) {
		if (screen_named(value) == SCREEN_MY_GAMES)
			step_away_from_table(session);
		open_list(session, screen_named(value), route);
	}
}

void
route_visit(struct session *session, const char *route)
{
	if (session->player && (session->is_window || session->client.shares))
		table_show(session, find_table(session, route, false));
	if (session->table && session->client.shares && has(route, "table"))
		window_go_to(session, session->table);
	session_open(session, SCREEN_UNSPECIFIED);
	follow_wait(session, route, false);
	open_screen(session, route);
	perform_note_presence(session);
}

void
route_greet(struct session *session, const Hello *hello)
{
	const struct player *player = session->player;
	bool has_news = false;

	if (player && session->is_window) {
		table_show(session, find_table(session, hello->address, true));

		const struct table *own = make_way(session, hello->joining, hello->shares);

		if (own && own->row.phase == PHASE_INVITING) {
			session_leave_player(session);
			dismiss(session, CAUSE_OWN_INVITE,
			        "that is your own invite. To play against yourself, join with --as "
			        "NAME.");
			return;
		}
		entry_note_presence(session->house, player);
		has_news = tournament_tell_what_was_missed(session->house, session->player);
	}
	if (player && !window_admit(session))
		return;
	follow_wait(session, hello->address, hello->resumes);

	const struct tournament *tournament = tournament_of(session->house, player);

	if (*hello->address && (!session->refusal || route_only_looks(hello->address, false)))
		open_screen(session, hello->address);
	else if (!*hello->joining && tournament && !session->table)
		session_open_tournament(session, tournament->row.id);
	else if (has_news && hello->shares && !session->table) /* Scripts count on Home. */
		session_open_tournament(session, player->row.tournament);
}

#include "server/house/actions/route.h"

#include <stdio.h>

#include "common/base/text.h"
#include "server/house/actions/codes.h"
#include "server/house/actions/identity.h"
#include "server/house/actions/perform.h"
#include "server/house/play/lobby.h"
#include "server/house/play/play.h"
#include "server/house/play/quick_match.h"
#include "server/house/play/seating.h"
#include "server/house/play/tournament_entry.h"
#include "server/house/screens/form.h"
#include "server/house/screens/screen.h"
#include "server/house/state/load.h"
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

bool
route_only_looks(const char *route)
{
	char value[VALUE_SIZE];

	return find(route, "game", value) || find(route, "watch", value) ||
	       find(route, "tournament", value) || find(route, "export", value);
}

/* It never hides a game in which someone is waiting for this session. */
static void
open_replay(struct session *session, const char *token, const char *route)
{
	const int64_t game = token_read(session->house, TOKEN_GAME, token);
	const bool reviews = game && find(route, "review", (char[VALUE_SIZE]){ 0 });
	const struct table *table = session_table(session);

	if (table && table_is_shared(table) && table->row.phase == PHASE_PLAYING)
		return;
	session_open(session, reviews ? SCREEN_REVIEW : SCREEN_REPLAY);
	session->open.game = game;
	session->open.page = find_number(route, reviews ? "review" : "move", GAME_MOST_EVENTS);
}

static void
open_watch(struct session *session, const char *token)
{
	struct table *table =
		load_table(session->house, token_read(session->house, TOKEN_TABLE, token));

	if (!table || !table->row.rules.watchable) {
		session_open(session, SCREEN_TABLES);
		session->notice = "That table has closed, or allows no spectators.";
	} else if (!session_table(session)) {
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
	session->open.page = page ? page - 1 : 0;
	if (page > 1 && find(route, "from", from))
		session->open.game = strtoll(from, NULL, 10);
}

/* As if it had been picked from the screen that offers it. `code` may be NULL. */
static void
pick(struct session *session, Action__KindCase kind, unsigned choice, const char *code)
{
	Action action = ACTION__INIT;
	Answer answer = ANSWER__INIT;
	PlayComputer computer = PLAY_COMPUTER__INIT;
	QuickMatch match = QUICK_MATCH__INIT;

	computer.level = encode_level(choice % SKILL_COUNT);
	match.board = lend(boards[choice % BOARD_COUNT]->name);
	answer.field = lend(form_field_id(FIELD_CODE));
	answer.text = lend(code);
	action.answers = (Answer *[]){ &answer };
	action.n_answers = code != NULL;
	action.kind_case = kind;
	action.back =
		&session->house->draft->empty; /* a union: this serves every kind with no details */
	if (kind == ACTION__KIND_QUICK_MATCH)
		action.quick_match = &match;
	else if (kind == ACTION__KIND_PLAY_COMPUTER)
		action.play_computer = &computer;

	session_open(session, kind == ACTION__KIND_PLAY_COMPUTER ? SCREEN_LEVEL
	                      : kind == ACTION__KIND_RENAME      ? SCREEN_RECORD
	                                                         : SCREEN_UNSPECIFIED);
	if (perform_is_offered(session, &action))
		perform(session, &action);
}

/* `sets_aside` lets a tournament's code take the session from a game of its own, too. */
static void
make_way(struct session *session, const char *typed_code, bool sets_aside)
{
	const struct table *table = session_table(session);
	char code[CODE_LENGTH + 1];

	if (!table || table_mode(table)->is_for_one_game ||
	    !(session_is_at_result(session) || (sets_aside && !table_is_shared(table))) ||
	    !quota_allows(session, QUOTA_CODES) || !secret_read(typed_code, code, CODE_LENGTH))
		return;

	const struct coded found = load_by_code(session->house, code);

	if (!found.table && !found.tournament)
		quota_spend(session, QUOTA_CODES);
	else if (session_is_at_result(session) &&
	         (found.tournament || found.table->row.phase == PHASE_INVITING))
		play_withdraw(session->house, session->player);
	else if (found.tournament)
		seating_make_way(session->house, session->player);
}

void
route_make_way(struct session *session, const char *typed_code)
{
	make_way(session, typed_code, false);
}

static const char *
code_of(const struct session *session, const struct table *table)
{
	const struct tournament *tournament =
		tournament_in_memory(session->house, table->row.tournament);

	return tournament ? tournament->row.code : table->row.code;
}

static void
join(struct session *session, const char *typed_code)
{
	char code[CODE_LENGTH + 1];

	make_way(session, typed_code, true);
	if (!session_table(session))
		pick(session, ACTION__KIND_JOIN, 0, typed_code);
	else if (!secret_read(typed_code, code, CODE_LENGTH) ||
	         strcmp(code, code_of(session, session_table(session))) != 0)
		refuse(session, CAUSE_NOT_OFFERED,
		       "you are already at a table. Leave it, and this invitation will open.");
}

/* A wait goes on only while the addresses say so, as those of its screens all do. */
static void
follow_wait(struct session *session, const char *route)
{
	const struct player *player = session->player;
	char board[VALUE_SIZE];
	const bool may_wait = player && *player->row.name && !player->row.bot &&
	                      !session->house->settings->private_server &&
	                      !(player->table && table_is_shared(player->table));

	if (find(route, "waiting", board) && may_wait)
		quick_match_join(session, board_named(board));
	else if (!find(route, "quick", board))
		session->wait.is_on = false;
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

void
route_visit(struct session *session, const char *route)
{
	const Action__KindCase form = find_number(route, "form", UINT8_MAX);
	char value[VALUE_SIZE];

	if (!route_only_looks(route))
		identity_stop_looking(session);
	session_open(session, SCREEN_UNSPECIFIED);
	follow_wait(session, route);
	if (!follow_tournament(session, route))
		return;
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
		session->open.board = board_named(value);
	} else if (find(route, "screen", value)) {
		open_list(session, screen_named(value), route);
	}
}

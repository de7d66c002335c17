#include "server/house/screens/screen.h"

#include <inttypes.h>

#include "server/house/screens/banners.h"
#include "server/house/screens/form.h"
#include "server/house/screens/slow.h"
#include "server/house/screens/tournament_hosting.h"
#include "server/house/state/load.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/tournament.h"

enum {
	SCREEN_COUNT = SCREEN_TOURNAMENT_GAMES + 1,
	HOME_GAP = 10 * SECOND, /* between pushes of Home's counts... */
	HOME_GAP_FOR_EACH =
		4, /* ...or in a crowd, these ms for each live screen, to bound the work */
};

static const struct screen *const screens[SCREEN_COUNT] = {
	[SCREEN_HOME] = &screen_home,
	[SCREEN_LEVEL] = &screen_level,
	[SCREEN_FORM] = &screen_form,
	[SCREEN_INVITE] = &screen_invite,
	[SCREEN_WHO_STARTS] = &screen_who_starts,
	[SCREEN_RULES] = &screen_rules,
	[SCREEN_GAME] = &screen_game,
	[SCREEN_RESULT] = &screen_result,
	[SCREEN_SCORE] = &screen_score,
	[SCREEN_RESIGN] = &screen_resign,
	[SCREEN_SAY] = &screen_say,
	[SCREEN_QUEUE] = &screen_queue,
	[SCREEN_TABLES] = &screen_tables,
	[SCREEN_WATCH] = &screen_watch,
	[SCREEN_LEADERBOARD] = &screen_leaderboard,
	[SCREEN_RECORD] = &screen_record,
	[SCREEN_RIVALS] = &screen_rivals,
	[SCREEN_HISTORY] = &screen_history,
	[SCREEN_REPLAY] = &screen_replay,
	[SCREEN_REVIEW] = &screen_review,
	[SCREEN_KEY] = &screen_key,
	[SCREEN_RENEW_KEY] = &screen_renew_key,
	[SCREEN_DELETE] = &screen_delete,
	[SCREEN_SIGN_IN] = &screen_sign_in,
	[SCREEN_SIGN_OUT] = &screen_sign_out,
	[SCREEN_HERE] = &screen_here,
	[SCREEN_CHALLENGE] = &screen_challenge,
	[SCREEN_TOURNAMENTS] = &screen_tournaments,
	[SCREEN_HOST] = &screen_host,
	[SCREEN_TOURNAMENT] = &screen_tournament,
	[SCREEN_TOURNAMENT_RULES] = &screen_tournament_rules,
	[SCREEN_ENTRANTS] = &screen_entrants,
	[SCREEN_STANDINGS] = &screen_standings,
	[SCREEN_MATCHES] = &screen_matches,
	[SCREEN_PROJECTOR] = &screen_projector,
	[SCREEN_DEVICES] = &screen_devices,
	[SCREEN_MY_GAMES] = &screen_my_games,
	[SCREEN_RIVAL] = &screen_rival,
	[SCREEN_SLOW_CHALLENGE] = &screen_slow_challenge,
	[SCREEN_WAITING] = &screen_waiting,
	[SCREEN_PUZZLE] = &screen_puzzle,
	[SCREEN_SHARE] = &screen_share,
	[SCREEN_EXPLORE] = &screen_explore,
	[SCREEN_MISSED_GAMES] = &screen_missed_games,
	[SCREEN_TOURNAMENT_GAMES] = &screen_tournament_games,
};

static bool
applies(const struct screen *screen, const struct session *session)
{
	const struct table *table = session->table;

	if (!screen || screen->place == (table ? OPEN_IN_LOBBY : OPEN_AT_TABLE))
		return false;
	if (table && table->row.game != session->open.table_game)
		return false;
	if (screen->needs_others && session->house->settings->private_server)
		return false;
	if (screen->is_of_tournament && !load_tournament_in_view(session))
		return false;
	return !screen->applies || screen->applies(session);
}

Screen
screen_of(const struct session *session)
{
	static const Screen by_phase[] = {
		[PHASE_INVITING] = SCREEN_INVITE,
		[PHASE_CHOOSING] = SCREEN_WHO_STARTS,
		[PHASE_PLAYING] = SCREEN_GAME,
		[PHASE_OVER] = SCREEN_RESULT,
	};
	const struct table *table = session->table;
	const struct screen *open = screens[session->open.screen];

	if (applies(open, session))
		return session->open.screen;
	if (open && open->is_of_tournament && applies(&screen_tournament, session))
		return SCREEN_TOURNAMENT;
	if (table && table_mode(table)->is_fleeting)
		return table->row.mode == MODE_PUZZLE ? SCREEN_PUZZLE : SCREEN_EXPLORE;
	if (table && table_is_challenge(table))
		return SCREEN_SLOW_CHALLENGE;
	return table ? by_phase[table->row.phase] : SCREEN_HOME;
}

bool
screen_only_looks(const struct session *session)
{
	return screens[screen_of(session)]->only_looks;
}

Screen
screen_parent(Screen screen, Screen below)
{
	return below && below == screens[screen]->other_parent ? below : screens[screen]->parent;
}

bool
screen_is_picked(Screen screen)
{
	return screens[screen] && screens[screen]->is_picked;
}

Screen
screen_named(const char *name)
{
	for (size_t screen = 0; screen < SCREEN_COUNT; screen++)
		if (screens[screen] && screens[screen]->name &&
		    strcmp(screens[screen]->name, name) == 0)
			return (Screen)screen;
	return SCREEN_UNSPECIFIED;
}

/* A screen with no name either sets its own route, or cannot be opened again. */
static char *
route_of(struct draft *draft, const struct screen *screen, const struct bookmark *open)
{
	if (!screen->name)
		return lend("screen=other");
	if (screen->is_picked || (!open->list.page && !open->list.cursor))
		return DRAFT_JOIN(draft, "screen=", screen->name);
	return draft_text(draft, "screen=%s&page=%u&from=%" PRId64, screen->name,
	                  open->list.page + 1, open->list.cursor);
}

static bool
is_at_slow_table(const struct session *session)
{
	return session->table && session->table->row.is_slow;
}

/* A route with no place in it leads to the current table, which need not be this window's. */
static void
add_place_to_route(struct draft *draft, const struct session *session)
{
	const struct player *player = session->player;
	const char *route = draft->view.address;

	if (session->table && (!*route || strncmp(route, "screen=", strlen("screen=")) == 0))
		draft->view.address =
			DRAFT_JOIN(draft, route, *route ? "&" : "",
		                   "table=", table_token(session->house, session->table));
	else if (!*route && (player->live_table || player->row.current_table))
		draft->view.address = lend("screen=home");
}

void
screen_describe(struct draft *draft, const struct session *session)
{
	draft->view.screen = screen_of(session);

	const struct screen *screen = screens[draft->view.screen];

	draft->view.title = lend(screen->title);
	if (draft->view.screen == session->open.screen)
		draft->view.address = route_of(draft, screen, &session->open);
	if (screen->is_of_tournament)
		draft->view.address =
			DRAFT_JOIN(draft, draft->view.address,
		                   "&code=", load_tournament_in_view(session)->row.code);
	if (screen->describe)
		screen->describe(draft, session);
	if (session->player &&
	    (session->client.shares || (session->table && table_is_never_current(session->table))))
		add_place_to_route(draft, session);
	banners_describe(draft, session);
	slow_describe(draft, session);
}

void
screen_offer(struct draft *draft, const struct session *session)
{
	const struct screen *screen = screens[screen_of(session)];
	const struct table *table = session->table;

	draft->game = table ? (uint64_t)table->row.game : 0;
	if (screen->offer)
		screen->offer(draft, session);
	else
		draft_offer_back(draft);
	if (!screen->asks)
		banners_offer(draft, session);
}

const struct draft *
screen_list_offers(const struct session *session)
{
	draft_clear(session->house->draft);
	screen_offer(session->house->draft, session);
	return session->house->draft;
}

/* A program on Home has no use for counts, and a private server has none. */
bool
screen_is_live(const struct session *session)
{
	const Screen screen = screen_of(session);

	if (is_at_slow_table(session) || hosting_find_at_table(session))
		return true;
	return screens[screen]->digest &&
	       (screen != SCREEN_HOME ||
	        !(session->client.is_bot || session->house->settings->private_server));
}

struct digest
screen_digest(const struct session *session)
{
	const struct screen *screen = screens[screen_of(session)];

	if (screen->digest)
		return screen->digest(session);
	return (struct digest){ .detail =
		                        is_at_slow_table(session)
		                                ? slow_digest(session)
		                                : hosting_digest(hosting_find_at_table(session)) };
}

bool
screen_is_out_of_date(const struct session *session)
{
	const int64_t age = session->house->moment.ticks - session->seen_at;

	if (!session->open.screen && !hosting_find_at_table(session) &&
	    (age < HOME_GAP ||
	     age < (int64_t)HOME_GAP_FOR_EACH * session->house->list_sizes[SESSIONS_LIVE]))
		return false;

	const struct digest digest = screen_digest(session);

	return digest.matter != session->seen.matter || digest.detail != session->seen.detail;
}

Help *
screen_help(struct draft *draft, const struct session *session)
{
	const struct table *table = session->watching ? session->watching : session->table;
	const Screen screen = screen_of(session);
	Help *help = DRAFT_NEW(draft, Help, HELP__INIT);

	help->paragraphs = draft_alloc(draft, 2 * sizeof(char *));
	if (screen == SCREEN_WHO_STARTS || screen == SCREEN_GAME || screen == SCREEN_PUZZLE ||
	    screen == SCREEN_WATCH)
		help->paragraphs[help->n_paragraphs++] = lend(boards[table->game.board]->lesson);
	else if (screen == SCREEN_QUEUE)
		help->paragraphs[help->n_paragraphs++] =
			lend(boards[session->player->wait.board]->lesson);
	help->paragraphs[help->n_paragraphs++] =
		lend(screen == SCREEN_FORM ? form_help(session) : screens[screen]->help);
	return help;
}

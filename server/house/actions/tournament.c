/* What hosts and entrants do in a tournament. */
#include "server/house/actions/handlers.h"
#include "server/house/play/tournament_entry.h"
#include "server/house/play/tournament_results.h"
#include "server/house/play/tournament_stage.h"
#include "server/house/play/tournament_table.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/quota.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

bool
guard_host(struct session *session, const Action *action)
{
	(void)action;
	if (tournament_count_hosted(session->house, session->player) >= LIMIT_HOSTED)
		return refuse(session, CAUSE_LIMIT,
		              "you are hosting %d tournaments already. End one of them first.",
		              LIMIT_HOSTED);
	return quota_check(session, QUOTA_TOURNAMENTS);
}

void
handle_host(const struct request *request)
{
	struct session *session = request->session;
	struct tournament *tournament = tournament_open(
		session->house, session->player, (enum system)request->action->host->contest);

	quota_spend(session, QUOTA_TOURNAMENTS);
	strcpy(tournament->row.name, words_system(tournament->row.system));
	session_open_tournament(session, tournament->row.id);
}

void
handle_run_again(const struct request *request)
{
	struct session *session = request->session;
	const struct tournament *next = tournament_run_again(
		session->house, load_tournament_in_view(session), session->player);

	quota_spend(session, QUOTA_TOURNAMENTS);
	session_open_tournament(session, next->row.id);
}

/* The tournament in view, which is about to change. */
static struct tournament *
edit(const struct request *request)
{
	struct tournament *tournament = load_tournament_in_view(request->session);

	tournament_edit(request->session->house, tournament);
	player_tell(request->session->player, NULL); /* Their other windows may show it. */
	return tournament;
}

void
handle_set_tournament_rules(const struct request *request)
{
	struct tournament_row *row = &edit(request)->row;

	if (request->action->kind_case == ACTION__KIND_SET_BOT_TIME)
		row->bot_ms = (uint16_t)request->action->set_bot_time->ms;
	else
		decode_tournament_rules(request->action->set_tournament_rules, row);
	if (!request->action->stay && !request->session->open.stays_open)
		session_open(request->session, SCREEN_TOURNAMENT);
}

static struct tournament *
find_to_enter(const struct session *session, const Action *action)
{
	return action->kind_case == ACTION__KIND_ENTER_NEXT
	               ? tournament_next(session->house, session->tournament)
	               : load_tournament_in_view(session);
}

/* Each of these two is for a form, which may have been open while the tournament went on. */
bool
guard_hosting(struct session *session, const Action *action)
{
	const struct tournament *tournament = load_tournament_in_view(session);

	(void)action;
	return (tournament && tournament_is_hosted_by(tournament, session->player)) ||
	       refuse(session, CAUSE_NOT_OFFERED, "you are no longer hosting that tournament.");
}

bool
guard_enter(struct session *session, const Action *action)
{
	const struct tournament *tournament = find_to_enter(session, action);
	const char *obstacle = tournament ? entry_obstacle(tournament, session)
	                                  : "that tournament cannot be found.";

	return !obstacle || refuse(session, CAUSE_NOT_OFFERED, "%s", obstacle);
}

void
handle_name_tournament(const struct request *request)
{
	strcpy(edit(request)->row.name, request->form->answers[FIELD_TITLE]);
	session_open(request->session,
	             request->action->stay ? SCREEN_TOURNAMENT_RULES : SCREEN_TOURNAMENT);
	request->session->open.stays_open = request->action->stay;
}

void
handle_start_tournament(const struct request *request)
{
	tournament_start(request->session->house, edit(request));
}

void
handle_end_tournament(const struct request *request)
{
	tournament_stop(request->session->house, edit(request), STOPPED_BY_HOST);
}

void
handle_reopen_tournament(const struct request *request)
{
	tournament_reopen(request->session->house, edit(request));
}

/* A host's own clock may be running. */
static void
return_to_any_game(struct session *session)
{
	if (session->table)
		session_open(session, SCREEN_UNSPECIFIED);
}

void
handle_give_back(const struct request *request)
{
	const MissedGame *missed = request->action->give_back;
	struct tournament *tournament = edit(request);

	results_give_back(request->session->house, tournament,
	                  &tournament->schedule.matches[missed->match], missed->game);
	return_to_any_game(request->session);
}

static void
deal_with_entrant(const struct request *request, const Entrant *named,
                  void (*deed)(struct house *house, struct tournament *tournament, unsigned number))
{
	struct tournament *tournament = edit(request);

	for (unsigned i = 0; i < tournament->entrant_count; i++)
		if (tournament_entrant(tournament, i)->who.player == tag_to_player(named->tag))
			deed(request->session->house, tournament, i);
	return_to_any_game(request->session);
}

void
handle_remove_entrant(const struct request *request)
{
	deal_with_entrant(request, request->action->remove_entrant, entry_remove);
}

void
handle_readmit(const struct request *request)
{
	deal_with_entrant(request, request->action->readmit, entry_readmit);
}

void
handle_enter(const struct request *request)
{
	struct session *session = request->session;

	session_open_tournament(session, find_to_enter(session, request->action)->row.id);
	entry_add(session->house, edit(request), session->player);
}

void
handle_watch_tournament(const struct request *request)
{
	const struct tournament *tournament = load_tournament_by_code(
		request->session->house, request->form->answers[FIELD_CODE]);

	session_open_tournament(request->session, tournament ? tournament->row.id : 0);
}

void
handle_withdraw(const struct request *request)
{
	struct session *session = request->session;
	struct tournament *tournament = tournament_of(session->house, session->player);

	entry_withdraw(session->house, tournament, session->player->row.entrant);
	session_open_tournament(session, tournament->row.id);
}

void
handle_pause(const struct request *request)
{
	struct session *session = request->session;
	struct tournament *tournament = tournament_of(session->house, session->player);

	tournament_edit_entrant(session->house, tournament, session->player->row.entrant)->paused =
		request->action->kind_case == ACTION__KIND_PAUSE;
}

void
handle_next_game(const struct request *request)
{
	struct table *table = request->session->table;

	if (table && table->row.tournament && table->row.phase == PHASE_OVER &&
	    request->action->game == (uint64_t)table->row.game)
		tournament_release(request->session->house, table, request->session->player);
}

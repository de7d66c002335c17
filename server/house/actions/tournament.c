/* What hosts and entrants do in a tournament. */
#include "server/house/actions/handlers.h"
#include "server/house/play/tournament_entry.h"
#include "server/house/play/tournament_run.h"
#include "server/house/play/tournament_table.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/quota.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

enum { USUAL_CLOCK_SECONDS = 30, USUAL_GAMES = 2, USUAL_MINUTES = 20 };

bool
guard_host(struct session *session, const Action *action)
{
	unsigned hosted = 0;

	(void)action;
	for (const struct tournament *each = session->house->tournaments; each && session->player;
	     each = each->hh.next)
		hosted +=
			tournament_is_hosted_by(each, session->player) && !tournament_is_over(each);
	if (hosted >= LIMIT_HOSTED)
		return refuse(session, CAUSE_LIMIT,
		              "you are hosting %d tournaments already. End one of them first.",
		              LIMIT_HOSTED);
	return quota_check(session, QUOTA_TOURNAMENTS);
}

void
handle_host(const struct request *request)
{
	struct session *session = request->session;
	struct house *house = session->house;
	struct tournament *tournament = tournament_add(house, ++house->counters.last_game);
	struct tournament_row *row = &tournament->row;

	quota_spend(session, QUOTA_TOURNAMENTS);
	tournament_edit(house, tournament);
	tournament->exists = true;
	row->host = session->player->row.id;
	row->due = house_now(house) + LIMIT_IDLE_TOURNAMENT;
	row->system = (uint8_t)request->action->host->contest;
	row->games = row->system == SYSTEM_ARENA ? 0 : USUAL_GAMES;
	row->minutes = row->system == SYSTEM_ARENA ? USUAL_MINUTES : 0;
	row->rules = (struct rules_row){ .computer = SIDE_NONE,
		                         .clock_seconds = USUAL_CLOCK_SECONDS,
		                         .watchable = true };
	load_new_code(house, row->code);
	strcpy(row->name, words_system(row->system));
	session_open_tournament(session, row->id);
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
	decode_tournament_rules(request->action->set_tournament_rules, &edit(request)->row);
	if (!request->action->stay)
		session_open(request->session, SCREEN_TOURNAMENT);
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
	const struct tournament *tournament = load_tournament_in_view(session);
	const char *obstacle = tournament ? entry_obstacle(tournament, session)
	                                  : "that tournament cannot be found.";

	(void)action;
	return !obstacle || refuse(session, CAUSE_NOT_OFFERED, "%s", obstacle);
}

void
handle_name_tournament(const struct request *request)
{
	strcpy(edit(request)->row.name, request->form->answers[FIELD_TITLE]);
	session_open(request->session, SCREEN_TOURNAMENT);
}

void
handle_start_tournament(const struct request *request)
{
	tournament_start(request->session->house, edit(request));
}

void
handle_end_tournament(const struct request *request)
{
	tournament_stop(request->session->house, edit(request));
}

void
handle_remove_entrant(const struct request *request)
{
	const int64_t player = tag_to_player(request->action->remove_entrant->tag);
	struct tournament *tournament = edit(request);

	for (unsigned i = 0; i < tournament->entrant_count; i++)
		if (tournament_entrant(tournament, i)->who.player == player)
			entry_remove(request->session->house, tournament, i);
}

void
handle_enter(const struct request *request)
{
	entry_add(request->session->house, edit(request), request->session->player);
	session_open(request->session, SCREEN_TOURNAMENT);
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

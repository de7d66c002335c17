#include "server/house/actions/perform.h"

#include "common/base/text.h"
#include "common/wire/match.h"
#include "common/wire/pack.h"
#include "server/house/actions/answers.h"
#include "server/house/actions/explain.h"
#include "server/house/actions/handlers.h"
#include "server/house/actions/identity.h"
#include "server/house/play/tournament_entry.h"
#include "server/house/play/window.h"
#include "server/house/screens/form.h"
#include "server/house/screens/screen.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/quota.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"
#include "server/house/view/table_notes.h"

static const struct {
	handler *handle;
	bool needs_player; /* makes one of a visitor */
	bool opens_table;
	guard *guard; /* may be NULL */
} actions[] = {
	[ACTION__KIND_PLACE] = { .handle = handle_place },
	[ACTION__KIND_START] = { .handle = handle_start },
	[ACTION__KIND_PLAY_AGAIN] = { .handle = handle_play_again, .guard = guard_another_game },
	[ACTION__KIND_RESTART] = { .handle = handle_restart },
	[ACTION__KIND_DECLINE_RESTART] = { .handle = handle_decline_restart },
	[ACTION__KIND_LEAVE] = { .handle = handle_leave },
	[ACTION__KIND_RESIGN] = { .handle = handle_leave },
	[ACTION__KIND_RESIGN_AND_STAY] = { .handle = handle_resign_and_stay },
	[ACTION__KIND_CLAIM_WIN] = { .handle = handle_claim_win },
	[ACTION__KIND_SAY] = { .handle = handle_say },
	[ACTION__KIND_HINT] = { .handle = handle_ask_hint },
	[ACTION__KIND_TAKE_BACK] = { .handle = handle_take_back },
	[ACTION__KIND_CHANGE_LEVEL] = { .handle = handle_change_level,
	                                .guard = guard_another_game },
	[ACTION__KIND_SET_RULES] = { .handle = handle_set_rules },
	[ACTION__KIND_OPEN] = { .handle = handle_open },
	[ACTION__KIND_BACK] = { .handle = handle_back },
	[ACTION__KIND_PLAY_NOW] = { handle_play_now, true, true, guard_new_table },
	[ACTION__KIND_PLAY_COMPUTER] = { handle_play_computer, true, true, guard_new_table },
	[ACTION__KIND_PLAY_KEYBOARD] = { handle_play_keyboard, true, true, guard_new_table },
	[ACTION__KIND_INVITE] = { handle_invite, true, true, guard_new_table },
	[ACTION__KIND_JOIN] = { handle_join, true, false, NULL },
	[ACTION__KIND_QUICK_MATCH] = { handle_quick_match, true, true, guard_no_live_table },
	[ACTION__KIND_WATCH] = { .handle = handle_watch },
	[ACTION__KIND_SIGN_IN] = { .handle = handle_sign_in },
	[ACTION__KIND_SIGN_OUT] = { .handle = handle_sign_out },
	[ACTION__KIND_SIGN_OUT_DEVICE] = { .handle = handle_sign_out_device },
	[ACTION__KIND_RENAME] = { .handle = handle_rename },
	[ACTION__KIND_RENEW_KEY] = { .handle = handle_renew_key },
	[ACTION__KIND_DELETE_PLAYER] = { .handle = handle_delete_self },
	[ACTION__KIND_CHALLENGE] = { handle_challenge, true, true, guard_challenge },
	[ACTION__KIND_HOST] = { handle_host, true, false, guard_host },
	[ACTION__KIND_ENTER] = { handle_enter, true, false, guard_enter },
	[ACTION__KIND_NAME_TOURNAMENT] = { .handle = handle_name_tournament,
	                                   .guard = guard_hosting },
	[ACTION__KIND_COME_BACK] = { .handle = handle_pause },
	[ACTION__KIND_STOP_WAITING] = { .handle = handle_stop_waiting },
	[ACTION__KIND_ACCEPT_CHALLENGE] = { .handle = handle_accept_challenge,
	                                    .guard = guard_accept_challenge },
	[ACTION__KIND_DECLINE_CHALLENGE] = { .handle = handle_decline_challenge },
	[ACTION__KIND_SET_PRIVACY] = { .handle = handle_set_privacy },
	[ACTION__KIND_FORGIVE] = { .handle = handle_forgive },
	[ACTION__KIND_SET_TOURNAMENT_RULES] = { .handle = handle_set_tournament_rules },
	[ACTION__KIND_START_TOURNAMENT] = { .handle = handle_start_tournament },
	[ACTION__KIND_END_TOURNAMENT] = { .handle = handle_end_tournament },
	[ACTION__KIND_REMOVE_ENTRANT] = { .handle = handle_remove_entrant },
	[ACTION__KIND_WITHDRAW] = { .handle = handle_withdraw },
	[ACTION__KIND_PAUSE] = { .handle = handle_pause },
	[ACTION__KIND_NEXT_GAME] = { .handle = handle_next_game },
	[ACTION__KIND_LEAVE_FOR_NOW] = { .handle = handle_leave_for_now },
	[ACTION__KIND_GO_TO_TABLE] = { .handle = handle_go_to_table },
	[ACTION__KIND_WITHDRAW_CHALLENGE] = { .handle = handle_withdraw_challenge },
	[ACTION__KIND_INVITE_OVER_DAYS] = { handle_invite_over_days, true, true, guard_new_table },
	[ACTION__KIND_NEXT_WAITING] = { .handle = handle_next_waiting },
	[ACTION__KIND_CARRY_ON] = { .handle = handle_carry_on },
	[ACTION__KIND_CHALLENGE_OVER_DAYS] = { handle_challenge_over_days, true, true,
	                                       guard_challenge_over_days },
	[ACTION__KIND_ACCEPT_OVER_DAYS] = { .handle = handle_accept_over_days,
	                                    .guard = guard_new_table },
	[ACTION__KIND_BLOCK] = { .handle = handle_block },
	[ACTION__KIND_PUZZLE] = { handle_puzzle, true, true, NULL },
	[ACTION__KIND_TRY_AGAIN] = { .handle = handle_try_again },
	[ACTION__KIND_SHOW_ANSWER] = { .handle = handle_show_answer },
	[ACTION__KIND_TRY_BETTER] = { handle_try_better, true, true, guard_new_table },
	[ACTION__KIND_EXPLORE] = { handle_explore, true, true, NULL },
	[ACTION__KIND_PLAY_FROM_HERE] = { handle_play_from_here, true, true, guard_new_table },
	[ACTION__KIND_REOPEN_TOURNAMENT] = { .handle = handle_reopen_tournament },
	[ACTION__KIND_READMIT] = { .handle = handle_readmit },
	[ACTION__KIND_GIVE_BACK] = { .handle = handle_give_back },
	[ACTION__KIND_RUN_AGAIN] = { .handle = handle_run_again, .guard = guard_host },
	[ACTION__KIND_ENTER_NEXT] = { handle_enter, true, false, guard_enter },
	[ACTION__KIND_WATCH_TOURNAMENT] = { .handle = handle_watch_tournament },
	[ACTION__KIND_SET_BOT_TIME] = { .handle = handle_set_tournament_rules },
	[ACTION__KIND_DISMISS] = { .handle = handle_dismiss },
};

/* What is listed and what is legal are the same question. */
bool
perform_is_offered(const struct session *session, const Action *action)
{
	return draft_offers(screen_list_offers(session), action);
}

static bool
spend_quotas(struct session *session, bool new_player, bool new_table)
{
	if ((new_player && !quota_check(session, QUOTA_PLAYERS)) ||
	    (new_table && !quota_check(session, QUOTA_TABLES)))
		return false;
	if (new_player)
		quota_spend(session, QUOTA_PLAYERS);
	if (new_table)
		quota_spend(session, QUOTA_TABLES);
	return true;
}

/* Whether it is clear what was meant by an action that crossed the start of the next game. */
static bool
still_stands(const struct session *session, const Action *action)
{
	const struct table *table = session->table;

	if (action->kind_case == ACTION__KIND_NEXT_GAME) /* the pause ended by itself */
		return action->game &&
		       (session->tournament || (table && table_mode(table)->is_for_one_game));
	if (!table || !table_is_shared(table) || action->game < (uint64_t)table->row.id ||
	    action->game >= (uint64_t)table->row.game)
		return false;
	if (action->kind_case == ACTION__KIND_SAY)
		return action->say->phrase < PHRASE_COUNT && session_may_speak(session);
	return (action->kind_case == ACTION__KIND_LEAVE ||
	        action->kind_case == ACTION__KIND_RESIGN) &&
	       !table_game_counts(table);
}

/* No other answer would help, so a form is closed. */
static bool
passes_guard(struct session *session, const Action *action)
{
	const struct form *form = form_in_progress(session);

	if (!actions[action->kind_case].guard || actions[action->kind_case].guard(session, action))
		return true;
	if (form)
		session_open(session, form->opened_from);
	session->refusal->with_view = true;
	return false;
}

static void
become_window(struct session *session)
{
	if (session->is_window)
		return;
	session->is_window = true;
	if (session->player && window_make_room(session))
		touch_player(session->house, session->player);
}

void
perform_note_presence(struct session *session)
{
	const bool stops_looking = !session->is_window && !screen_only_looks(session);

	if (stops_looking)
		become_window(session);
	if (!session->player || !session->is_window)
		return;
	if (stops_looking && !session->table && !session->client.shares)
		table_show(session, load_current_table(session->house, session->player));
	entry_note_presence(session->house, session->player);
}

void
perform_unlisted(struct session *session, const Action *action)
{
	const bool needs_player = actions[action->kind_case].needs_player;
	struct form form;

	if ((needs_player || action->kind_case == ACTION__KIND_SIGN_IN) &&
	    !identity_check_device(session))
		return;
	if (!passes_guard(session, action))
		return;
	if (!answers_gather(session, action, &form))
		return;
	if (!spend_quotas(session, needs_player && !session->player,
	                  actions[action->kind_case].opens_table))
		return;

	if (needs_player) {
		player_enrol(session, form.answers[FIELD_NAME]);
		become_window(session);
	}
	if (session->dismissed)
		return;
	actions[action->kind_case].handle(&(struct request){ session, action, &form });
	perform_note_presence(session);
}

/* In a terminal all that is typed at a form is an answer, so that must serve to pick this too. */
static bool
asks_only_to_watch(const struct session *session, const Action *action)
{
	if (action->kind_case != ACTION__KIND_JOIN || !action->n_answers)
		return false;

	char *folded = text_fold(action->answers[0]->text);
	const Offer *offer = match_offer(&screen_list_offers(session)->view, folded);
	const bool does = offer && offer->action->kind_case == ACTION__KIND_WATCH_TOURNAMENT &&
	                  strcmp(folded, offer->hotkey) != 0;

	free(folded);
	return does;
}

void
perform(struct session *session, const Action *action)
{
	Action watch = ACTION__INIT;

	watch.kind_case = ACTION__KIND_WATCH_TOURNAMENT;
	watch.watch_tournament = &session->house->draft->empty;
	action = asks_only_to_watch(session, action) ? &watch : action;
	identity_confirm(session);
	if (perform_is_offered(session, action) || still_stands(session, action))
		perform_unlisted(session, action);
	else
		explain_action(session, action);
}

bool
perform_text(struct session *session, const char *typed)
{
	char *folded = text_fold(typed);
	const Offer *offer = match_offer(&screen_list_offers(session)->view, folded);
	struct buffer packed = { 0 };

	free(folded);
	if (!offer)
		return false;
	/* The action is copied, since the draft that holds it is about to be used again. */
	pack_add(&packed, &offer->action->base, false);

	Action *action = must(action__unpack(NULL, packed.length, packed.bytes));

	perform(session, action);
	action__free_unpacked(action, NULL);
	buffer_clear(&packed);
	return true;
}

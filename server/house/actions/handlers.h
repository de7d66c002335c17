/* One handler for each kind of action. */
#ifndef ACTIONS_HANDLERS_H
#define ACTIONS_HANDLERS_H

#include "server/house/state/state.h"

/* An action that is on offer, with every field answered and checked. All of it is borrowed. */
struct request {
	struct session *session;
	const Action *action;
	const struct form *form;
};

typedef void handler(const struct request *request);

/* Refuses what is on offer but cannot be done, before any name is asked for or any player made. */
typedef bool guard(struct session *session, const Action *action);

/* table.c */
handler handle_set_rules;
handler handle_start;
handler handle_place;
handler handle_ask_hint;
handler handle_take_back;
handler handle_change_level;
handler handle_claim_win;
handler handle_leave;
handler handle_leave_for_now;
handler handle_go_to_table;
handler handle_resign_and_stay;
handler handle_restart;
handler handle_decline_restart;
handler handle_play_again;
handler handle_say;
handler handle_carry_on;
handler handle_next_waiting;

/* sit_down.c. The first takes the session to a new solo table, whose game has yet to begin. */
struct table *sit_with_computer(struct session *session, struct rules_row rules);
guard guard_new_table;
guard guard_another_game;
guard guard_no_live_table;
handler handle_play_now;
handler handle_play_computer;
handler handle_play_keyboard;
handler handle_invite;
handler handle_invite_over_days;
handler handle_join;
handler handle_quick_match;
handler handle_stop_waiting;
handler handle_watch;

/* puzzle.c */
handler handle_puzzle;
handler handle_try_again;
handler handle_show_answer;

/* second_try.c */
handler handle_try_better;
handler handle_explore;
handler handle_play_from_here;

/* challenge.c */
guard guard_challenge;
guard guard_accept_challenge;
guard guard_challenge_over_days;
handler handle_challenge;
handler handle_challenge_over_days;
handler handle_accept_over_days;
handler handle_block;
handler handle_withdraw_challenge;
handler handle_accept_challenge;
handler handle_decline_challenge;
handler handle_set_privacy;
handler handle_forgive;

/* tournament.c */
guard guard_host;
guard guard_hosting;
guard guard_enter;
handler handle_host;
handler handle_set_tournament_rules;
handler handle_name_tournament;
handler handle_start_tournament;
handler handle_end_tournament;
handler handle_reopen_tournament;
handler handle_run_again;
handler handle_give_back;
handler handle_remove_entrant;
handler handle_readmit;
handler handle_enter;
handler handle_watch_tournament;
handler handle_withdraw;
handler handle_pause;
handler handle_next_game;

/* navigate.c */
handler handle_open;
handler handle_back;
handler handle_dismiss;

/* player.c */
handler handle_rename;
handler handle_delete_self;

/* identity.c */
handler handle_sign_in;
handler handle_sign_out;
handler handle_sign_out_device;
handler handle_renew_key;

#endif

#include "server/house/actions/codes.h"

#include "server/house/play/tournament_entry.h"
#include "server/house/state/load.h"
#include "server/house/state/player.h"
#include "server/house/state/quota.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"

/* Between games, a table is given up only if the other player is not at it. */
static bool
is_with_someone(const struct player *player)
{
	const struct table *table = player->live_table;

	return player_is_in_live_game(player) ||
	       (table && !table_is_parted(table) &&
	        !table_is_away(table, side_other(table_side_of(table, player))));
}

/* Why the session cannot take the invite, or NULL. */
static const char *
invite_obstacle(const struct session *session, const struct table *invite)
{
	if (invite->row.phase != PHASE_INVITING)
		return invite->row.is_slow && !session->player
		               ? "someone has already taken that invite. If it was you, sign in "
		                 "with your key."
		               : "someone has already taken that invite.";
	if (invite->players[SIDE_X] == session->player)
		return "that is your own invite. It is under My games.";
	if (invite->row.is_slow) /* A bot's runner would never come back to it. */
		return session_is_bot(session)
		               ? "that invite is to a game over days, which is only for people."
		               : NULL;

	const struct player *host = load_player(session->house, invite->row.seats[SIDE_X].player);

	return host && is_with_someone(host)
	               ? "your friend is in another game just now. Try again when it is over."
	               : NULL;
}

bool
codes_check_open(struct session *session, const char *code)
{
	const struct coded found = load_by_code(session->house, code);
	const char *obstacle = found.tournament ? entry_obstacle(found.tournament, session)
	                       : found.table    ? invite_obstacle(session, found.table)
	                                     : "no open invite has that code, nor any tournament.";

	if (!obstacle)
		return true;
	refuse(session, CAUSE_BAD_CODE, "%s", obstacle);
	session->refusal->field = FIELD_CODE;
	if (found.tournament) {
		session_open_tournament(session, found.tournament->row.id);
		session->refusal->with_view = true;
	}
	return false;
}

static bool
read_guess(struct session *session, const char *typed, char *code)
{
	if (!secret_read(typed, code, CODE_LENGTH))
		return refuse(session, CAUSE_BAD_CODE,
		              "a code is %d letters and digits, as in K7M2QX.", CODE_LENGTH);
	return quota_check(session, QUOTA_CODES);
}

bool
codes_check(struct session *session, const char *typed, char *code)
{
	if (!read_guess(session, typed, code))
		return false;
	if (codes_check_open(session, code))
		return true;
	quota_spend(session, QUOTA_CODES);
	return false;
}

struct tournament *
codes_find_tournament(struct session *session, const char *typed)
{
	char code[CODE_LENGTH + 1];

	if (!read_guess(session, typed, code))
		return NULL;

	struct tournament *tournament = load_tournament_by_code(session->house, code);

	if (!tournament) {
		quota_spend(session, QUOTA_CODES);
		refuse(session, CAUSE_BAD_CODE, "no tournament has that code.");
	}
	return tournament;
}

#include "server/house/play/challenge.h"

#include "server/house/state/player.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/state/touch.h"

void
challenge_make(struct session *challenger, struct session *challenged)
{
	session_open(challenger, SCREEN_CHALLENGE);
	challenger->open.game = challenged->player->row.id;
	session_tell(challenged, NULL);
	challenged->alert = "You are challenged";
	challenged->challenge =
		(struct challenge){ .from = challenger->player->row.id,
		                    .to = challenged->player->row.id,
		                    .lapses_at = house_now(challenger->house) + LIMIT_CHALLENGE };
	session_list_set(challenged, SESSIONS_CHALLENGED, true);
}

static struct session *
session_of(const struct house *house, int64_t id)
{
	const struct player *player = id ? player_in_memory(house, id) : NULL;

	return player ? player->session : NULL;
}

/* The challenger, if they are still waiting, whatever has become of the other. */
static struct session *
waiting_for(const struct session *challenged)
{
	struct session *challenger = session_of(challenged->house, challenged->challenge.from);

	return challenger && challenger->open.screen == SCREEN_CHALLENGE &&
	                       challenger->open.game == challenged->challenge.to
	               ? challenger
	               : NULL;
}

struct session *
challenge_from(const struct session *challenged)
{
	return challenged->player && challenged->player->row.id == challenged->challenge.to
	               ? waiting_for(challenged)
	               : NULL;
}

struct session *
challenge_to(const struct session *challenger)
{
	struct session *challenged = session_of(challenger->house, challenger->open.game);

	return challenged && challenge_from(challenged) == challenger ? challenged : NULL;
}

void
challenge_end(struct session *challenged, const char *notice)
{
	struct session *challenger = waiting_for(challenged);

	session_tell(challenger, notice);
	if (challenger)
		session_open(challenger, challenger->below.screen == SCREEN_RIVALS ? SCREEN_RIVALS
		                                                                   : SCREEN_HERE);
	session_tell(challenged, NULL);
	challenged->challenge = (struct challenge){ 0 };
}

void
challenge_run(struct house *house)
{
	struct session *session;

	EACH_SESSION_IN(session, house, SESSIONS_CHALLENGED)
	{
		const bool stands = challenge_from(session) != NULL;

		if (stands &&
		    table_holds(session->player)) /* its time runs once it can be answered */
			session->challenge.lapses_at = house_now(house) + LIMIT_CHALLENGE;
		if (!session->challenge.from ||
		    (stands && house_now(house) < session->challenge.lapses_at))
			continue;

		const bool is_withdrawn = !waiting_for(session);

		challenge_end(session, stands ? "Your challenge was not answered, and has lapsed."
		                              : "The player whom you challenged has gone.");
		if (stands || is_withdrawn)
			session->notice = stands ? "The challenge has lapsed."
			                         : "The challenge is withdrawn.";
	}
}

int64_t
challenge_due(const struct house *house)
{
	const struct session *session;
	int64_t due = NEVER;

	EACH_SESSION_IN(session, house, SESSIONS_CHALLENGED)
	due = ticks_sooner(due, session->challenge.lapses_at);
	return due;
}

#include "server/house/talk.h"

#include "server/house/play.h"
#include "server/house/session.h"
#include "server/house/table.h"

const char *const talk_phrases[PHRASE_COUNT] = {
	"Good game", "Well played", "Hello", "Good luck", "Nice move", "Oops", "Thank you",
};

/* The session's own half of the talk, which it is about to change. */
static struct talk *
speak(struct session *session)
{
	struct table *table = session_table(session);

	table_stir(session->house, table);
	return &table->talk[session_side(session)];
}

static struct talk *
opponent_of(const struct session *session)
{
	return &session_table(session)->talk[side_other(session_side(session))];
}

/* Asking and accepting are one action, so two requests that cross are an agreement. */
void
talk_restart(struct session *session, const Action *action, const struct form *form)
{
	struct table *table = session_table(session);

	(void)action;
	(void)form;
	speak(session)->asks_restart = true;
	if (!table_is_shared(table) || opponent_of(session)->asks_restart)
		play_afresh(session->house, table);
}

void
talk_decline_restart(struct session *session, const Action *action, const struct form *form)
{
	(void)action;
	(void)form;
	speak(session);
	opponent_of(session)->asks_restart = false;
	opponent_of(session)->was_declined = true;
}

void
talk_play_again(struct session *session, const Action *action, const struct form *form)
{
	struct table *table = session_table(session);

	(void)action;
	(void)form;
	speak(session)->wants_again = true;
	if (!table_is_shared(table) || opponent_of(session)->wants_again)
		play_afresh(session->house, table);
}

void
talk_say(struct session *session, const Action *action, const struct form *form)
{
	struct talk *talk = speak(session);

	(void)form;
	talk->phrase = (uint8_t)action->say->phrase;
	talk->phrases_said++;
	session_open(session, SCREEN_UNSPECIFIED);
}

/* The wait for a quick match. */
#include "server/house/screens/screen.h"

#include "server/house/play/lobby.h"

static void
describe_queue(struct draft *draft, const struct session *session)
{
	draft->view.address =
		DRAFT_JOIN(draft, "quick=", boards[session->player->wait.board]->name);
	draft_note(draft, TONE_PLAIN, "Players online: %u", lobby_count_people(session->house));
	draft->view.status = draft_text(draft, "Waiting for an opponent on the %s board.",
	                                boards[session->player->wait.board]->name);
}

static bool
is_waiting(const struct session *session)
{
	return session->player && session->player->wait.is_on;
}

static struct digest
digest_queue(const struct session *session)
{
	return (struct digest){ .detail = lobby_count_people(session->house) };
}

static void
offer_queue(struct draft *draft, const struct session *session)
{
	(void)session;
	draft_offer_open(draft, "1", "Play the computer", SCREEN_LEVEL);
	draft_last_offer(draft)->detail = lend("while you wait");
	draft_offer_back(draft)->caption = lend("Stop waiting");
}

const struct screen screen_queue = {
	.title = "Quick match",
	.help = "You will play someone else who asks, of a rating near yours if there is a choice. "
		"You can play the computer meanwhile. Quick matches are rated, have a move clock, "
		"and can be watched.",
	.applies = is_waiting,
	.digest = digest_queue,
	.describe = describe_queue,
	.offer = offer_queue,
};

/* The wait for a quick match. */
#include "server/house/screens/screen.h"

#include "server/house/play/lobby.h"
#include "server/house/play/service.h"
#include "server/house/screens/form.h"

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

/* Returns NULL unless the player waits alone, and a bot is free. */
static const struct player *
find_bot(const struct session *session)
{
	const unsigned board = session->player->wait.board;

	return session->house->waiting[board] < 2
	               ? service_find_free(session->house, session->player, board)
	               : NULL;
}

static struct digest
digest_queue(const struct session *session)
{
	const struct player *bot = find_bot(session);

	return (struct digest){ .matter = bot ? digest_mix(0, bot->row.id) : 0,
		                .detail = lobby_count_people(session->house) };
}

static void
offer_queue(struct draft *draft, const struct session *session)
{
	const struct player *bot = find_bot(session);

	draft_offer_open(draft, "1", "Play the computer", SCREEN_LEVEL);
	draft_last_offer(draft)->detail = lend("while you wait");
	if (bot)
		form_offer(draft, session, "2",
		           DRAFT_JOIN(draft, "Play ", bot->row.name, " [bot] instead, unrated"),
		           ACTION__KIND_CHALLENGE, tag_of_player(bot->row.id));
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

/* The wait for the answer to a challenge. */
#include "server/house/play/challenge.h"
#include "server/house/screens/screen.h"
#include "server/house/state/table.h"

static bool
challenge_stands(const struct session *session)
{
	return challenge_to(session) != NULL;
}

static void
describe_challenge(struct draft *draft, const struct session *session)
{
	const struct session *challenged = challenge_to(session);

	if (table_holds(challenged->player))
		draft_note(draft, TONE_PLAIN, "%s is in a game, and can answer when it is over.",
		           challenged->player->row.name);
	else
		draft_countdown(draft, TONE_PLAIN, "The challenge lapses in",
		                challenged->challenge.lapses_at - house_now(session->house));
	draft->view.address = lend("screen=here");
	draft->view.status =
		DRAFT_JOIN(draft, "Waiting for ", challenged->player->row.name, " to answer.");
}

static struct digest
digest_challenge(const struct session *session)
{
	return (struct digest){ .matter = table_holds(challenge_to(session)->player) };
}

const struct screen screen_challenge = {
	.title = "Challenge",
	.help = "If they accept, you pick the rules and who starts. Back withdraws the challenge.",
	.parent = SCREEN_HERE,
	.other_parent = SCREEN_RIVALS,
	.applies = challenge_stands,
	.describe = describe_challenge,
	.digest = digest_challenge,
};

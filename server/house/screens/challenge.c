/* The wait for the answer to a challenge. */
#include "server/house/screens/screen.h"
#include "server/house/state/player.h"

static bool
challenge_stands(const struct session *session)
{
	return session->player && session->player->challenged;
}

static void
describe_challenge(struct draft *draft, const struct session *session)
{
	const struct player *challenged = session->player->challenged;

	if (player_is_in_live_game(challenged))
		draft_note(draft, TONE_PLAIN, "%s is in a game, and can answer when it is over.",
		           challenged->row.name);
	else
		draft_countdown(draft, TONE_PLAIN, "The challenge lapses in",
		                challenged->challenge_lapses_at - house_now(session->house));
	draft->view.status = DRAFT_JOIN(draft, "Waiting for ", challenged->row.name, " to answer.");
}

static struct digest
digest_challenge(const struct session *session)
{
	return (struct digest){ .matter = player_is_in_live_game(session->player->challenged) };
}

static void
offer_challenge(struct draft *draft, const struct session *session)
{
	(void)session;
	draft_offer_back(draft)->caption = lend("Withdraw the challenge");
}

const struct screen screen_challenge = {
	.title = "Challenge",
	.help = "If they accept, you pick the rules and who starts. Back withdraws the challenge.",
	.parent = SCREEN_HERE,
	.other_parent = SCREEN_RIVALS,
	.name = "challenge",
	.applies = challenge_stands,
	.describe = describe_challenge,
	.offer = offer_challenge,
	.digest = digest_challenge,
};

/* A challenge that waits for its answer: a live one, or one to a game over days. */
#include "server/house/screens/challenge.h"

#include "server/house/screens/my_games.h"
#include "server/house/screens/rules.h"
#include "server/house/screens/screen.h"
#include "server/house/screens/slow.h"
#include "server/house/state/player.h"
#include "server/house/state/session.h"
#include "server/house/state/table.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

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

Offer *
challenge_offer_block(struct draft *draft, const struct seat_row *other, bool is_blocked)
{
	Offer *offer = draft_offer(
		draft, "r",
		DRAFT_JOIN(draft, is_blocked ? "Take challenges from " : "Refuse all from ",
	                   other->name),
		ACTION__KIND_BLOCK);
	Block *block = DRAFT_DETAILS(draft, block, Block, BLOCK__INIT);

	block->tag = tag_of_player(other->player);
	block->lifted = is_blocked;
	if (!is_blocked)
		offer->caution = lend("Refuse every challenge from this player, from now on?");
	return offer;
}

static void
describe_slow_challenge(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;
	const bool is_sender = session_side(session) == SIDE_X;
	const struct seat_row *other = &table->row.seats[is_sender ? SIDE_O : SIDE_X];

	if (other->left) {
		draft->view.status =
			DRAFT_JOIN(draft, other->name, " has declined your challenge.");
		return;
	}
	draft->view.status = is_sender ? DRAFT_JOIN(draft, "You have challenged ", other->name, ".")
	                               : DRAFT_JOIN(draft, encode_name(draft, other, true),
	                                            " challenges you to a game over days.");
	words_note_rules(draft, table)->slot = is_sender ? SLOT_OMITTED : SLOT_USUAL;
	draft_note(draft, TONE_PLAIN, "%s first. %s lapses in %s.",
	           is_sender ? "They move" : "You move",
	           is_sender ? "You need not wait: the challenge" : "The challenge",
	           words_time_left(draft, session->house, table));
}

static void
offer_slow_challenge(struct draft *draft, const struct session *session)
{
	const struct table *table = session->table;

	if (table_is_parted(table)) {
		draft_offer(draft, "e", "Close the challenge", ACTION__KIND_LEAVE)->role =
			ROLE_MAIN;
	} else if (session_side(session) == SIDE_X) {
		rules_offer_while_open(draft, session, "Withdraw", "Withdraw the challenge?");
	} else {
		draft_offer(draft, "1", "Accept", ACTION__KIND_ACCEPT_OVER_DAYS)->role = ROLE_MAIN;
		draft_offer(draft, "e", "Decline", ACTION__KIND_LEAVE)->slot = SLOT_LEAD;
		draft_last_offer(draft)->caution = lend("Decline the challenge?");
		challenge_offer_block(draft, &table->row.seats[SIDE_X], false)->slot = SLOT_MENU;
		my_games_offer_to_leave(draft, session);
		slow_offer_next(draft, session, SLOT_MENU);
	}
}

const struct screen screen_slow_challenge = {
	.title = "Challenge",
	.help = "This is a game over days, so you need never be here together. It waits under My "
		"games. Whoever accepts moves first, and it is not rated.",
	.place = OPEN_AT_TABLE,
	.describe = describe_slow_challenge,
	.offer = offer_slow_challenge,
};

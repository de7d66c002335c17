#include "server/house/play/challenge.h"

#include "server/house/play/notification.h"
#include "server/house/state/player.h"
#include "server/house/state/session.h"
#include "server/house/state/touch.h"
#include "server/house/state/undo.h"

void
challenge_make(struct house *house, struct player *challenger, struct player *challenged)
{
	challenge_withdraw(house, challenger);
	undo_save_player(house, challenger);
	undo_save_player(house, challenged);
	challenger->challenged = challenged;
	challenged->challenger = challenger;
	challenged->challenge_lapses_at = house_now(house) + LIMIT_CHALLENGE;
	player_list_set(house, challenged, PLAYERS_CHALLENGED, true);
	player_tell(challenger, NULL);
	player_tell(challenged, NULL);
	EACH_SESSION_OF(session, challenged)
		if (session->is_window)
			session->alert = "You are challenged";
	notification_add(house, challenged, NEWS_CHALLENGE, NULL);
}

void
challenge_end(struct house *house, struct player *challenged, const char *to_challenger,
              const char *to_challenged)
{
	struct player *challenger = challenged->challenger;

	undo_save_player(house, challenger);
	undo_save_player(house, challenged);
	challenger->challenged = challenged->challenger = NULL;
	player_tell(challenger, to_challenger);
	player_tell(challenged, to_challenged);
	EACH_SESSION_OF(session, challenger)
		if (session->is_window && session->open.screen == SCREEN_CHALLENGE)
			session_open(session, session->below.screen == SCREEN_RIVALS ? SCREEN_RIVALS
			                                                             : SCREEN_HERE);
}

void
challenge_withdraw(struct house *house, struct player *challenger)
{
	if (challenger->challenged)
		challenge_end(house, challenger->challenged, NULL, "The challenge is withdrawn.");
}

void
challenge_end_all(struct house *house, struct player *player)
{
	challenge_withdraw(house, player);
	if (player->challenger)
		challenge_end(house, player, "The player whom you challenged has gone.", NULL);
}

void
challenge_run(struct house *house)
{
	const int64_t now = house_now(house);
	struct player *player;

	EACH_PLAYER_IN(player, house, PLAYERS_CHALLENGED) {
		if (!player->challenger)
			continue;
		if (player_is_in_live_game(player)) /* Its time runs once it can be answered. */
			player->challenge_lapses_at = now + LIMIT_CHALLENGE;
		if (player_gone_at(player) <= now)
			challenge_end_all(house, player);
		else if (player_gone_at(player->challenger) <= now)
			challenge_withdraw(house, player->challenger);
		else if (player->challenge_lapses_at <= now)
			challenge_end(house, player,
			              "Your challenge was not answered, and has lapsed.",
			              "The challenge has lapsed.");
	}
}

int64_t
challenge_due(const struct house *house)
{
	const struct player *player;
	int64_t due = NEVER;

	EACH_PLAYER_IN(player, house, PLAYERS_CHALLENGED) {
		if (!player->challenger)
			continue;
		due = ticks_sooner(due, player->challenge_lapses_at);
		due = ticks_sooner(due, ticks_sooner(player_gone_at(player),
		                                     player_gone_at(player->challenger)));
	}
	return due;
}

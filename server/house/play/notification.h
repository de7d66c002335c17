/* Deciding whom to notify. A notification is sent only once its pass has been committed. */
#ifndef PLAY_NOTIFICATION_H
#define PLAY_NOTIFICATION_H

#include "server/house/state/state.h"

/* What has happened that a player may not have seen. */
enum news {
	NEWS_NONE,
	NEWS_SMALL, /* It is worth seeing, but not worth a notification. */
	NEWS_MOVE,
	NEWS_REMINDER,
	NEWS_RESTORE,
	NEWS_RESULT,
	NEWS_REMATCH,
	NEWS_CHALLENGE,
	NEWS_TOURNAMENT_GAME
};

/* The pass owns it. */
struct pending_notification {
	struct pending_notification *next;
	enum news news;
	struct player *player;
	struct table *table; /* It is NULL for a live challenge. */
};

/* Notifies the player, unless they have asked for none, or a window in sight shows the news. */
void notification_add(struct house *house, struct player *player, enum news news,
                      struct table *table);

/* The player has seen that challenger's challenge, or with 0 everyone's, so may hear of another. */
void notification_note_seen(struct house *house, const struct player *player, int64_t challenger);

/* Notes that the player has done something after which notifications may be offered. */
void notification_allow(struct house *house, struct player *player);

#endif

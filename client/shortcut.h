/* --solo, --join and --quick: the picks that they stand for, made before the player sees a screen.
 */
#ifndef CLIENT_SHORTCUT_H
#define CLIENT_SHORTCUT_H

#include "client/link.h"

bool shortcut_is_wanted(const struct options *options);

/* For a player who is at a table: whether the shortcut should still be followed once they leave it.
 */
bool shortcut_waits_for_home(const struct options *options, const View *view);

/* Sends the next pick, if `view` offers it. False once there is none: the view is then for showing.
 */
bool shortcut_follow(const struct options *options, const View *view, struct link *link);

#endif

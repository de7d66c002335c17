/* The picks that --solo, --board, --join and --quick stand for, made before any screen is shown. */
#ifndef NOUGHTS_SHORTCUT_H
#define NOUGHTS_SHORTCUT_H

#include "client/link/link.h"
#include "client/noughts/options.h"

bool shortcut_is_wanted(const struct options *options);

/* For a player at a table: whether the shortcut should be followed once they leave it. */
bool shortcut_waits_for_home(const struct options *options, const View *view);

/* Sends the next pick, if `view` offers it. False once there is none: show that view. */
bool shortcut_follow(const struct options *options, const View *view, struct link *link);

#endif

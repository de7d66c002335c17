/* What to pick on the screens around a game, to get to the next one. */
#ifndef BOT_STEER_H
#define BOT_STEER_H

#include "client/bot/options.h"

/* The action that the view offers for that, which lasts as long as the view; or NULL. */
Action *steer_to_kind(const View *view, Action__KindCase kind);
Action *steer_to_screen(const View *view, Screen screen);

/* From Home, or the levels, towards a table or a tournament. */
Action *steer_to_table(const View *view, const struct bot_options *options);

/* Towards the rules that were asked for. NULL if the table has them, or they cannot be had. */
Action *steer_to_rules(const View *view, const struct bot_options *options);
bool steer_has_rules(const View *view, const struct bot_options *options);

Action *steer_to_start(const View *view, Mark starter);

/* Out of a game that has been lost by a fault, with the table kept. */
Action *steer_to_forfeit(const View *view, Ending fault);

/* Away from any table or tournament. NULL once there is none. */
Action *steer_away(const View *view);

#endif

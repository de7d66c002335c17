/* Finished games as lines of text, in the words and numbers that players see. */
#ifndef VIEW_EXPORT_H
#define VIEW_EXPORT_H

#include "common/base/buffer.h"
#include "server/house/state/state.h"

/*
 * Adds up to `most` of the player's games, or with 0 everyone's, from `*cursor` on, after any
 * heading if that is 0, and moves it on: to 0 after the last. Returns how many.
 */
size_t export_games(const struct house *house, int64_t player, Format format, int64_t *cursor,
                    size_t most, struct buffer *out);

#endif

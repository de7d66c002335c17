/* Finished games as lines of text, in the words and numbers that players see. */
#ifndef VIEW_EXPORT_H
#define VIEW_EXPORT_H

#include "common/base/buffer.h"
#include "server/house/state/state.h"

/*
 * Adds up to `most` games of the player, or of the tournament, or with neither of everyone, and
 * returns how many. `*cursor` says where to go on from, and is moved on. It is 0 at the start,
 * which adds the heading, and after the last.
 */
size_t export_games(const struct house *house, int64_t player, int64_t tournament, Format format,
                    int64_t *cursor, size_t most, struct buffer *out);

#endif

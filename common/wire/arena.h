/* Unpacking messages within a budget: a few hostile bytes can ask protobuf-c for a great many. */
#ifndef WIRE_ARENA_H
#define WIRE_ARENA_H

#include <protobuf-c/protobuf-c.h>

#include "common/base/memory.h"

/* Stands in for a NUL in typed text. As a control character, it is refused rather than cut at. */
#define SUBSTITUTE '\x1a'

/* Enough for any honest message of each kind, with room to spare. */
enum { ARENA_REQUEST_BUDGET = 64 * 1024, ARENA_REPLY_BUDGET = 512 * 1024 };

struct arena;

struct arena *arena_new(size_t budget);
void arena_free(struct arena *arena);

/* Forgets all that the arena has given out. */
void arena_clear(struct arena *arena);

/* Zeroed, or NULL past the budget. */
void *arena_alloc(struct arena *arena, size_t size);

/* Clears the arena and unpacks `bytes` (untrusted) into it. NULL if malformed or over budget. */
void *arena_unpack(struct arena *arena, const ProtobufCMessageDescriptor *type,
                   const uint8_t *bytes, size_t size);

/* As arena_unpack(), and every NUL inside a string becomes SUBSTITUTE. */
void *arena_unpack_typed(struct arena *arena, const ProtobufCMessageDescriptor *type,
                         const uint8_t *bytes, size_t size);

#endif

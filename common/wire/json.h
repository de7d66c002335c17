/* Protobuf's standard JSON form, for any message made of the field types that the protocol uses. */
#ifndef WIRE_JSON_H
#define WIRE_JSON_H

#include "common/base/buffer.h"
#include "common/wire/arena.h"

enum { JSON_PROBLEM_SIZE = 256 };

/* Adds the message as one line, with no line end. Its strings must be UTF-8. */
void json_add(struct buffer *buffer, const ProtobufCMessage *message);

/* Likewise for one string, with its quotes. */
void json_add_string(struct buffer *buffer, const char *text);

/* Clears the arena and reads `text` (untrusted) into it. NULL on failure, with a `problem`. */
void *json_to_message(struct arena *arena, const ProtobufCMessageDescriptor *type, const char *text,
                      size_t size, char problem[JSON_PROBLEM_SIZE]);

#endif

/* Protobuf's standard JSON form, for any message made of the field types that the protocol uses. */
#ifndef WEB_JSON_H
#define WEB_JSON_H

#include "common/wire/arena.h"

enum { JSON_PROBLEM_SIZE = 256 };

/* One line, for the caller to free. */
char *json_from_message(const ProtobufCMessage *message);

/* Clears the arena and reads `text` (untrusted) into it. NULL on failure, with a `problem`. */
void *json_to_message(struct arena *arena, const ProtobufCMessageDescriptor *type, const char *text,
                      size_t size, char problem[JSON_PROBLEM_SIZE]);

#endif

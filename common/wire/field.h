/* Reading any message by its descriptor. The Makefile refuses a type of field that is not known
 * here. */
#ifndef WIRE_FIELD_H
#define WIRE_FIELD_H

#include <protobuf-c/protobuf-c.h>
#include <stdbool.h>

/* What a message holds in one field: `count` values, end to end. They belong to the message. */
struct field_values {
	void *first;
	size_t count, size;
};

size_t field_size(const ProtobufCFieldDescriptor *field);

/* There are none if the wire would leave the field out, as it does a default value. */
struct field_values field_values(const ProtobufCMessage *message,
                                 const ProtobufCFieldDescriptor *field);

static inline void *
field_value(struct field_values values, size_t index)
{
	return (char *)values.first + index * values.size;
}

/* For two messages of one type. Unknown fields are ignored. */
bool fields_are_equal(const ProtobufCMessage *one, const ProtobufCMessage *other);

#endif

/* A message's descriptor, worked into a form that is quick to write from. For one thread only. */
#ifndef WIRE_PLAN_H
#define WIRE_PLAN_H

#include <protobuf-c/protobuf-c.h>
#include <stdbool.h>
#include <string.h>

enum { PLAN_NAME_SIZE = 32 };

/* A piece of JSON that is ready to be copied, in whole words. */
struct plan_name {
	char text[PLAN_NAME_SIZE - 1];
	uint8_t length;
};

struct plan_field {
	/* Most fields are unset, which one look at one word of the message shows, whatever their
	 * type. */
	uint64_t blank, mask;
	uint32_t word_offset;

	enum { PLAN_SINGLE, PLAN_REPEATED, PLAN_ONEOF } shape;
	ProtobufCType type;
	uint32_t id;
	uint32_t offset, quantifier_offset, size;
	const struct plan *message;     /* of a message */
	const struct plan_name *values; /* of an enum: by number, and with no length in a gap */
	uint32_t value_count;
	const struct plan_field *cases; /* of a oneof: its fields, by id */
	struct plan_name key;           /* ,"lowerCamelCase": */
};

/* The fields in order, with one standing for the whole of each oneof. */
struct plan {
	size_t count;
	struct plan_field *fields;
};

/* Made on first use, and kept for good. */
const struct plan *plan_of(const ProtobufCMessageDescriptor *type);

/*
 * Finds what `message` holds in `*field`, which for a oneof becomes the field that is set. Returns
 * how many values there are, from `*first` on: none, where the wire would leave the field out.
 */
static inline size_t
plan_values(const struct plan_field **field, const void *message, const char **first)
{
	const struct plan_field *own = *field;
	const void *quantifier = (const char *)message + own->quantifier_offset;
	const void *value = (const char *)message + own->offset;
	uint64_t word;

	memcpy(&word, (const char *)message + own->word_offset, sizeof word);
	if (!((word ^ own->blank) & own->mask))
		return 0;
	*first = value;
	if (own->shape == PLAN_REPEATED) {
		*first = *(const char *const *)value;
		return *(const size_t *)quantifier;
	}
	if (own->shape == PLAN_ONEOF) {
		*field = &own->cases[*(const uint32_t *)quantifier];
		return 1;
	}
	return own->type != PROTOBUF_C_TYPE_STRING || **(const char *const *)value != '\0';
}

#endif

#include "common/wire/field.h"

#include <stdlib.h>
#include <string.h>

size_t
field_size(const ProtobufCFieldDescriptor *field)
{
	switch (field->type) {
	case PROTOBUF_C_TYPE_STRING:
	case PROTOBUF_C_TYPE_MESSAGE:
		return sizeof(void *);
	case PROTOBUF_C_TYPE_UINT64:
		return sizeof(uint64_t);
	case PROTOBUF_C_TYPE_UINT32:
	case PROTOBUF_C_TYPE_ENUM:
	case PROTOBUF_C_TYPE_BOOL:
		return sizeof(uint32_t);
	default:
		abort();
	}
}

static bool
is_default(const ProtobufCFieldDescriptor *field, const void *value)
{
	if (field->type == PROTOBUF_C_TYPE_STRING)
		return !**(char *const *)value;
	if (field->type == PROTOBUF_C_TYPE_MESSAGE)
		return !*(void *const *)value;
	return field->type == PROTOBUF_C_TYPE_UINT64 ? !*(const uint64_t *)value
	                                             : !*(const uint32_t *)value;
}

struct field_values
field_values(const ProtobufCMessage *message, const ProtobufCFieldDescriptor *field)
{
	const void *quantifier = (const char *)message + field->quantifier_offset;
	struct field_values values = { .first = (char *)message + field->offset,
		                       .size = field_size(field) };

	if (field->label == PROTOBUF_C_LABEL_REPEATED) {
		values.first = *(void **)values.first;
		values.count = *(const size_t *)quantifier;
	} else if (field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF) {
		values.count = *(const uint32_t *)quantifier == field->id;
	} else {
		values.count = !is_default(field, values.first);
	}
	return values;
}

static bool
values_are_equal(const ProtobufCFieldDescriptor *field, const void *one, const void *other)
{
	if (field->type == PROTOBUF_C_TYPE_STRING)
		return strcmp(*(char *const *)one, *(char *const *)other) == 0;
	if (field->type == PROTOBUF_C_TYPE_MESSAGE)
		return fields_are_equal(*(ProtobufCMessage *const *)one,
		                        *(ProtobufCMessage *const *)other);
	return memcmp(one, other, field_size(field)) == 0;
}

bool
fields_are_equal(const ProtobufCMessage *one, const ProtobufCMessage *other)
{
	for (unsigned i = 0; i < one->descriptor->n_fields; i++) {
		const ProtobufCFieldDescriptor *field = &one->descriptor->fields[i];
		const struct field_values first = field_values(one, field);
		const struct field_values second = field_values(other, field);

		if (first.count != second.count)
			return false;
		for (size_t j = 0; j < first.count; j++)
			if (!values_are_equal(field, field_value(first, j), field_value(second, j)))
				return false;
	}
	return true;
}

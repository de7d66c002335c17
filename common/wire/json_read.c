#include "common/wire/json.h"

#include <ctype.h>
#include <errno.h>
#include <jansson.h>
#include <stdbool.h>
#include <string.h>

#include "common/base/buffer.h"
#include "common/wire/field.h"

enum { NAME_SIZE = 64 };

/* "play_again" is "playAgain". */
static const char *
camel_name(const ProtobufCFieldDescriptor *field, char name[NAME_SIZE])
{
	char *end = name;

	for (const char *at = field->name; *at && end < name + NAME_SIZE - 1; at++)
		*end++ = (char)(*at == '_' && at[1] ? toupper(*++at) : *at);
	*end = '\0';
	return name;
}

struct reader {
	struct arena *arena;
	char *problem;
};

/* The first complaint is the most exact. `name` may be untrusted, so only its ASCII is shown. */
static bool
complain(struct reader *reader, const char *name, const char *fault)
{
	int length = 0;

	while (length < NAME_SIZE && isgraph((unsigned char)name[length]))
		length++;
	if (!*reader->problem)
		snprintf(reader->problem, JSON_PROBLEM_SIZE, "\"%.*s\" %s", length, name, fault);
	return false;
}

static bool
read_number(const json_t *json, uint64_t most, uint64_t *number)
{
	const char *digits = json_string_value(json);
	char *end = NULL;

	if (json_is_integer(json)) {
		*number = (uint64_t)json_integer_value(json);
		return json_integer_value(json) >= 0 && *number <= most;
	}
	if (json_is_real(json)) {
		const double real = json_real_value(json);

		*number = real >= 0 && real < (double)most ? (uint64_t)real : 0;
		return (double)*number == real;
	}
	if (!digits || !isdigit((unsigned char)*digits))
		return false;
	errno = 0;
	*number = strtoull(digits, &end, 10);
	return !errno && !*end && *number <= most;
}

static ProtobufCMessage *read_message(struct reader *reader, const ProtobufCMessageDescriptor *type,
                                      json_t *json);

static bool
read_value(struct reader *reader, const ProtobufCFieldDescriptor *field, json_t *json, void *value)
{
	const char *text = json_string_value(json);
	const bool is_enum = field->type == PROTOBUF_C_TYPE_ENUM;
	const ProtobufCEnumValue *named = NULL;
	uint64_t number = 0;

	switch (field->type) {
	case PROTOBUF_C_TYPE_MESSAGE:
		return (*(void **)value = read_message(reader, field->descriptor, json));
	case PROTOBUF_C_TYPE_STRING:
		*(char **)value = text ? arena_alloc(reader->arena, strlen(text) + 1) : NULL;
		return text && *(char **)value && memcpy(*(char **)value, text, strlen(text));
	case PROTOBUF_C_TYPE_BOOL:
		*(protobuf_c_boolean *)value = json_is_true(json);
		return json_is_boolean(json);
	case PROTOBUF_C_TYPE_UINT64:
		return read_number(json, UINT64_MAX, value);
	default:
		if (is_enum && text)
			named = protobuf_c_enum_descriptor_get_value_by_name(field->descriptor,
			                                                     text);
		if (!named && !read_number(json, is_enum ? INT32_MAX : UINT32_MAX, &number))
			return false;
		*(uint32_t *)value = named ? (uint32_t)named->value : (uint32_t)number;
		return true;
	}
}

static bool
read_field(struct reader *reader, ProtobufCMessage *message, const ProtobufCFieldDescriptor *field,
           json_t *json)
{
	void *value = (char *)message + field->offset;
	void *quantifier = (char *)message + field->quantifier_offset;

	if (field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF) {
		if (*(uint32_t *)quantifier)
			return complain(reader, field->name,
			                "cannot come with another of its kind");
		*(uint32_t *)quantifier = field->id;
	}
	if (field->label != PROTOBUF_C_LABEL_REPEATED)
		return read_value(reader, field, json, value);

	const size_t count = json_array_size(json);
	char *values = arena_alloc(reader->arena, count * field_size(field));
	bool good = values && json_is_array(json);

	*(void **)value = values;
	*(size_t *)quantifier = count;
	for (size_t i = 0; good && i < count; i++)
		good = read_value(reader, field, json_array_get(json, i),
		                  values + i * field_size(field));
	return good;
}

static const ProtobufCFieldDescriptor *
find_field(const ProtobufCMessageDescriptor *type, const char *key)
{
	char name[NAME_SIZE];

	for (const ProtobufCFieldDescriptor *field = type->fields;
	     field && field < type->fields + type->n_fields; field++)
		if (strcmp(field->name, key) == 0 || strcmp(camel_name(field, name), key) == 0)
			return field;
	return NULL;
}

static ProtobufCMessage *
read_message(struct reader *reader, const ProtobufCMessageDescriptor *type, json_t *json)
{
	ProtobufCMessage *message =
		json_is_object(json) ? arena_alloc(reader->arena, type->sizeof_message) : NULL;
	const char *key;
	json_t *value;

	if (!message)
		return NULL;
	protobuf_c_message_init(type, message);
	json_object_foreach(json, key, value) {
		const ProtobufCFieldDescriptor *field = find_field(type, key);

		if (!field ||
		    (!json_is_null(value) && !read_field(reader, message, field, value))) {
			complain(reader, key,
			         field ? "has the wrong type or value" : "is not a field there");
			return NULL;
		}
	}
	return message;
}

void *
json_to_message(struct arena *arena, const ProtobufCMessageDescriptor *type, const char *text,
                size_t size, char problem[JSON_PROBLEM_SIZE])
{
	struct reader reader = { .arena = arena, .problem = problem };
	json_error_t error;
	json_t *json = json_loadb(size ? text : "", size, JSON_REJECT_DUPLICATES, &error);

	*problem = '\0';
	arena_clear(arena);

	ProtobufCMessage *message = read_message(&reader, type, json);

	if (!json)
		snprintf(problem, JSON_PROBLEM_SIZE, "that is not valid JSON, at byte %d",
		         error.position);
	else if (!message)
		complain(&reader, type->short_name, "must be a JSON object");
	json_decref(json);
	return message;
}

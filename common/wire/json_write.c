#include <string.h>

#include "common/wire/json.h"
#include "common/wire/plan.h"

static inline void
put_byte(struct buffer *out, char byte)
{
	*buffer_room(out, 1) = (uint8_t)byte;
	out->length++;
}

static inline void
put_name(struct buffer *out, const struct plan_name *name)
{
	memcpy(buffer_room(out, sizeof *name), name, sizeof *name);
	out->length += name->length;
}

void
json_add_string(struct buffer *buffer, const char *text)
{
	static const char hex[] = "0123456789abcdef";
	uint8_t *at = buffer_room(buffer, strlen("\\u0000") * strlen(text) + strlen("\"\""));

	*at++ = '"';
	for (uint8_t byte; (byte = (uint8_t)*text); text++) {
		if (byte < ' ') {
			at = mempcpy(at, "\\u00", strlen("\\u00"));
			*at++ = (uint8_t)hex[byte / 16];
			byte = (uint8_t)hex[byte % 16];
		} else if (byte == '"' || byte == '\\') {
			*at++ = '\\';
		}
		*at++ = byte;
	}
	*at = '"';
	buffer_fill_to(buffer, at + 1);
}

static void put_message(struct buffer *out, const struct plan *plan, const void *message);

static inline void
put_enum(struct buffer *out, const struct plan_field *field, int32_t value)
{
	if ((uint32_t)value < field->value_count && field->values[value].length)
		put_name(out, &field->values[value]);
	else
		buffer_printf(out, "%d", value);
}

static inline void
put_value(struct buffer *out, const struct plan_field *field, const void *value)
{
	switch (field->type) {
	case PROTOBUF_C_TYPE_MESSAGE:
		put_message(out, field->message, *(const void *const *)value);
		break;
	case PROTOBUF_C_TYPE_STRING:
		json_add_string(out, *(const char *const *)value);
		break;
	case PROTOBUF_C_TYPE_BOOL:
		buffer_add_text(out, *(const protobuf_c_boolean *)value ? "true" : "false");
		break;
	case PROTOBUF_C_TYPE_UINT64: /* quoted, because JavaScript's numbers are too small */
		put_byte(out, '"');
		buffer_add_number(out, *(const uint64_t *)value);
		put_byte(out, '"');
		break;
	case PROTOBUF_C_TYPE_ENUM:
		put_enum(out, field, *(const int32_t *)value);
		break;
	default:
		buffer_add_number(out, *(const uint32_t *)value);
		break;
	}
}

/* Every member is written after a comma, and the first comma then becomes the opening bracket. */
static void
put_message(struct buffer *out, const struct plan *plan, const void *message)
{
	const size_t start = out->length;

	for (const struct plan_field *each = plan->fields; each < plan->fields + plan->count;
	     each++) {
		const struct plan_field *field = each;
		const char *value = NULL;
		const size_t count = plan_values(&field, message, &value);

		if (!count)
			continue;
		put_name(out, &field->key);
		for (size_t i = 0; i < count; i++, value += field->size) {
			if (field->shape == PLAN_REPEATED)
				put_byte(out, i ? ',' : '[');
			put_value(out, field, value);
		}
		if (field->shape == PLAN_REPEATED)
			put_byte(out, ']');
	}
	if (out->length == start)
		put_byte(out, ',');
	out->bytes[start] = '{';
	put_byte(out, '}');
}

void
json_add(struct buffer *buffer, const ProtobufCMessage *message)
{
	put_message(buffer, plan_of(message->descriptor), message);
}

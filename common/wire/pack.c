#include "common/wire/pack.h"

#include <string.h>

#include "common/wire/plan.h"

enum { VARINT_MORE = 0x80, VARINT_BITS = 7, LONGEST_VARINT = 10, TAG_SHIFT = 3 };

static inline uint8_t *
put_varint(uint8_t *at, uint64_t number)
{
	for (; number >= VARINT_MORE; number >>= VARINT_BITS)
		*at++ = (uint8_t)(number | VARINT_MORE);
	*at = (uint8_t)number;
	return at + 1;
}

/* Leaves room for a varint, and `more` bytes after it. */
static inline uint8_t *
put_tag(struct buffer *out, uint32_t id, ProtobufCWireType wire, size_t more)
{
	return put_varint(buffer_room(out, (size_t)2 * LONGEST_VARINT + more),
	                  id << TAG_SHIFT | wire);
}

/* What is written from `start` on had one byte left for its length, which is usually enough. */
static inline void
put_length(struct buffer *out, size_t start)
{
	const size_t length = out->length - start;
	uint8_t prefix[LONGEST_VARINT];

	if (length < VARINT_MORE) {
		out->bytes[start - 1] = (uint8_t)length;
		return;
	}

	const size_t size = (size_t)(put_varint(prefix, length) - prefix);

	buffer_extend(out, size - 1);
	memmove(out->bytes + start + size - 1, out->bytes + start, length);
	memcpy(out->bytes + start - 1, prefix, size);
}

static inline uint64_t
number_at(const struct plan_field *field, const void *value)
{
	if (field->type == PROTOBUF_C_TYPE_UINT64)
		return *(const uint64_t *)value;
	return field->type == PROTOBUF_C_TYPE_ENUM ? (uint64_t) * (const int32_t *)value
	                                           : *(const uint32_t *)value;
}

static void
put_numbers(struct buffer *out, const struct plan_field *field, const char *value, size_t count)
{
	uint8_t *at = put_tag(out, field->id, PROTOBUF_C_WIRE_TYPE_LENGTH_PREFIXED,
	                      count * LONGEST_VARINT) +
	              1;
	const size_t start = (size_t)(at - out->bytes);

	for (; count; count--, value += field->size)
		at = put_varint(at, number_at(field, value));
	buffer_fill_to(out, at);
	put_length(out, start);
}

static inline void
put_string(struct buffer *out, uint32_t id, const char *text)
{
	const size_t length = strlen(text);
	uint8_t *at =
		put_varint(put_tag(out, id, PROTOBUF_C_WIRE_TYPE_LENGTH_PREFIXED, length), length);

	buffer_fill_to(out, mempcpy(at, text, length));
}

static void
put_fields(struct buffer *out, const struct plan *plan, const void *message)
{
	for (const struct plan_field *each = plan->fields; each < plan->fields + plan->count;
	     each++) {
		const struct plan_field *field = each;
		const char *value = NULL;
		size_t count = plan_values(&field, message, &value);

		if (!count)
			continue;
		if (field->type == PROTOBUF_C_TYPE_STRING) {
			for (; count; count--, value += field->size)
				put_string(out, field->id,
				           *(const char *const *)(const void *)value);
		} else if (field->type == PROTOBUF_C_TYPE_MESSAGE) {
			for (; count; count--, value += field->size) {
				buffer_fill_to(out,
				               put_tag(out, field->id,
				                       PROTOBUF_C_WIRE_TYPE_LENGTH_PREFIXED, 0) +
				                       1);

				const size_t start = out->length;

				put_fields(out, field->message,
				           *(const void *const *)(const void *)value);
				put_length(out, start);
			}
		} else if (field->shape == PLAN_REPEATED) {
			put_numbers(out, field, value, count);
		} else {
			buffer_fill_to(out, put_varint(put_tag(out, field->id,
			                                       PROTOBUF_C_WIRE_TYPE_VARINT, 0),
			                               number_at(field, value)));
		}
	}
}

void
pack_add(struct buffer *buffer, const ProtobufCMessage *message, bool delimited)
{
	buffer_extend(buffer, delimited);

	const size_t start = buffer->length;

	put_fields(buffer, plan_of(message->descriptor), message);
	if (delimited)
		put_length(buffer, start);
}

#include "common/wire/plan.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/wire/field.h"

static const uint64_t zeros = 0;

struct known {
	struct known *next;
	const ProtobufCMessageDescriptor *type;
	struct plan plan;
};

static struct plan_name
make_name(const char *before, const char *name, const char *after)
{
	struct plan_name made = { 0 };
	const int length = snprintf(made.text, sizeof made.text, "%s\"%s\"%s", before, name, after);

	assert(length < (int)sizeof made.text);
	made.length = (uint8_t)length;
	return made;
}

/* "play_again" is "playAgain". */
static struct plan_name
make_key(const char *name)
{
	char camel[PLAN_NAME_SIZE] = "";

	for (char *end = camel; *name && end < camel + sizeof camel - 1; name++)
		*end++ = (char)(*name == '_' && name[1] ? toupper(*++name) : *name);
	return make_name(",", camel, ":");
}

static void
name_values(struct plan_field *field, const ProtobufCEnumDescriptor *type)
{
	field->value_count = (uint32_t)type->values[type->n_values - 1].value + 1;

	struct plan_name *names = must_alloc(field->value_count * sizeof *names);

	for (unsigned i = 0; i < type->n_values; i++)
		names[type->values[i].value] = make_name("", type->values[i].name, "");
	field->values = names;
}

/* The field is unset while the `size` bytes at `offset` are those at `blank`. */
static void
watch_word(struct plan_field *field, uint32_t offset, size_t size, const void *blank)
{
	field->word_offset = offset - offset % (uint32_t)sizeof field->mask;
	memcpy((char *)&field->blank + offset % sizeof field->mask, blank, size);
	memset((char *)&field->mask + offset % sizeof field->mask, UINT8_MAX, size);
}

static struct plan_field
make_field(const ProtobufCFieldDescriptor *source)
{
	struct plan_field field = {
		.shape = source->label == PROTOBUF_C_LABEL_REPEATED ? PLAN_REPEATED : PLAN_SINGLE,
		.type = source->type,
		.id = source->id,
		.offset = source->offset,
		.quantifier_offset = source->quantifier_offset,
		.size = (uint32_t)field_size(source),
		.key = make_key(source->name),
	};

	if (field.shape == PLAN_REPEATED)
		watch_word(&field, field.quantifier_offset, sizeof(size_t), &zeros);
	else if (field.type == PROTOBUF_C_TYPE_STRING)
		watch_word(&field, field.offset, field.size,
		           &(const char *){ protobuf_c_empty_string });
	else
		watch_word(&field, field.offset, field.size, &zeros);
	if (source->type == PROTOBUF_C_TYPE_MESSAGE)
		field.message = plan_of(source->descriptor);
	else if (source->type == PROTOBUF_C_TYPE_ENUM)
		name_values(&field, source->descriptor);
	return field;
}

/* A message has one oneof at most. */
static struct plan
make_plan(const ProtobufCMessageDescriptor *type)
{
	struct plan plan = { .fields = must_alloc((type->n_fields + 1) * sizeof *plan.fields) };
	struct plan_field *cases = NULL;

	for (unsigned i = 0; i < type->n_fields; i++) {
		const ProtobufCFieldDescriptor *source = &type->fields[i];

		if (!(source->flags & PROTOBUF_C_FIELD_FLAG_ONEOF)) {
			plan.fields[plan.count++] = make_field(source);
			continue;
		}
		if (!cases) {
			cases = must_alloc((type->fields[type->n_fields - 1].id + 1) *
			                   sizeof *cases);
			cases[0] =
				(struct plan_field){ .shape = PLAN_ONEOF,
				                     .offset = source->offset,
				                     .quantifier_offset = source->quantifier_offset,
				                     .cases = cases };
			watch_word(cases, source->quantifier_offset, sizeof(uint32_t), &zeros);
			plan.fields[plan.count++] = cases[0];
		}
		assert(source->quantifier_offset == cases[0].quantifier_offset);
		cases[source->id] = make_field(source);
	}
	return plan;
}

const struct plan *
plan_of(const ProtobufCMessageDescriptor *type)
{
	static struct known
		*newest; /* the envelopes, which are asked for most, are finished last */
	struct known *known = newest;

	while (known && known->type != type)
		known = known->next;
	if (!known) {
		known = must_alloc(sizeof *known);
		known->type = type;
		known->plan = make_plan(type);
		known->next = newest;
		newest = known;
	}
	return &known->plan;
}

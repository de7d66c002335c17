/* Every field of the protocol, found from its descriptors, is mapped to JSON and compared. */
#include "tests/unit/test.h"

#include "common/wire/field.h"
#include "common/wire/json.h"
#include "common/wire/pack.h"
#include "noughts.pb-c.h"

static void *
with_field(struct arena *arena, const ProtobufCMessageDescriptor *type,
           const ProtobufCFieldDescriptor *field, const char *value)
{
	const bool is_list = field->label == PROTOBUF_C_LABEL_REPEATED;
	char *text = must_format(is_list ? "{\"%s\": [%s]}" : "{\"%s\": %s}", field->name, value);
	char problem[JSON_PROBLEM_SIZE];
	void *message = json_to_message(arena, type, text, strlen(text), problem);

	if (!message)
		fail_msg("%s: %s", text, problem);
	free(text);
	return message;
}

/* One that is not the default, and that a narrower type would cut down to it. */
static const char *
sample_of(const ProtobufCFieldDescriptor *field)
{
	static const char *const samples[PROTOBUF_C_TYPE_MESSAGE + 1] = {
		[PROTOBUF_C_TYPE_UINT32] = "2147483648",
		[PROTOBUF_C_TYPE_UINT64] = "\"4294967296\"",
		[PROTOBUF_C_TYPE_BOOL] = "true",
		[PROTOBUF_C_TYPE_ENUM] = "65536",
		[PROTOBUF_C_TYPE_STRING] = "\"a\\\"\\u000aé\"",
		[PROTOBUF_C_TYPE_MESSAGE] = "{}",
	};

	if (!samples[field->type])
		fail_msg("the type of %s is not mapped", field->name);
	return must(lend(samples[field->type]));
}

static unsigned
check_fields(const ProtobufCMessageDescriptor *type)
{
	struct arena *arenas[2] = { arena_new(ARENA_REQUEST_BUDGET),
		                    arena_new(ARENA_REQUEST_BUDGET) };
	unsigned count = type->n_fields;

	for (unsigned i = 0; i < type->n_fields; i++) {
		const ProtobufCFieldDescriptor *field = &type->fields[i];
		const ProtobufCMessage *set = with_field(arenas[0], type, field, sample_of(field));
		struct buffer json = { 0 };
		struct buffer ours = { 0 };
		uint8_t packed[64];

		json_add(&json, set);
		buffer_add(&json, "", 1);
		assert_contains((char *)json.bytes, sample_of(field));
		pack_add(&ours, set, false);
		assert_int_equal(ours.length, protobuf_c_message_pack(set, packed));
		assert_memory_equal(ours.bytes, packed, ours.length);
		assert_true(
			fields_are_equal(set, arena_unpack(arenas[1], type, packed,
		                                           protobuf_c_message_pack(set, packed))));
		assert_false(fields_are_equal(set, arena_unpack(arenas[1], type, packed, 0)));
		buffer_clear(&json);
		buffer_clear(&ours);
		if (field->type == PROTOBUF_C_TYPE_MESSAGE)
			count += check_fields(field->descriptor);
	}
	arena_free(arenas[0]);
	arena_free(arenas[1]);
	return count;
}

static void
every_field_is_mapped_and_compared(void **state)
{
	(void)state;
	assert_true(check_fields(&client_message__descriptor) > 40);
	assert_true(check_fields(&server_message__descriptor) > 100);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_field_is_mapped_and_compared),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Typed names, codes and keys. */
#include "tests/fuzz/fuzz.h"

#include "common/base/secret.h"
#include "common/base/text.h"
#include "server/game/name.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char *typed = must(strndup((const char *)data, size));
	char name[NAME_SIZE];
	char again[NAME_SIZE];
	char key[KEY_LENGTH + 1];
	struct buffer shown = { 0 };

	/* Whatever is accepted or suggested passes as it stands, and is shown as it stands. */
	if (name_check(typed, name) == NAME_OK || *name) {
		assert(name_check(name, again) == NAME_OK && strcmp(name, again) == 0);
		assert(name_alike(name, name) && name_same(name, name));
		text_add(&shown, name);
		assert(shown.length == strlen(name) &&
		       memcmp(shown.bytes, name, shown.length) == 0);
	}
	if (secret_read(typed, key, KEY_LENGTH))
		assert(strspn(key, "0123456789ABCDEFGHJKMNPQRSTVWXYZ") == KEY_LENGTH);
	assert(!*typed || text_without_last(typed) < strlen(typed));
	text_add(&shown, typed);
	check_output(&shown, false);
	free(text_fold(typed));
	free(typed);
	return 0;
}

#include "common/base/secret.h"

#include <openssl/rand.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"

static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

void
secret_spell(char *secret, size_t length)
{
	for (size_t i = 0; i < length; i++)
		secret[i] = digits[(unsigned char)secret[i] % (sizeof digits - 1)];
	secret[length] = '\0';
}

static char
digit_meant(char folded)
{
	if (folded == 'o')
		return '0';
	if (folded == 'i' || folded == 'l')
		return '1';
	return (char)(folded >= 'a' && folded <= 'z' ? folded - 'a' + 'A' : folded);
}

bool
secret_read(const char *typed, char *secret, size_t length)
{
	char *folded = text_fold(typed);
	size_t count = 0;
	bool good = true;

	for (const char *at = folded; good && *at; at++) {
		if (strchr(" \t\r\n-", *at))
			continue;
		good = count < length && strchr(digits, digit_meant(*at));
		if (good)
			secret[count++] = digit_meant(*at);
	}
	free(folded);
	secret[count] = '\0';
	return good && count == length;
}

char *
secret_group(const char *key, char text[KEY_TEXT_SIZE])
{
	text[0] = '\0';
	if (*key)
		snprintf(text, KEY_TEXT_SIZE, "%.4s-%.4s-%.4s-%.4s", key, key + 4, key + 8,
		         key + 12);
	return text;
}

void
secret_new_key(char text[KEY_TEXT_SIZE])
{
	char key[KEY_LENGTH + 1];

	if (RAND_bytes((unsigned char *)key, KEY_LENGTH) != 1)
		abort();
	secret_spell(key, KEY_LENGTH);
	secret_group(key, text);
}

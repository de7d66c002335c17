#include "server/house/state/secret.h"

#include <openssl/sha.h>
#include <stdlib.h>
#include <string.h>

#include "server/game/name.h"

static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* Tags of one length are dealt out in strides of a prime, so that each comes up exactly once. */
enum { TAG_LOWEST = 1000, TAG_STRIDE = 7919 };

void
secret_make(const struct house_ports *ports, char *secret, size_t length)
{
	ports->random(ports->context, secret, length);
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
	char *folded = name_fold(typed);
	size_t count = 0;
	bool good = folded != NULL;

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

/* A key is too random to be found by trying, so a plain, fast hash protects it. */
void
secret_hash(const char *key, uint8_t hash[STORE_HASH_SIZE])
{
	SHA256((const unsigned char *)key, strlen(key), hash);
}

uint64_t
tag_of_player(int64_t id)
{
	uint64_t lowest = TAG_LOWEST;
	uint64_t place = (uint64_t)id;

	for (; place > 9 * lowest; lowest *= 10)
		place -= 9 * lowest;
	return lowest + place * TAG_STRIDE % (9 * lowest);
}

int64_t
tag_to_player(uint64_t tag)
{
	uint64_t lowest = TAG_LOWEST;

	if (tag < TAG_LOWEST || tag > UINT64_MAX / TAG_STRIDE / 10)
		return 0;
	while (tag >= lowest * 10)
		lowest *= 10;

	uint64_t distance = tag - lowest;

	while (!distance || distance % TAG_STRIDE)
		distance += 9 * lowest;
	return (int64_t)(lowest - TAG_LOWEST + distance / TAG_STRIDE);
}

#include "server/house/state/public_id.h"

#include "server/house/state/state.h"
#include <openssl/evp.h>

/* Tags of one length are dealt out in strides of a prime, so that each comes up exactly once. */
enum { TAG_LOWEST = 1000, TAG_STRIDE = 7919 };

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

/* A token is one AES block: the id, the kind, and seven zeros that a guess would not have. */
enum { BLOCK_SIZE = 16, ID_SIZE = 8 };

static void
cipher(const struct house *house, uint8_t block[BLOCK_SIZE], bool forwards)
{
	EVP_CIPHER_CTX *context = must(EVP_CIPHER_CTX_new());
	int size = 0;

	if (!EVP_CipherInit(context, EVP_aes_128_ecb(), house->counters.secret, NULL, forwards) ||
	    !EVP_CIPHER_CTX_set_padding(context, false) ||
	    !EVP_CipherUpdate(context, block, &size, block, BLOCK_SIZE))
		abort();
	EVP_CIPHER_CTX_free(context);
}

char *
token_make(const struct house *house, enum token_kind kind, int64_t id, char token[TOKEN_SIZE])
{
	uint8_t block[BLOCK_SIZE] = { [ID_SIZE] = (uint8_t)kind };

	for (size_t i = 0; i < ID_SIZE; i++)
		block[i] = (uint8_t)((uint64_t)id >> 8 * i);
	cipher(house, block, true);
	OPENSSL_buf2hexstr_ex(token, TOKEN_SIZE, NULL, block, sizeof block, '\0');
	return token;
}

int64_t
token_read(const struct house *house, enum token_kind kind, const char *token)
{
	const uint8_t ending[BLOCK_SIZE - ID_SIZE] = { (uint8_t)kind };
	uint8_t block[BLOCK_SIZE];
	uint64_t id = 0;

	if (strlen(token) != TOKEN_SIZE - 1 || token[strspn(token, "0123456789ABCDEFabcdef")])
		return 0;
	OPENSSL_hexstr2buf_ex(block, sizeof block, NULL, token, '\0');
	cipher(house, block, false);
	for (size_t i = 0; i < ID_SIZE; i++)
		id |= (uint64_t)block[i] << 8 * i;
	return memcmp(block + ID_SIZE, ending, sizeof ending) == 0 ? (int64_t)id : 0;
}

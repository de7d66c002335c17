#include "server/house/state/token.h"

#include <openssl/evp.h>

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

#include "server/push/seal.h"

#include <jansson.h>
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/kdf.h>
#include <stdlib.h>
#include <string.h>

#define CURVE "P-256"

enum { NUMBER_SIZE = 32, CIPHER_KEY_SIZE = 16, NONCE_SIZE = 12, TAG_SIZE = 16, LAST_RECORD = 2 };

/* With keys that have been checked, OpenSSL fails only when memory has run out. */
static void
must_succeed(int result)
{
	if (result <= 0)
		abort();
}

static void
replace(char *text, const char *these, const char *with)
{
	for (; (text = strpbrk(text, these)); text++)
		*text = with[strchr(these, *text) - these];
}

char *
seal_encode(const void *bytes, size_t size)
{
	char *text = must_alloc(size / 3 * 4 + 5);

	EVP_EncodeBlock((unsigned char *)text, bytes, (int)size);
	replace(text, "+/", "-_");
	text[strcspn(text, "=")] = '\0';
	return text;
}

bool
seal_decode(const char *text, uint8_t *bytes, size_t size)
{
	const size_t length = strcspn(text, "=");
	const int padding = (int)(-length % 4);

	if (length != (4 * size + 2) / 3 || strlen(text) > length + 2)
		return false;

	char *padded = must_format("%.*s%.*s", (int)length, text, padding, "==");
	uint8_t *decoded = must_alloc(size + 2);

	replace(padded, "-_", "+/");

	const bool is_whole = EVP_DecodeBlock(decoded, (unsigned char *)padded,
	                                      (int)length + padding) == (int)size + padding;

	memcpy(bytes, decoded, size);
	free(decoded);
	free(padded);
	return is_whole;
}

/* Returns NULL if the point is not on the curve. */
static EVP_PKEY *
key_of_point(const uint8_t point[SEAL_POINT_SIZE])
{
	OSSL_PARAM parts[] = {
		OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, lend(CURVE), strlen(CURVE)),
		OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, (void *)point, SEAL_POINT_SIZE),
		OSSL_PARAM_END
	};
	EVP_PKEY_CTX *context = must(EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL));
	EVP_PKEY *key = NULL;

	must_succeed(EVP_PKEY_fromdata_init(context));
	/* The loop's TLS connections would take an error that is left here for their own. */
	ERR_set_mark();
	EVP_PKEY_fromdata(context, &key, EVP_PKEY_PUBLIC_KEY, parts);
	ERR_pop_to_mark();
	EVP_PKEY_CTX_free(context);
	return key;
}

bool
seal_read_receiver(const char *p256dh, const char *auth, struct seal_receiver *receiver)
{
	if (!seal_decode(p256dh, receiver->point, SEAL_POINT_SIZE) ||
	    !seal_decode(auth, receiver->auth, SEAL_AUTH_SIZE))
		return false;

	EVP_PKEY *key = key_of_point(receiver->point);
	const bool is_on_curve = key != NULL;

	EVP_PKEY_free(key);
	return is_on_curve;
}

EVP_PKEY *
seal_new_key(void)
{
	return must(EVP_PKEY_Q_keygen(NULL, NULL, "EC", CURVE));
}

static void
find_point(const EVP_PKEY *key, uint8_t point[SEAL_POINT_SIZE])
{
	must_succeed(EVP_PKEY_get_octet_string_param(key, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, point,
	                                             SEAL_POINT_SIZE, &(size_t){ 0 }));
}

char *
seal_public_key(const EVP_PKEY *key)
{
	uint8_t point[SEAL_POINT_SIZE];

	find_point(key, point);
	return seal_encode(point, sizeof point);
}

static void
agree(EVP_PKEY *key, const uint8_t point[SEAL_POINT_SIZE], uint8_t secret[NUMBER_SIZE])
{
	EVP_PKEY *peer = must(key_of_point(point));
	EVP_PKEY_CTX *context = must(EVP_PKEY_CTX_new(key, NULL));

	must_succeed(EVP_PKEY_derive_init(context));
	must_succeed(EVP_PKEY_derive_set_peer(context, peer));
	must_succeed(EVP_PKEY_derive(context, secret, &(size_t){ NUMBER_SIZE }));
	EVP_PKEY_CTX_free(context);
	EVP_PKEY_free(peer);
}

/* HKDF, in which both of the RFC's salts have the same size. */
static void
derive(const uint8_t salt[SEAL_SALT_SIZE], const uint8_t secret[NUMBER_SIZE], const void *info,
       size_t info_size, uint8_t *out, size_t size)
{
	EVP_PKEY_CTX *context = must(EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, NULL));

	must_succeed(EVP_PKEY_derive_init(context));
	must_succeed(EVP_PKEY_CTX_set_hkdf_md(context, EVP_sha256()));
	must_succeed(EVP_PKEY_CTX_set1_hkdf_salt(context, salt, SEAL_SALT_SIZE));
	must_succeed(EVP_PKEY_CTX_set1_hkdf_key(context, secret, NUMBER_SIZE));
	must_succeed(EVP_PKEY_CTX_add1_hkdf_info(context, info, (int)info_size));
	must_succeed(EVP_PKEY_derive(context, out, &size));
	EVP_PKEY_CTX_free(context);
}

static void
add_record(const uint8_t key[CIPHER_KEY_SIZE], const uint8_t nonce[NONCE_SIZE], const char *text,
           struct buffer *out)
{
	EVP_CIPHER_CTX *context = must(EVP_CIPHER_CTX_new());
	const size_t length = strlen(text);
	uint8_t *record = buffer_extend(out, length + 1 + TAG_SIZE);
	int size = 0;

	memcpy(record, text, length + 1);
	record[length] = LAST_RECORD;
	must_succeed(EVP_EncryptInit(context, EVP_aes_128_gcm(), key, nonce));
	must_succeed(EVP_EncryptUpdate(context, record, &size, record, (int)length + 1));
	must_succeed(EVP_EncryptFinal_ex(context, record + size, &size));
	must_succeed(
		EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, TAG_SIZE, record + length + 1));
	EVP_CIPHER_CTX_free(context);
}

/* Each of the three labels includes its NUL. */
void
seal_encrypt(const struct seal_receiver *receiver, EVP_PKEY *key,
             const uint8_t salt[SEAL_SALT_SIZE], const char *text, struct buffer *out)
{
	static const char key_label[] = "Content-Encoding: aes128gcm";
	static const char nonce_label[] = "Content-Encoding: nonce";
	static const uint8_t sizes[] = { 0, 0, 0x10, 0,
		                         SEAL_POINT_SIZE }; /* of a record, 4096, and of the key */
	struct {
		char label[sizeof "WebPush: info"];
		uint8_t receiver[SEAL_POINT_SIZE], sender[SEAL_POINT_SIZE];
	} info = { .label = "WebPush: info" };
	uint8_t shared[NUMBER_SIZE];
	uint8_t secret[NUMBER_SIZE];
	uint8_t cipher_key[CIPHER_KEY_SIZE];
	uint8_t nonce[NONCE_SIZE];

	memcpy(info.receiver, receiver->point, SEAL_POINT_SIZE);
	find_point(key, info.sender);
	agree(key, receiver->point, shared);
	derive(receiver->auth, shared, &info, sizeof info, secret, sizeof secret);
	derive(salt, secret, key_label, sizeof key_label, cipher_key, sizeof cipher_key);
	derive(salt, secret, nonce_label, sizeof nonce_label, nonce, sizeof nonce);
	buffer_add(out, salt, SEAL_SALT_SIZE);
	buffer_add(out, sizes, sizeof sizes);
	buffer_add(out, info.sender, SEAL_POINT_SIZE);
	add_record(cipher_key, nonce, text, out);
}

/* A JSON Web Token has the signature's two numbers side by side, where OpenSSL gives DER. */
static char *
sign(EVP_PKEY *signer, const char *text)
{
	EVP_MD_CTX *context = must(EVP_MD_CTX_new());
	uint8_t der[3 * NUMBER_SIZE];
	uint8_t numbers[2 * NUMBER_SIZE];
	size_t size = sizeof der;

	must_succeed(EVP_DigestSignInit(context, NULL, EVP_sha256(), NULL, signer));
	must_succeed(EVP_DigestSign(context, der, &size, (const uint8_t *)text, strlen(text)));

	ECDSA_SIG *signature = must(d2i_ECDSA_SIG(NULL, &(const uint8_t *){ der }, (long)size));

	BN_bn2binpad(ECDSA_SIG_get0_r(signature), numbers, NUMBER_SIZE);
	BN_bn2binpad(ECDSA_SIG_get0_s(signature), numbers + NUMBER_SIZE, NUMBER_SIZE);
	ECDSA_SIG_free(signature);
	EVP_MD_CTX_free(context);
	return seal_encode(numbers, sizeof numbers);
}

/* Takes `object`. */
static void
add_part(struct buffer *token, json_t *object)
{
	char *text = must(json_dumps(object, JSON_COMPACT));
	char *encoded = seal_encode(text, strlen(text));

	buffer_printf(token, "%s%s", token->length ? "." : "", encoded);
	free(encoded);
	free(text);
	json_decref(object);
}

char *
seal_authorize(EVP_PKEY *signer, const char *origin, const char *contact, int64_t expires_at)
{
	struct buffer token = { 0 };

	add_part(&token, json_pack("{ss ss}", "typ", "JWT", "alg", "ES256"));
	add_part(&token, json_pack("{ss sI ss}", "aud", origin, "exp", (json_int_t)expires_at,
	                           "sub", contact));
	buffer_add(&token, "", 1);

	char *signature = sign(signer, (const char *)token.bytes);
	char *key = seal_public_key(signer);
	char *header =
		must_format("vapid t=%s.%s, k=%s", (const char *)token.bytes, signature, key);

	free(key);
	free(signature);
	buffer_clear(&token);
	return header;
}

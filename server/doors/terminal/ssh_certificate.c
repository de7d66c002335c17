/* libssh has no call for this. The layout is that of OpenSSH's PROTOCOL.certkeys. */
#include "server/doors/terminal/ssh_certificate.h"

#include <arpa/inet.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <string.h>

#include "common/base/buffer.h"

enum { FIELDS_BEFORE_THE_KEY = 2 }; /* the certificate's type, and a nonce */

static const struct kind {
	enum ssh_keytypes_e certificate, key;
	unsigned fields; /* in the key, after its type */
} kinds[] = {
	{ SSH_KEYTYPE_ED25519_CERT01, SSH_KEYTYPE_ED25519, 1 },
	{ SSH_KEYTYPE_RSA_CERT01, SSH_KEYTYPE_RSA, 2 },
	{ SSH_KEYTYPE_ECDSA_P256_CERT01, SSH_KEYTYPE_ECDSA_P256, 2 },
	{ SSH_KEYTYPE_ECDSA_P384_CERT01, SSH_KEYTYPE_ECDSA_P384, 2 },
	{ SSH_KEYTYPE_ECDSA_P521_CERT01, SSH_KEYTYPE_ECDSA_P521, 2 },
	{ SSH_KEYTYPE_SK_ED25519_CERT01, SSH_KEYTYPE_SK_ED25519, 2 },
	{ SSH_KEYTYPE_SK_ECDSA_CERT01, SSH_KEYTYPE_SK_ECDSA, 3 },
};

/* Each field is a length of four bytes, and that many more. Past the end, the result is too. */
static size_t
skip_fields(const struct buffer *blob, size_t at, unsigned count)
{
	for (uint32_t length; count; count--, at += sizeof length + ntohl(length)) {
		if (at + sizeof length > blob->length)
			return SIZE_MAX / 2;
		memcpy(&length, blob->bytes + at, sizeof length);
		if (ntohl(length) > blob->length)
			return SIZE_MAX / 2;
	}
	return at;
}

static struct buffer
export_blob(ssh_key key)
{
	struct buffer blob = { 0 };
	char *text = NULL;

	if (ssh_pki_export_pubkey_base64(key, &text) == SSH_OK)
		EVP_DecodeBlock(buffer_extend(&blob, strlen(text) / 4 * 3), (const uint8_t *)text,
		                (int)strlen(text));
	ssh_string_free_char(text);
	return blob;
}

bool
ssh_certificate_hash_key(ssh_key key, uint8_t fingerprint[FINGERPRINT_SIZE])
{
	const struct kind *kind = kinds;

	while (kind->certificate != ssh_key_type(key))
		if (++kind == kinds + COUNT_OF(kinds))
			return false;

	struct buffer blob = export_blob(key);
	struct buffer plain = { 0 };
	const char *type = ssh_key_type_to_char(kind->key);
	const size_t start = skip_fields(&blob, 0, FIELDS_BEFORE_THE_KEY);
	const size_t end = skip_fields(&blob, start, kind->fields);
	const bool is_whole = end <= blob.length;

	if (is_whole) {
		buffer_add(&plain, &(uint32_t){ htonl((uint32_t)strlen(type)) }, sizeof(uint32_t));
		buffer_add_text(&plain, type);
		buffer_add(&plain, blob.bytes + start, end - start);
		SHA256(plain.bytes, plain.length, fingerprint);
	}
	buffer_clear(&plain);
	buffer_clear(&blob);
	return is_whole;
}

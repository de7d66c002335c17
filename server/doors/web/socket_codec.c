#include "server/doors/web/socket_codec.h"

#include <openssl/evp.h>
#include <openssl/sha.h>
#include <stdio.h>
#include <string.h>

enum {
	LAST = 0x80,
	RESERVED = 0x70,
	OPCODE = 0x0f, /* in the first byte */
	MASKED = 0x80,
	LENGTH = 0x7f, /* in the second */
	LONGEST_SHORT = 125,
	TWO_BYTES_FOLLOW = 126,
	EIGHT_BYTES_FOLLOW = 127,
	USUAL_HEADER = 4,
	MASK_SIZE = 4,
	KEY_LENGTH = 24,
};

static bool
is_well_formed(const uint8_t header[2])
{
	const unsigned opcode = header[0] & OPCODE;

	if (header[0] & RESERVED || !(header[1] & MASKED))
		return false;
	if (opcode <= SOCKET_BINARY)
		return true;
	return opcode >= SOCKET_CLOSE && opcode <= SOCKET_PONG && header[0] & LAST &&
	       (header[1] & LENGTH) <= LONGEST_SHORT;
}

static size_t
length_bytes(unsigned first)
{
	return first == EIGHT_BYTES_FOLLOW ? 8 : first == TWO_BYTES_FOLLOW ? 2 : 0;
}

enum socket_status
socket_find(uint8_t *bytes, size_t size, size_t most, struct socket_frame *frame)
{
	if (size < 2)
		return SOCKET_INCOMPLETE;
	if (!is_well_formed(bytes))
		return SOCKET_MALFORMED;

	const size_t mask_at = 2 + length_bytes(bytes[1] & LENGTH);
	uint64_t length = mask_at == 2 ? bytes[1] & LENGTH : 0;

	if (size < mask_at)
		return SOCKET_INCOMPLETE;
	for (size_t i = 2; i < mask_at; i++)
		length = length << 8 | bytes[i];
	if (length > most)
		return SOCKET_TOO_LARGE;
	if (size < mask_at + MASK_SIZE + length)
		return SOCKET_INCOMPLETE;

	uint8_t *body = bytes + mask_at + MASK_SIZE;

	for (size_t i = 0; i < length; i++)
		body[i] ^= bytes[mask_at + i % MASK_SIZE];
	*frame = (struct socket_frame){ .opcode = bytes[0] & OPCODE,
		                        .is_last = bytes[0] & LAST,
		                        .body = body,
		                        .body_size = length,
		                        .size = mask_at + MASK_SIZE + length };
	return SOCKET_WHOLE;
}

size_t
socket_begin_frame(struct buffer *out)
{
	buffer_extend(out, USUAL_HEADER);
	return out->length - USUAL_HEADER;
}

void
socket_end_frame(struct buffer *out, size_t start, enum socket_opcode opcode)
{
	const size_t length = out->length - start - USUAL_HEADER;
	const unsigned first = length > UINT16_MAX      ? EIGHT_BYTES_FOLLOW
	                       : length > LONGEST_SHORT ? TWO_BYTES_FOLLOW
	                                                : (unsigned)length;
	const size_t header_size = 2 + length_bytes(first);

	buffer_room(out, header_size);

	uint8_t *header = out->bytes + start;

	if (header_size != USUAL_HEADER)
		memmove(header + header_size, header + USUAL_HEADER, length);
	buffer_fill_to(out, header + header_size + length);
	header[0] = (uint8_t)(LAST | (unsigned)opcode);
	header[1] = (uint8_t)first;
	for (size_t i = 2; i < header_size; i++)
		header[i] = (uint8_t)((uint64_t)length >> 8 * (header_size - 1 - i));
}

bool
socket_accept(const char *key, char accept[SOCKET_ACCEPT_SIZE])
{
	static const char suffix[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
	char text[KEY_LENGTH + sizeof suffix];
	uint8_t digest[SHA_DIGEST_LENGTH];

	if (strlen(key) != KEY_LENGTH)
		return false;
	snprintf(text, sizeof text, "%s%s", key, suffix);
	SHA1((const uint8_t *)text, strlen(text), digest);
	EVP_EncodeBlock((uint8_t *)accept, digest, sizeof digest);
	return true;
}

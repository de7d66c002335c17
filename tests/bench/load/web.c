/* The web door. Its JSON is only skimmed, or the driver would be slower than the server. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/wire/json.h"
#include "server/doors/web/socket_codec.h"
#include "tests/bench/load/dialect.h"

/* As a browser sends them. */
#define HEADERS                                                                                    \
	"Host: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\nReferer: http://127.0.0.1/\r\n"            \
	"User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) "      \
	"Chrome/140.0.0.0 Safari/537.36\r\n"                                                       \
	"Accept: */*\r\nAccept-Encoding: gzip, deflate, br\r\nAccept-Language: en-GB,en;q=0.9\r\n" \
	"Sec-Fetch-Dest: empty\r\nSec-Fetch-Mode: cors\r\nSec-Fetch-Site: same-origin\r\n"

enum { STREAM_ID_SIZE = 33, MASKED = 0x80, MASK_SIZE = 4, TWO_BYTES_FOLLOW = 126 };

static const char *
after(const char *json, const char *key)
{
	const char *found = json ? strstr(json, key) : NULL;

	return found ? found + strlen(key) : NULL;
}

static uint64_t
number_at(const char *digits)
{
	return digits ? strtoull(digits, NULL, 10) : 0;
}

static void
skim(struct speaker *speaker, const uint8_t *bytes, size_t size, struct sight *sight)
{
	char *json = must(strndup((const char *)bytes, size));
	const char *table = after(json, "\"table\":{");
	const char *key = after(table ? table : json, "\"identity\":{\"key\":\"");
	char screen[32] = "";

	if (!after(json, "{\"view\":") ||
	    sscanf(after(json, "\"screen\":\""), "%31[A-Z_]", screen) != 1)
		errx(EXIT_FAILURE, "unexpected reply: %.200s", json);
	sight->screen =
		(Screen)protobuf_c_enum_descriptor_get_value_by_name(&screen__descriptor, screen)
			->value;
	sight->pushed = after(json, "\"pushed\":") != NULL;
	sight->may_play_again = sight->screen == SCREEN_RESULT && after(json, "\"playAgain\":");
	sight->table_to_watch =
		sight->screen == SCREEN_TABLES ? number_at(after(json, "\"table\":\"")) : 0;
	sight->game = number_at(after(table, "\"game\":\""));
	sight->move = (uint32_t)number_at(after(table, "\"move\":"));
	for (const char *at = json; (at = after(at, "\"cell\":"));)
		sight->moves[sight->move_count++] = (uint8_t)number_at(at);
	if (key)
		snprintf(speaker->key, sizeof speaker->key, "%s", key);
	free(json);
}

/* Returns the length up to and including `end`, or 0. */
static size_t
find(const struct buffer *input, const char *end)
{
	const uint8_t *found =
		input->length ? memmem(input->bytes, input->length, end, strlen(end)) : NULL;

	return found ? (size_t)(found - input->bytes) + strlen(end) : 0;
}

static void
greet_socket(struct speaker *speaker)
{
	buffer_printf(&speaker->line.output,
	              "GET /socket HTTP/1.1\r\n" HEADERS
	              "Cookie: noughts_key=%s\r\nConnection: Upgrade\r\nUpgrade: "
	              "websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
	              "AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
	              speaker->key);
	line_flush(&speaker->line);
}

/* A client's frame is a server's, with a mask, and one of zeros changes nothing. */
static void
send_frame(struct line *line, enum socket_opcode opcode, const ClientMessage *request)
{
	struct buffer *out = &line->output;
	const size_t start = socket_begin_frame(out);

	if (request)
		json_add(out, &request->base);
	socket_end_frame(out, start, opcode);

	const size_t body = start + (out->bytes[start + 1] == TWO_BYTES_FOLLOW ? 4 : 2);

	buffer_extend(out, MASK_SIZE);
	memmove(out->bytes + body + MASK_SIZE, out->bytes + body, out->length - body - MASK_SIZE);
	memset(out->bytes + body, 0, MASK_SIZE);
	out->bytes[start + 1] |= MASKED;
	line_flush(line);
}

static bool
hear_socket(struct speaker *speaker, struct sight *sight)
{
	struct buffer *input = &speaker->line.input;

	if (input->length && input->bytes[0] == 'H')
		buffer_drop(input, find(input, "\r\n\r\n"));
	while (input->length >= 2 && input->bytes[0] == (0x80 | SOCKET_PING)) {
		buffer_drop(input, 2);
		send_frame(&speaker->line, SOCKET_PONG, NULL);
	}
	if (input->length < 4 || input->bytes[0] == 'H')
		return false;

	const size_t header = input->bytes[1] == TWO_BYTES_FOLLOW ? 4 : 2;
	const size_t size =
		header == 2 ? input->bytes[1] : (size_t)input->bytes[2] << 8 | input->bytes[3];

	if (input->length < header + size)
		return false;
	skim(speaker, input->bytes + header, size, sight);
	buffer_drop(input, header + size);
	return true;
}

static void
ask_socket(struct speaker *speaker, const ClientMessage *request)
{
	send_frame(&speaker->line, SOCKET_TEXT, request);
}

static void
greet_events(struct speaker *speaker)
{
	speaker->state = must_alloc(STREAM_ID_SIZE);
	line_open(&speaker->posts, false);
	buffer_add_text(&speaker->line.output, "GET /events HTTP/1.1\r\n" HEADERS "\r\n");
	line_flush(&speaker->line);
}

/* The replies to POSTs say what the stream does. */
static bool
hear_events(struct speaker *speaker, struct sight *sight)
{
	struct buffer *input = &speaker->line.input;

	buffer_clear(&speaker->posts.input);
	for (size_t size; (size = find(input, "\n")); buffer_drop(input, size)) {
		const size_t stem = strlen("data: ");

		if (size <= stem + strlen("{}\n") || memcmp(input->bytes, "data: ", stem) != 0)
			continue;
		if (input->bytes[stem] != '{') {
			memcpy(speaker->state, input->bytes + stem, STREAM_ID_SIZE - 1);
			continue;
		}
		skim(speaker, input->bytes + stem, size - stem, sight);
		buffer_drop(input, size);
		return true;
	}
	return false;
}

static void
ask_events(struct speaker *speaker, const ClientMessage *request)
{
	struct buffer body = { 0 };

	json_add(&body, &request->base);
	buffer_printf(&speaker->posts.output,
	              "POST /actions?stream=%s HTTP/1.1\r\n" HEADERS
	              "Content-Type: application/json\r\nContent-Length: %u\r\n\r\n%.*s",
	              (const char *)speaker->state, body.length, (int)body.length,
	              (const char *)body.bytes);
	line_flush(&speaker->posts);
	buffer_clear(&body);
}

const struct dialect dialect_socket = { "socket", false, greet_socket, hear_socket, ask_socket };
const struct dialect dialect_secure_socket = { "secure-socket", true, greet_socket, hear_socket,
	                                       ask_socket };
const struct dialect dialect_events = { "events", false, greet_events, hear_events, ask_events };

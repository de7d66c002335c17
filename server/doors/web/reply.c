#include "server/doors/web/reply.h"

#include <event2/buffer.h>

#include "common/wire/json.h"

void
reply_message(struct http_link *link, int status, const ServerMessage *message)
{
	struct buffer line = { 0 };

	json_add(&line, &message->base);
	buffer_add_text(&line, "\n");
	http_reply(link, status, REPLY_TYPE, line.bytes, line.length);
	buffer_clear(&line);
}

void
reply_refusal(struct http_link *link, int status, Cause cause, const char *reason)
{
	ServerMessage message = SERVER_MESSAGE__INIT;
	Refusal refusal = REFUSAL__INIT;

	refusal.cause = cause;
	refusal.text =
		must_format("Sorry: %s%s", reason, reason[strlen(reason) - 1] == '.' ? "" : ".");
	message.kind_case = SERVER_MESSAGE__KIND_REFUSAL;
	message.refusal = &refusal;
	reply_message(link, status, &message);
	free(refusal.text);
}

void *
reply_read_body(struct http_link *link, const ProtobufCMessageDescriptor *type)
{
	struct evbuffer *body = evhttp_request_get_input_buffer(link->request);
	char problem[JSON_PROBLEM_SIZE];
	void *message =
		json_to_message(link->doors->arena, type, (const char *)evbuffer_pullup(body, -1),
	                        evbuffer_get_length(body), problem);

	if (!message)
		reply_refusal(link, HTTP_BADREQUEST, CAUSE_MALFORMED, problem);
	return message;
}

/* Answering an HTTP request with a message of the protocol. */
#ifndef WEB_REPLY_H
#define WEB_REPLY_H

#include "server/doors/web/http.h"

#define REPLY_TYPE "application/json"

void reply_message(struct http_link *link, int status, const ServerMessage *message);

/* A Refusal that says "Sorry: " and then `reason`. */
void reply_refusal(struct http_link *link, int status, Cause cause, const char *reason);

/* The request's body as a message of that type, in the doors' arena; or NULL, having refused it. */
void *reply_read_body(struct http_link *link, const ProtobufCMessageDescriptor *type);

#endif

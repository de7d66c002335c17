/* A session over HTTP: views go down as server-sent events, and requests come up by POST. */
#ifndef DOORS_STREAM_H
#define DOORS_STREAM_H

#include "server/doors/http.h"

/* GET /events and POST /actions. */
void stream_open(struct http_link *link);
void stream_post(struct http_link *link);

/* Answers with a Refusal that says "Sorry: `reason`." */
void stream_refuse_request(struct http_link *link, int status, Cause cause, const char *reason);

/* Every few seconds: lets pages and proxies see that quiet streams are alive. */
void stream_beat(struct doors *doors);

#endif

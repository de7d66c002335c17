/* A session over HTTP: views go down as server-sent events, and requests come up by POST. */
#ifndef WEB_SSE_H
#define WEB_SSE_H

#include "server/doors/web/http.h"

/* GET /events and POST /actions. */
void sse_open(struct http_link *link);
void sse_post(struct http_link *link);

#endif

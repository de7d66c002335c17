/* The web door: the page, and the routes that browsers and curl play through. */
#ifndef WEB_WEB_H
#define WEB_WEB_H

#include "server/doors/web/http.h"

void web_handle(struct http_link *link);

#endif

/* The web door: the page, and the routes that browsers and curl play through. */
#ifndef DOORS_WEB_H
#define DOORS_WEB_H

#include "server/doors/http.h"

void web_handle(struct http_link *link);

#endif

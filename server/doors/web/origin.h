/* Which site a request came from, and which it was sent to. */
#ifndef WEB_ORIGIN_H
#define WEB_ORIGIN_H

#include "server/doors/web/http.h"

/* False, with a line in the log now and then, if a page on another site made the request. */
bool origin_is_own(const struct http_link *link);

/* Where the client found the page, for the caller to free; NULL if the settings say better. */
char *origin_page_url(const struct http_link *link);

#endif

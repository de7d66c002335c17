#include "server/doors/web/web.h"

#include <strings.h>

#include "server/doors/web/assets.h"
#include "server/doors/web/sse.h"

static const char content_policy[] =
	"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

static const char *
type_of(const char *name)
{
	static const struct {
		const char *ending, *type;
	} types[] = {
		{ ".html", "text/html; charset=utf-8" },
		{ ".css", "text/css; charset=utf-8" },
		{ ".js", "text/javascript; charset=utf-8" },
		{ ".svg", "image/svg+xml" },
		{ ".woff2", "font/woff2" },
	};
	const char *ending = strrchr(name, '.');

	for (size_t i = 0; ending && i < sizeof types / sizeof *types; i++)
		if (strcmp(ending, types[i].ending) == 0)
			return types[i].type;
	return "text/plain; charset=utf-8";
}

static void
serve_file(struct http_link *link)
{
	const char *path = http_path(link);
	const char *name = *path == '/' && path[1] ? path + 1 : "index.html";
	const char *known = http_header(link, "If-None-Match");
	const struct asset *asset = assets;

	while (asset->name && strcmp(asset->name, name) != 0)
		asset++;
	if (!asset->name) {
		http_reply_text(link, HTTP_NOTFOUND, "Sorry: there is no such page.");
		return;
	}
	http_add_header(link, "Content-Security-Policy", content_policy);
	http_add_header(link, "Referrer-Policy", "same-origin");
	http_add_header(link, "Cache-Control", "no-cache");
	http_add_header(link, "ETag", asset->etag);
	if (known && strstr(known, asset->etag))
		http_reply(link, HTTP_NOTMODIFIED, type_of(name), "", 0);
	else
		http_reply(link, HTTP_OK, type_of(name), asset->bytes, asset->size);
}

/* Programs send neither of these headers, and a page cannot forge them. */
static bool
is_from_own_page(const struct http_link *link)
{
	const char *site = http_header(link, "Sec-Fetch-Site");
	const char *origin = http_header(link, "Origin");
	const char *host = http_header(link, "Host");
	const char *public_url = link->doors->settings->public_url;

	if (site && strcmp(site, "same-origin") != 0)
		return false;
	if (!origin)
		return true;

	const char *authority = strstr(origin, "://");

	if (authority && host && strcasecmp(authority + strlen("://"), host) == 0)
		return true;
	return authority && public_url && strncasecmp(public_url, origin, strlen(origin)) == 0 &&
	       public_url[strlen(origin)] == '/';
}

void
web_handle(struct http_link *link)
{
	const enum evhttp_cmd_type method = evhttp_request_get_command(link->request);
	const bool is_events = strcmp(http_path(link), "/events") == 0;
	const bool is_actions = strcmp(http_path(link), "/actions") == 0;
	const unsigned allowed = is_actions  ? EVHTTP_REQ_POST
	                         : is_events ? EVHTTP_REQ_GET
	                                     : EVHTTP_REQ_GET | EVHTTP_REQ_HEAD;

	if (!(method & allowed)) {
		http_add_header(link, "Allow", is_actions ? "POST" : "GET");
		http_reply_text(link, HTTP_BADMETHOD, "Sorry: that method is not allowed here.");
	} else if (!is_events && !is_actions) {
		serve_file(link);
	} else if (!is_from_own_page(link)) {
		sse_refuse_request(link, HTTP_FORBIDDEN, CAUSE_MALFORMED,
		                   "requests from other sites are refused");
	} else if (is_events) {
		sse_open(link);
	} else {
		sse_post(link);
	}
}

#include "server/doors/web/web.h"

#include "server/doors/web/assets.h"
#include "server/doors/web/device.h"
#include "server/doors/web/download.h"
#include "server/doors/web/origin.h"
#include "server/doors/web/reply.h"
#include "server/doors/web/socket.h"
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

void
web_handle(struct http_link *link)
{
	static const struct route {
		const char *path;
		unsigned methods;
		http_handler *handle;
	} routes[] = {
		{ "/socket", EVHTTP_REQ_GET, socket_open },
		{ "/events", EVHTTP_REQ_GET, sse_open },
		{ "/actions", EVHTTP_REQ_POST, sse_post },
		{ "/export", EVHTTP_REQ_GET, download_open },
		{ "/device", EVHTTP_REQ_POST, device_post },
		{ NULL, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD, serve_file },
	};
	const struct route *route = routes;

	while (route->path && strcmp(route->path, http_path(link)) != 0)
		route++;
	if (!(evhttp_request_get_command(link->request) & route->methods)) {
		http_add_header(link, "Allow", route->methods == EVHTTP_REQ_POST ? "POST" : "GET");
		http_reply_text(link, HTTP_BADMETHOD, "Sorry: that method is not allowed here.");
	} else if (route->path && !origin_is_own(link)) {
		reply_refusal(link, STATUS_FORBIDDEN, CAUSE_MALFORMED,
		              "requests from other sites are refused");
	} else {
		route->handle(link);
	}
}

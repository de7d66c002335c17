#include "server/doors/web/web.h"

#include <strings.h>

#include "common/base/secret.h"
#include "server/doors/web/assets.h"
#include "server/doors/web/device.h"
#include "server/doors/web/download.h"
#include "server/doors/web/metrics.h"
#include "server/doors/web/origin.h"
#include "server/doors/web/reply.h"
#include "server/doors/web/socket.h"
#include "server/doors/web/sse.h"

static const char content_policy[] =
	"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
	"connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
	"frame-ancestors 'none'";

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
		{ ".png", "image/png" },
		{ ".json", "application/manifest+json" },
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
	const char *encodings = http_header(link, "Accept-Encoding");
	const struct asset *asset = assets;

	while (asset->name && strcmp(asset->name, name) != 0)
		asset++;
	if (!asset->name) {
		http_reply_text(link, HTTP_NOTFOUND, "Sorry: there is no such page.");
		return;
	}
	http_add_header(link, "Content-Security-Policy", content_policy);
	http_add_header(link, "Referrer-Policy", "same-origin");
	/* A name with two dots holds a hash of the file. */
	http_add_header(link, "Cache-Control",
	                strchr(name, '.') != strrchr(name, '.') ? "max-age=31536000, immutable"
	                                                        : "no-cache");
	http_add_header(link, "ETag", asset->etag);
	http_add_header(link, "Vary", "Accept-Encoding");
	if (known && strstr(known, asset->etag)) {
		http_reply(link, HTTP_NOTMODIFIED, type_of(name), "", 0);
	} else if (asset->gzipped.bytes && encodings && strstr(encodings, "gzip")) {
		http_add_header(link, "Content-Encoding", "gzip");
		http_reply(link, HTTP_OK, type_of(name), asset->gzipped.bytes, asset->gzipped.size);
	} else {
		http_reply(link, HTTP_OK, type_of(name), asset->plain.bytes, asset->plain.size);
	}
}

/* An address that is short enough to type on the machine that has the projector. */
static void
lead_to_projector(struct http_link *link)
{
	char code[CODE_LENGTH + 1];

	if (!secret_read(http_path(link) + strlen("/" PATH_OF_PROJECTOR), code, CODE_LENGTH)) {
		http_reply_text(link, HTTP_NOTFOUND,
		                "Sorry: a code is six letters and digits, as in K7M2QX.");
		return;
	}

	char *place = must_format("../?tournament=%s", code);

	http_add_header(link, "Location", place);
	free(place);
	http_reply_text(link, HTTP_MOVETEMP, "The projector is on the main page.");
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
		{ "/healthz", EVHTTP_REQ_GET | EVHTTP_REQ_HEAD, metrics_report_health },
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
	} else if (strncasecmp(http_path(link), "/" PATH_OF_PROJECTOR,
	                       strlen("/" PATH_OF_PROJECTOR)) == 0) {
		lead_to_projector(link);
	} else {
		route->handle(link);
	}
}

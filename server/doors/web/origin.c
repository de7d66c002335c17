#include "server/doors/web/origin.h"

#include <strings.h>

#include "common/base/log.h"

enum { HTTP_PORT = 80, HTTPS_PORT = 443 };

static int
port_of(const struct evhttp_uri *uri)
{
	if (evhttp_uri_get_port(uri) >= 0)
		return evhttp_uri_get_port(uri);
	return strcasecmp(evhttp_uri_get_scheme(uri), "https") == 0 ? HTTPS_PORT : HTTP_PORT;
}

static bool
is_whole(const struct evhttp_uri *uri)
{
	return uri && evhttp_uri_get_scheme(uri) && evhttp_uri_get_host(uri);
}

static bool
same_site(const char *one, const char *other)
{
	struct evhttp_uri *uris[2] = { evhttp_uri_parse(one), evhttp_uri_parse(other) };
	const bool same =
		is_whole(uris[0]) && is_whole(uris[1]) && port_of(uris[0]) == port_of(uris[1]) &&
		strcasecmp(evhttp_uri_get_scheme(uris[0]), evhttp_uri_get_scheme(uris[1])) == 0 &&
		strcasecmp(evhttp_uri_get_host(uris[0]), evhttp_uri_get_host(uris[1])) == 0;

	for (size_t i = 0; i < 2; i++)
		if (uris[i])
			evhttp_uri_free(uris[i]);
	return same;
}

/* By its own scheme, since a proxy that was not named may have ended the TLS. */
static bool
names_host(const char *origin, const char *host)
{
	const char *authority = strstr(origin, "://");

	if (!authority || !host)
		return false;
	if (strcasecmp(authority + strlen("://"), host) == 0)
		return true;

	char *site = must_format("%.*s://%s", (int)(authority - origin), origin, host);
	const bool same = same_site(origin, site);

	free(site);
	return same;
}

/* Someone followed a link to a download. The page that held the link cannot read the answer. */
static bool
is_link_to_download(const struct http_link *link)
{
	const char *destination = http_header(link, "Sec-Fetch-Dest");

	return destination && strcmp(destination, "document") == 0 &&
	       strcmp(http_path(link), "/export") == 0;
}

/* Programs send neither of these headers, and a page cannot forge them. */
bool
origin_is_own(const struct http_link *link)
{
	const char *site = http_header(link, "Sec-Fetch-Site");
	const char *origin = http_header(link, "Origin");
	const char *public_url = link->doors->settings->public_url;

	if (site && strcmp(site, "same-origin") != 0 && strcmp(site, "none") != 0 &&
	    !is_link_to_download(link))
		return false;
	if (!origin || names_host(origin, http_header(link, "Host")) ||
	    (public_url && same_site(origin, public_url)))
		return true;
	if (allowance_take(&link->doors->origin_reports, ticks_now(), MINUTE))
		log_warning(
			"refused a page at %.100s; if that is this site, give it as --public-url",
			origin);
	return false;
}

/* Links are for other machines, to which such a name would mean themselves. */
static bool
is_needlessly_local(const struct doors_settings *settings, const char *host)
{
	const size_t length = strcspn(host, ":");

	return settings->listen.count &&
	       ((length == strlen("localhost") && strncmp(host, "localhost", length) == 0) ||
	        strncmp(host, "127.0.0.1:", strlen("127.0.0.1:")) == 0);
}

char *
origin_page_url(const struct http_link *link)
{
	static const char host_characters[] = "-.:[]0123456789abcdefghijklmnopqrstuvwxyz";
	const char *host = http_header(link, "Host");

	if (link->doors->settings->public_url || !host || strlen(host) >= NETWORK_HOST_SIZE ||
	    host[strspn(host, host_characters)] || is_needlessly_local(link->doors->settings, host))
		return NULL;
	return must_format("%s://%s/", http_is_secure(link) ? "https" : "http", host);
}

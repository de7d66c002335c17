#include "server/doors/invitation.h"

#include <event2/http.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "proto/limits.h"

static void
find_host(const struct doors_settings *settings, char host[NETWORK_HOST_SIZE])
{
	const struct in6_addr *first = &settings->listen.list[0].base;

	if (settings->public_url) {
		struct evhttp_uri *uri = must(evhttp_uri_parse(settings->public_url));

		snprintf(host, NETWORK_HOST_SIZE, "%s", evhttp_uri_get_host(uri));
		evhttp_uri_free(uri);
	} else if (!settings->listen.count) {
		snprintf(host, NETWORK_HOST_SIZE, "localhost");
	} else if (strcmp(network_text(first, host), "0.0.0.0") == 0 ||
	           IN6_IS_ADDR_UNSPECIFIED(first)) {
		gethostname(host, NETWORK_HOST_SIZE);
	}
}

static char *
address_text(const char *scheme, const char *host, int port, int usual_port, const char *end)
{
	if (port == PORT_OFF)
		return NULL;
	return port == usual_port ? must_format("%s%s%s", scheme, host, end)
	                          : must_format("%s%s:%d%s", scheme, host, port, end);
}

struct invitation
invitation_make(const struct doors_settings *settings)
{
	const int *ports = settings->ports;
	struct invitation invitation = { 0 };
	char host[NETWORK_HOST_SIZE];

	find_host(settings, host);
	invitation.client_address =
		address_text("tls://", host, ports[DOOR_TLS], DEFAULT_TLS_PORT, "");
	if (!invitation.client_address)
		invitation.client_address =
			address_text("", host, ports[DOOR_PROTO], DEFAULT_PORT, "");

	invitation.page_url = settings->public_url
	                              ? must(strdup(settings->public_url))
	                              : address_text("https://", host, ports[DOOR_HTTPS], 443, "/");
	if (!invitation.page_url)
		invitation.page_url = address_text("http://", host, ports[DOOR_HTTP], 80, "/");

	const int bracket = *host == '[';

	if (ports[DOOR_TELNET] != PORT_OFF)
		invitation.telnet_address = must_format("%.*s %d", (int)strlen(host) - 2 * bracket,
		                                        host + bracket, ports[DOOR_TELNET]);
	if (ports[DOOR_SSH] != PORT_OFF)
		invitation.ssh_address =
			must_format("-p %d play@%.*s", ports[DOOR_SSH],
		                    (int)strlen(host) - 2 * bracket, host + bracket);
	return invitation;
}

void
invitation_free(struct invitation *invitation)
{
	free(invitation->client_address);
	free(invitation->telnet_address);
	free(invitation->ssh_address);
	free(invitation->page_url);
}

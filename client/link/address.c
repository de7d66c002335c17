#include "client/link/address.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "common/base/log.h"
#include "common/base/text.h"
#include "proto/limits.h"

bool
address_read(const char *given, struct address *address)
{
	static const char scheme[] = "tls://";
	char text[sizeof address->host];

	if (strlen(given) >= sizeof text || sscanf(given, " %255s", text) != 1)
		return log_failure("\"%s\" is not an address; give HOST or HOST:PORT", given);
	for (char *at = text; *at; at++)
		*at = (char)tolower((unsigned char)*at);
	if (text[strlen(text) - 1] == '/')
		text[strlen(text) - 1] = '\0';
	address->tls = strncmp(text, scheme, strlen(scheme)) == 0;

	/* An IPv6 address needs its brackets only when a port follows. */
	char *host = text + (address->tls ? strlen(scheme) : 0);
	char *bracket = *host == '[' ? strchr(host, ']') : NULL;
	char *colon = bracket                                   ? strchr(bracket, ':')
	              : strchr(host, ':') == strrchr(host, ':') ? strchr(host, ':')
	                                                        : NULL;
	const int port = colon          ? text_number(colon + 1, UINT16_MAX)
	                 : address->tls ? DEFAULT_TLS_PORT
	                                : DEFAULT_PORT;

	if (colon)
		*colon = '\0';
	if (bracket) {
		*bracket = '\0';
		host++;
	}
	if (port < 1 || !*host || strchr(host, '/'))
		return log_failure("\"%s\" is not an address; give HOST, HOST:PORT or tls://HOST",
		                   given);
	snprintf(address->host, sizeof address->host, "%s", host);
	snprintf(address->port, sizeof address->port, "%u", (uint16_t)port);
	return true;
}

/* Which push services the server may connect to. It has no I/O. */
#ifndef PUSH_HOSTS_H
#define PUSH_HOSTS_H

#include <stdbool.h>

#define HOSTS_USUAL                                                                                \
	"fcm.googleapis.com updates.push.services.mozilla.com *.push.apple.com "                   \
	"*.notify.windows.com"

enum { HOSTS_ORIGIN_SIZE = 280 };

/*
 * A list has commas or spaces between its hosts. Each may begin with "*." for any host under it,
 * and may end in a port, which is otherwise 443.
 */
bool hosts_make_sense(const char *list);

/*
 * Whether `endpoint` (untrusted) is an https URL on one of the list's hosts. If so `origin` is set
 * to its scheme, host and port.
 */
bool hosts_allow(const char *list, const char *endpoint, char origin[HOSTS_ORIGIN_SIZE]);

#endif

/* What the operator says about the doors. */
#ifndef CORE_SETTINGS_H
#define CORE_SETTINGS_H

#include "common/base/network.h"

enum door_kind {
	DOOR_PROTO,
	DOOR_TLS,
	DOOR_TELNET,
	DOOR_SSH,
	DOOR_HTTP,
	DOOR_HTTPS,
	DOOR_METRICS,
	DOOR_COUNT
};

extern const char *const door_names[DOOR_COUNT];

enum { PORT_OFF = -1, PORT_UNSET = -2 };

struct doors_settings {
	struct networks listen, metrics_listen; /* single addresses; none is loopback */
	int ports[DOOR_COUNT];                  /* 0 is any free one */
	struct networks trusted; /* exempt from the limits on each address, and on rates */
	struct networks proxies; /* believed about whom they speak for */
	const char *public_url;  /* or NULL */
	unsigned most_connections, most_per_address;
};

#endif

#include "server/doors/core/settings.h"

const char *const door_names[DOOR_COUNT] = { "proto", "tls",   "telnet", "ssh",
	                                     "http",  "https", "metrics" };

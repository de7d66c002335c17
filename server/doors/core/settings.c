#include "server/doors/core/settings.h"

const char *const door_names[DOOR_COUNT] = { "proto", "tls", "telnet", "http", "https", "metrics" };

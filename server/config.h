/* The config file, as people save it: lines of NAME = VALUE. */
#ifndef SERVER_CONFIG_H
#define SERVER_CONFIG_H

#include <stdbool.h>

/* Returns NULL; or what is wrong with the setting, for config_read() to free. */
typedef char *config_taker(void *context, const char *name, const char *value);

/* On failure logs why, and on which line. */
bool config_read(const char *path, config_taker *take, void *context);

#endif

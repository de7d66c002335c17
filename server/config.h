/* Settings as people save them: in a file of NAME = VALUE lines, or in the environment. */
#ifndef SERVER_CONFIG_H
#define SERVER_CONFIG_H

#include <stdbool.h>

/* Returns NULL; or what is wrong with the setting, for config_read() to free. */
typedef char *config_taker(void *context, const char *name, const char *value);

/* On failure logs why, and on which line. */
bool config_read(const char *path, config_taker *take, void *context);

/* Returns the variable's value for the caller to free, or NULL if it is unset or empty. */
char *config_read_variable(const char *name);

#endif

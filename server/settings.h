/* The server's settings and commands: the name of each, and the values that it takes. */
#ifndef SERVER_SETTINGS_H
#define SERVER_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>

struct options;

struct setting {
	const char *name, *argument;
	const char *(*read)(const char *text, void *value);
	size_t offset; /* of its value in the options */
	bool flag_only;
	const char *help;
};

enum { SETTING_COUNT = 31 };

extern const struct setting settings[];

/* Stores `text` in the options. Returns NULL, or what the text should have been. */
const char *setting_read(const struct setting *setting, const char *text, struct options *options);

/* Frees whatever the options hold for that setting. */
void setting_free(const struct setting *setting, struct options *options);

#endif

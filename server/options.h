/* The server's options, from flags, the environment and a config file. */
#ifndef SERVER_OPTIONS_H
#define SERVER_OPTIONS_H

#include "common/base/usage.h"
#include "server/doors/core/settings.h"

/* Owns its strings, each of which is NULL unless given. */
struct options {
	int argc;
	char **argv; /* It is borrowed, for reading the options again. */
	char *config, *db, *private_socket;
	char *tls_cert, *tls_key, *public_url, *forbidden_words;
	char *name, *message;
	char *push, *push_hosts;
	char *backup, *remove_player; /* commands for a server that is already running */
	bool sync_normal, ignores_environment;
	bool check_config, help, version;
	struct doors_settings doors;
};

/* Logs what is wrong, if anything. Call options_free() whatever the result. */
enum usage options_read(struct options *options, int argc, char **argv);
void options_free(struct options *options);

/* Logs each variable that looks like a setting and is none. It may be another program's. */
void options_warn_of_strays(const struct options *options);

#endif

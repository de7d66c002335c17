/* The server's options, from flags and from a config file. */
#ifndef SERVER_OPTIONS_H
#define SERVER_OPTIONS_H

#include "common/base/usage.h"
#include "server/doors/core/settings.h"

/* Owns its strings, each of which is NULL unless given. */
struct options {
	char *config, *db, *private_socket;
	char *tls_cert, *tls_key, *public_url, *forbidden_words;
	char *name, *message;
	char *push, *push_hosts;
	char *backup, *remove_player; /* commands for a server that is already running */
	bool sync_normal;
	bool check_config, help, version;
	struct doors_settings doors;
};

/* Logs what is wrong, if anything. Call options_free() whatever the result. */
enum usage options_read(struct options *options, int argc, char **argv);
void options_free(struct options *options);

#endif

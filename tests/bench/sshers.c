/* noughts-sshers PORT COUNT: opens that many ssh sessions on loopback, and holds them. */
#include <libssh/libssh.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum { AT_ONCE = 500, MOST_SESSIONS = 20000, PATIENCE_SECONDS = 60 };

static const char *port;
static atomic_int unopened;

/* With a key of its own and a pty, as far as its first screen. */
static bool
open_session(void)
{
	ssh_session session = must(ssh_new());
	ssh_key key = NULL;
	char screen[4096];

	ssh_options_set(session, SSH_OPTIONS_PROCESS_CONFIG, &(bool){ false });
	ssh_options_set(session, SSH_OPTIONS_HOST, "127.0.0.1");
	ssh_options_set(session, SSH_OPTIONS_PORT_STR, port);
	ssh_options_set(session, SSH_OPTIONS_TIMEOUT, &(long){ PATIENCE_SECONDS });
	if (ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) != SSH_OK ||
	    ssh_connect(session) != SSH_OK ||
	    ssh_userauth_publickey(session, "play", key) != SSH_AUTH_SUCCESS)
		return false;

	ssh_channel channel = must(ssh_channel_new(session));

	return ssh_channel_open_session(channel) == SSH_OK &&
	       ssh_channel_request_pty_size(channel, "xterm-256color", 80, 24) == SSH_OK &&
	       ssh_channel_request_shell(channel) == SSH_OK &&
	       ssh_channel_read(channel, screen, sizeof screen, 0) > 0;
}

static void *
open_sessions(void *unused)
{
	while (unopened-- > 0) {
		if (!open_session()) {
			puts("a session failed");
			_exit(EXIT_FAILURE);
		}
	}
	return unused;
}

int
main(int argc, char **argv)
{
	pthread_t threads[AT_ONCE];

	if (argc != 3)
		return EXIT_FAILURE;
	port = argv[1];
	unopened = text_number(argv[2], MOST_SESSIONS);
	setvbuf(stdout, NULL, _IOLBF, 0);
	for (size_t i = 0; i < AT_ONCE; i++)
		if (pthread_create(&threads[i], NULL, open_sessions, NULL) != 0)
			return EXIT_FAILURE;
	for (size_t i = 0; i < AT_ONCE; i++)
		pthread_join(threads[i], NULL);
	puts("seated");
	return getchar() == EOF;
}

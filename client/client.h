/* The loop that joins the terminal, the UI and the link, and that reconnects. */
#ifndef CLIENT_CLIENT_H
#define CLIENT_CLIENT_H

#include "client/options.h"

/* Plays until the player quits or the server is given up on. Returns the exit status. */
int client_run(const struct options *options);

#endif

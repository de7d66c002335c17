/* The loop that joins the terminal, the UI and the link, and that reconnects. */
#ifndef NOUGHTS_CLIENT_H
#define NOUGHTS_CLIENT_H

#include "client/noughts/options.h"

/* Plays until the player quits or the server is given up on. Returns the exit status. */
int client_run(const struct options *options);

#endif

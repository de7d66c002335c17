/* The loop that joins the doors, the house, the store, the clock and the workers. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "server/options.h"

/* Serves until it is told to stop. Returns false, having logged why, if it could not start. */
bool server_run(struct options *options);

#endif

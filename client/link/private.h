/* This user's private server, which is started when it is needed and exits when it is not. */
#ifndef LINK_PRIVATE_H
#define LINK_PRIVATE_H

#include <stddef.h>

/* Returns a connected socket; or -1, and `problem` says why. Changes the working folder. */
int private_connect(char *problem, size_t problem_size);

#endif

/* This user's private server, which is started when it is needed and exits when it is not. */
#ifndef LINK_PRIVATE_H
#define LINK_PRIVATE_H

#include <stddef.h>

/* Returns a connected socket; or -1, and `problem` says why. Changes the working folder. */
int private_connect(char *problem, size_t problem_size);

/* A socket connected to the private server that listens at `path`, or -1. */
int private_dial(const char *path);

/* The path of the noughtsd that lies beside this program, for the caller to free. */
char *private_program(void);

#endif

/* This user's files, under the XDG data folder: a key for each server, and the private server's. */
#ifndef LINK_HOME_H
#define LINK_HOME_H

#include "client/link/address.h"

enum { KEY_SIZE = 64 };

/* Creates the private folder `name` there. Returns its path, to be freed; or NULL, with errno. */
char *home_folder(const char *name);

/*
 * Where the key for this address and profile is kept, for the caller to free; NULL if none can be.
 * TLS and plain addresses never share one, so a key from TLS is never sent in the clear.
 */
char *home_key_path(const struct address *address, const char *profile);

/* "" if there is none. */
void home_load_key(const char *path, char key[KEY_SIZE]);

/* All or nothing. The key that it replaces is added to PATH.old. An empty key removes the file. */
bool home_save_key(const char *path, const char *key);

#endif

/*
 * A backup is a copy of the database that also holds the ssh host key, and is marked as a backup.
 * So a server that starts on one knows that it was restored, however it got there.
 */
#ifndef STORE_BACKUP_H
#define STORE_BACKUP_H

#include <stdatomic.h>

#include "server/store/store.h"

/* Beside the database, this is the file of the ssh host key. */
#define SSH_KEY_SUFFIX "-ssh-key"

/*
 * Copies the database at `path` to the new file `copy`, unless `cancelled` is set meanwhile, or the
 * disk would be left too full to play on. It is safe on any thread, beside a writer.
 */
bool backup_make(const char *path, const char *copy, const atomic_bool *cancelled,
                 char problem[STORE_PROBLEM_SIZE]);

/*
 * Checks that `backup` (untrusted) is a sound database of ours, and makes a synced copy to put in
 * place. It does not migrate the copy, which may be meant for an older server. Sets `ssh_key` to
 * the host key that it holds, for the caller to free, or to NULL.
 */
bool backup_make_ready(const char *backup, const char *copy, char **ssh_key,
                       char problem[STORE_PROBLEM_SIZE]);

/*
 * If the store is a backup, makes it a live database again: its ssh host key is written beside
 * `path` unless there is one, and slow games get full clocks. Sets `was_backup`.
 */
bool backup_take_up(struct store *store, const char *path, bool *was_backup,
                    char problem[STORE_PROBLEM_SIZE]);

#endif

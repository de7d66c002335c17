/* Room on a disk, and small files. */
#ifndef BASE_DISK_H
#define BASE_DISK_H

#include <stdbool.h>
#include <stdint.h>

/* Whether the disk that holds `path` could take `size` more bytes, and a server still play on it.
 */
bool disk_has_room(const char *path, int64_t size);

/* Returns the file's text up to any NUL, for the caller to free; or NULL, with an errno. */
char *disk_read_text(const char *path);

/*
 * The file is its owner's alone, and gets its name only once it is whole and synced. `place` is
 * rename(); or link(), which leaves a file that is there already. On failure it sets errno.
 */
bool disk_write_text(const char *path, const char *text,
                     int (*place)(const char *from, const char *to));

#endif

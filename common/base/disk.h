/* Room on a disk. */
#ifndef BASE_DISK_H
#define BASE_DISK_H

#include <stdbool.h>
#include <stdint.h>

/* Whether the disk that holds `path` could take `size` more bytes, and a server still play on it.
 */
bool disk_has_room(const char *path, int64_t size);

#endif

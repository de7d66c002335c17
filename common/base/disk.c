#include "common/base/disk.h"

#include <sys/statvfs.h>

enum { SPARE = 16 * 1024 * 1024 }; /* the write-ahead log grows for as long as a backup reads */

bool
disk_has_room(const char *path, int64_t size)
{
	struct statvfs disk;

	return statvfs(path, &disk) != 0 || disk.f_bavail * disk.f_frsize >= (uint64_t)size + SPARE;
}

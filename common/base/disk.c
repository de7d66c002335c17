#include "common/base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "common/base/memory.h"

enum { SPARE = 16 * 1024 * 1024 }; /* the write-ahead log grows for as long as a backup reads */

bool
disk_has_room(const char *path, int64_t size)
{
	struct statvfs disk;

	return statvfs(path, &disk) != 0 || disk.f_bavail * disk.f_frsize >= (uint64_t)size + SPARE;
}

char *
disk_read_text(const char *path)
{
	FILE *file = fopen(path, "re");
	char *text = NULL;

	if (!file)
		return NULL;
	if (getdelim(&text, &(size_t){ 0 }, '\0', file) < 0) {
		free(text);
		text = ferror(file) ? NULL : must_alloc(1);
	}
	fclose(file);
	return text;
}

bool
disk_write_text(const char *path, const char *text, int (*place)(const char *from, const char *to))
{
	char *draft = must_format("%s.XXXXXX", path);
	const int file = mkostemp(draft, O_CLOEXEC);
	const bool is_written = file >= 0 && dprintf(file, "%s", text) >= 0 && fsync(file) == 0 &&
	                        place(draft, path) == 0;
	const int error = errno;

	if (file >= 0)
		close(file);
	unlink(draft);
	free(draft);
	errno = error;
	return is_written;
}

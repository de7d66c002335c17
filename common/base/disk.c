#include "common/base/disk.h"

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
disk_write_text(const char *path, const char *text)
{
	char *draft = must_format("%s.new", path);
	FILE *file = fopen(draft, "we");
	const bool is_written = file && fputs(text, file) >= 0 && fflush(file) == 0 &&
	                        fsync(fileno(file)) == 0 && rename(draft, path) == 0;

	if (file)
		fclose(file);
	free(draft);
	return is_written;
}

#include "client/bot/record_file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/wire/names.h"

static void
fail(const struct record_file *file)
{
	console_fail(file->console, "cannot write %s: %s", file->path, strerror(errno));
}

/* It is flushed, so that whatever ends the run, the games so far are there. */
static void
write_out(struct record_file *file)
{
	if (file->has_old_text || !file->unwritten.length)
		return;
	if (!fwrite(file->unwritten.bytes, file->unwritten.length, 1, file->file) ||
	    fflush(file->file))
		fail(file);
	buffer_clear(&file->unwritten);
}

void
record_file_open(struct record_file *file, struct console *console, const char *path)
{
	struct stat status;

	*file = (struct record_file){ .console = console, .path = path, .file = fopen(path, "ae") };
	if (!file->file || fstat(fileno(file->file), &status) != 0) {
		fail(file);
		return;
	}
	file->has_old_text = S_ISREG(status.st_mode) && status.st_size > 0;
	if (names_format_of_file(path) == FORMAT_CSV)
		record_add_heading(&file->unwritten);
	write_out(file);
}

void
record_file_add(struct record_file *file, const struct record *record, bool shows_play)
{
	if (!file->file)
		return;
	record_add(&file->unwritten, names_format_of_file(file->path), record);
	if (file->has_old_text && shows_play && ftruncate(fileno(file->file), 0) != 0)
		fail(file);
	else if (shows_play)
		file->has_old_text = false;
	write_out(file);
}

void
record_file_close(struct record_file *file)
{
	if (file->has_old_text)
		console_say(file->console, "%s is left as it was, since no game was really played.",
		            file->path);
	if (file->file && fclose(file->file))
		fail(file);
	buffer_clear(&file->unwritten);
}

/* The file of --record. One that holds something is replaced only once the programs are seen to
 * play. */
#ifndef BOT_RECORD_FILE_H
#define BOT_RECORD_FILE_H

#include "client/bot/console.h"
#include "common/wire/record.h"

/* All zeros while there is none, and then adding and closing do nothing. */
struct record_file {
	struct console *console;
	const char *path;
	FILE *file;
	bool has_old_text;
	struct buffer unwritten;
};

/* Borrows `path`. Any failure, of these three, fails the run. */
void record_file_open(struct record_file *file, struct console *console, const char *path);

/* `shows_play` if every program in the game made a legal move. */
void record_file_add(struct record_file *file, const struct record *record, bool shows_play);
void record_file_close(struct record_file *file);

#endif

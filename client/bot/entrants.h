/* The programs that a run plays with, and their names. Each of these logs what is wrong. */
#ifndef BOT_ENTRANTS_H
#define BOT_ENTRANTS_H

#include <stdbool.h>
#include <stddef.h>

enum { ENTRANTS_MOST = 100, ENTRANT_NAME_SIZE = 160 };

/* It borrows from argv. */
struct entrant {
	char name[ENTRANT_NAME_SIZE]; /* It is safe to show. */
	char *const *command;         /* for execvp(); or NULL, if the shell runs `script` */
	const char *script;
	const char *file; /* what the script is given as its last word, or NULL */
};

struct entrants {
	unsigned count;
	struct entrant list[ENTRANTS_MOST];
};

/* `entrant` needs no name. */
bool entrants_add(struct entrants *entrants, const char *name, struct entrant entrant);

/* Adds "NAME=COMMAND". */
bool entrants_add_named(struct entrants *entrants, const char *text);

/*
 * Adds each of `files`, which ends in NULL, under the part of its path that is its own. With no
 * `script`, each file is a program.
 */
bool entrants_add_files(struct entrants *entrants, char *const *files, const char *script);

/* Whether that is an entrant's file, or is named by a word of one's command. It logs nothing. */
bool entrants_use_file(const struct entrants *entrants, const char *path);

#endif

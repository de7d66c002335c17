/* An operator's list of words that names may not contain, however they are disguised. */
#ifndef GAME_FORBIDDEN_H
#define GAME_FORBIDDEN_H

#include <stdbool.h>

/*
 * Reads one word to a line, with "=" before a word that is refused only when it stands alone, and
 * "#" before a comment. Returns the list, for the caller to free; NULL if `lines` is not UTF-8.
 */
char *forbidden_read(const char *lines);

/* The list of words that would let a player pass for whoever runs the server. */
extern const char forbidden_reserved[];

/* `name` is a good one. */
bool forbidden_finds(const char *list, const char *name);

#endif

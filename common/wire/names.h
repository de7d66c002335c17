/* The words for boards, levels, rules and formats, as flags, screens and exports all have them. */
#ifndef WIRE_NAMES_H
#define WIRE_NAMES_H

#include "noughts.pb-c.h"

/* Each list ends in NULL. The first board is the usual one, and the others go by their enums. */
extern const char *const names_of_boards[];
extern const char *const names_of_levels[];
extern const char *const names_of_full_boards[];

/* Finds `text` (untrusted) in one of those, in any case, and with "-" or "_" for a space; or -1. */
int names_find(const char *const *names, const char *text);

/* Returns "" for a number that is not in the list. */
const char *names_get(const char *const *names, unsigned number);

/* The Format that "csv", "json" or "jsonl" stands for, in any case; or -1. */
int names_find_format(const char *text);

/* The same by the ending of a file's name. Any other ending is CSV. */
Format names_format_of_file(const char *path);

#endif

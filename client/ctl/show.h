/* Printing the server's JSON lines, for people or for scripts. Each takes an array of objects. */
#ifndef CTL_SHOW_H
#define CTL_SHOW_H

#include <jansson.h>

/* Rows under a heading; or `if_none`. */
void show_table(const json_t *rows, const char *if_none);

/* One object's members, one to a line. */
void show_facts(json_t *facts);

/* "Banned Alice #4821 for good." */
void show_deed(const json_t *deed);

void show_json(const json_t *json);

#endif

/* The schema, as the steps that lead to it from an empty database. */
#ifndef STORE_SCHEMA_H
#define STORE_SCHEMA_H

enum { SCHEMA_APPLICATION_ID = 0x4e6f5873, SCHEMA_VERSION = 3, SCHEMA_MOST_SCRIPTS = 5 };

/* Step N takes a database from version N to N + 1. A released step never changes. It is in several
 * scripts, or NULLs, since C limits the length of a string. */
extern const char *const schema_steps[SCHEMA_VERSION][SCHEMA_MOST_SCRIPTS];

#endif

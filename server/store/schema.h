/* The schema, as the steps that lead to it from an empty database. */
#ifndef STORE_SCHEMA_H
#define STORE_SCHEMA_H

enum { SCHEMA_APPLICATION_ID = 0x4e6f5873, SCHEMA_VERSION = 2 };

/* Step N takes a database from version N to N + 1. A released step never changes. */
extern const char *const schema_steps[SCHEMA_VERSION];

#endif

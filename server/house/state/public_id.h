/* Tags: the public numbers of players. */
#ifndef STATE_PUBLIC_ID_H
#define STATE_PUBLIC_ID_H

#include <stdint.h>

/* No two players share a tag. The first 9,000 have four digits, the next 90,000 five, and so on. */
uint64_t tag_of_player(int64_t id);

/* 0 if no id has that tag. */
int64_t tag_to_player(uint64_t tag);

#endif

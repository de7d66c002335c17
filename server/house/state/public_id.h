/* Ids as people see them: the tags of players, and the tokens of games and tables. */
#ifndef STATE_PUBLIC_ID_H
#define STATE_PUBLIC_ID_H

#include <stdint.h>

struct house;

/* No two players share a tag. The first 9,000 have four digits, the next 90,000 five, and so on. */
uint64_t tag_of_player(int64_t id);

/* Returns 0 if no id has that tag. */
int64_t tag_to_player(uint64_t tag);

/* A token stands for an id in a route, and cannot be guessed. */
enum token_kind { TOKEN_GAME, TOKEN_TABLE };
enum { TOKEN_SIZE = 33 };

/* Returns `token`. */
char *token_make(const struct house *house, enum token_kind kind, int64_t id,
                 char token[TOKEN_SIZE]);

/* Returns 0 unless `token` (untrusted) was made by this house, for that kind. */
int64_t token_read(const struct house *house, enum token_kind kind, const char *token);

#endif

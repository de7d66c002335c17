/* The ids of games and tables as their addresses show them: in a form that cannot be guessed. */
#ifndef STATE_TOKEN_H
#define STATE_TOKEN_H

#include "server/house/state/state.h"

enum token_kind { TOKEN_GAME, TOKEN_TABLE };
enum { TOKEN_SIZE = 33 };

/* Returns `token`. */
char *token_make(const struct house *house, enum token_kind kind, int64_t id,
                 char token[TOKEN_SIZE]);

/* 0 unless `token` (untrusted) was made here, for that kind. */
int64_t token_read(const struct house *house, enum token_kind kind, const char *token);

#endif

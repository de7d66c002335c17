/* The file that --log keeps for one game. Each of these does nothing with a NULL log. */
#ifndef BOT_GAME_LOG_H
#define BOT_GAME_LOG_H

#include "client/bot/console.h"
#include "client/bot/program.h"
#include "client/bot/question.h"

enum { GAME_LOG_MOST_ERRORS = 1 << 20 }; /* bytes of standard error, for each program */

struct game_log;

/* Makes the folder, unless it is there. On failure it fails the run. */
bool game_log_prepare(struct console *console, const char *folder);

/* Borrows all three pointers until it is closed. On failure it fails the run, and returns NULL. */
struct game_log *game_log_open(struct console *console, const char *folder, int number,
                               const struct diagram *diagram, const struct record *game);

/* Writes each of the game's moves that it has not yet, with the board. */
void game_log_moves(struct game_log *log);
void game_log_errors(struct game_log *log, Mark mark, const char *text);
void game_log_reply(struct game_log *log, const struct question *question, struct reply reply);

/* Tells the user where it is. */
void game_log_point_to(const struct game_log *log);

/* Ends it with the game's result, if there is one. `cause` is that of a fault, or NULL. */
void game_log_close(struct game_log *log, const char *cause);

#endif

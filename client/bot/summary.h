/* What is printed at the end of a run. */
#ifndef BOT_SUMMARY_H
#define BOT_SUMMARY_H

#include "client/bot/match.h"

/* Except in a league, the last line is the program's score, in a form that scripts read. */
void summary_print(struct match *match);

#endif

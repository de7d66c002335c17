/* What a UI's owner may choose. */
#ifndef CORE_OPTIONS_H
#define CORE_OPTIONS_H

#include <stdbool.h>

struct ui_options {
	bool scripted; /* no one is typing: lines are echoed, and wait out a lost connection */
	bool colour, ascii, bell;
	bool brief; /* line mode gives the moves on one line */
	bool words; /* line mode draws no board, and says only what has changed */
};

#endif

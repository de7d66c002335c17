/* What a game does to an entrant's score. */
#ifndef PLAY_TOURNAMENT_POINTS_H
#define PLAY_TOURNAMENT_POINTS_H

#include "server/house/state/tournament.h"

enum gain { GAIN_WIN, GAIN_DRAW, GAIN_LOSS, GAIN_MISS };

/* Adds one game against `opponent`, and returns the halves that it earns. */
unsigned points_add(struct house *house, struct tournament *tournament, unsigned entrant,
                    unsigned opponent, enum gain gain);

/* Notes that an entrant who has been given something without a move was there for it, if so. */
void points_note_waiting(struct house *house, struct tournament *tournament, unsigned entrant);

/* Whether that arena entrant's last game was a draw that earned nothing. */
bool points_were_withheld(const struct tournament *tournament, const struct entrant_row *entrant);

#endif

/* Bringing back what the store holds. */
#ifndef HOUSE_LOAD_H
#define HOUSE_LOAD_H

#include "server/house/state/state.h"

/* Seats everyone as they were left. False if that cannot be read, or makes no sense. */
bool load_house(struct house *house);

#endif

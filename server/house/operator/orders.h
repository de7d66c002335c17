/* The operator's commands. */
#ifndef OPERATOR_ORDERS_H
#define OPERATOR_ORDERS_H

#include "server/house/state/state.h"

void orders_obey(struct house *house, const struct order *order, struct report *report);

#endif

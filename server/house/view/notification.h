/* The words of notifications. */
#ifndef VIEW_NOTIFICATION_H
#define VIEW_NOTIFICATION_H

#include "server/house/state/state.h"

/* Sends the pass's notifications if it stands, and frees them either way. It uses the house's
 * draft. */
void notification_send_all(struct house *house, bool pass_stands);

#endif

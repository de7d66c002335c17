/* What the UI asks of the server. */
#ifndef CORE_REQUEST_H
#define CORE_REQUEST_H

#include "common/ui/core/state.h"

/* Each builds a request in the scratch, and awaits its reply. `answer` may be NULL. */
const ClientMessage *ui_request_offer(struct ui *ui, const Offer *offer, const char *answer);
const ClientMessage *ui_request_cause(struct ui *ui, const char *unmatched);
const ClientMessage *ui_request_help(struct ui *ui);

#endif

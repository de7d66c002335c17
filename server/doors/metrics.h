/* /metrics, for Prometheus, and /healthz. */
#ifndef DOORS_METRICS_H
#define DOORS_METRICS_H

#include "server/doors/http.h"

void metrics_handle(struct http_link *link);

#endif

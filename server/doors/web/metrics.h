/* /metrics, for Prometheus, and /healthz. */
#ifndef WEB_METRICS_H
#define WEB_METRICS_H

#include "server/doors/web/http.h"

void metrics_handle(struct http_link *link);

/* Answers /healthz, which the page's port has too. */
void metrics_report_health(struct http_link *link);

#endif

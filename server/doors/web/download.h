/* A player's games as a file, which is fetched from the house only as fast as it is read. */
#ifndef WEB_DOWNLOAD_H
#define WEB_DOWNLOAD_H

#include "server/doors/web/http.h"

/* GET /export. */
void download_open(struct http_link *link);

#endif

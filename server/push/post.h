/* One attempt to post a letter, as a transfer of libcurl's. */
#ifndef PUSH_POST_H
#define PUSH_POST_H

#include <curl/curl.h>

#include "server/push/seal.h"

/* All zeros is none. */
struct post {
	CURL *transfer;
	struct curl_slist *headers;
};

/* What a post says. It is all borrowed, and only during post_begin(). */
struct post_content {
	const char *endpoint, *authorization, *topic, *text;
	struct seal_receiver receiver;
	int64_t lifetime; /* in ms */
};

/* Encrypts the text and adds the transfer to `transfers`, with `owner` as its private pointer. */
struct post post_begin(CURLM *transfers, const struct post_content *content, void *owner);
void post_end(CURLM *transfers, struct post *post);

#endif

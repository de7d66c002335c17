#include "server/push/post.h"

#include <inttypes.h>
#include <openssl/rand.h>
#include <stdlib.h>

#include "proto/limits.h"

enum { PATIENCE = 20 * SECOND, LONGEST_LIFETIME = 7 * DAY };

/* NOLINTBEGIN(readability-non-const-parameter): libcurl gives it this type */
static size_t
ignore_body(char *bytes, size_t size, size_t count, void *context)
{
	(void)bytes;
	(void)context;
	return size * count;
}
/* NOLINTEND(readability-non-const-parameter) */

static void
add_header(struct post *post, const char *name, const char *value)
{
	char *header = must_format("%s: %s", name, value);

	post->headers = must(curl_slist_append(post->headers, header));
	free(header);
}

static void
set_headers(struct post *post, const struct post_content *content)
{
	char *seconds =
		must_format("%" PRId64, (content->lifetime < LONGEST_LIFETIME ? content->lifetime
	                                                                      : LONGEST_LIFETIME) /
	                                        SECOND);

	add_header(post, "Authorization", content->authorization);
	add_header(post, "Content-Encoding", "aes128gcm");
	add_header(post, "Content-Type", "application/octet-stream");
	add_header(post, "TTL", seconds);
	add_header(post, "Topic", content->topic);
	add_header(post, "Urgency", content->lifetime <= LIMIT_REMINDER ? "high" : "normal");
	curl_easy_setopt(post->transfer, CURLOPT_HTTPHEADER, post->headers);
	free(seconds);
}

static void
set_body(CURL *transfer, const struct post_content *content)
{
	EVP_PKEY *key = seal_new_key();
	uint8_t salt[SEAL_SALT_SIZE];
	struct buffer body = { 0 };

	if (RAND_bytes(salt, sizeof salt) != 1)
		abort();
	seal_encrypt(&content->receiver, key, salt, content->text, &body);
	curl_easy_setopt(transfer, CURLOPT_POSTFIELDSIZE, (long)body.length);
	curl_easy_setopt(transfer, CURLOPT_COPYPOSTFIELDS, body.bytes);
	buffer_clear(&body);
	EVP_PKEY_free(key);
}

/* libcurl follows no redirect unless it is told to. */
struct post
post_begin(CURLM *transfers, const struct post_content *content, void *owner)
{
	struct post post = { .transfer = must(curl_easy_init()) };
	const char *authorities = getenv("SSL_CERT_FILE");

	curl_easy_setopt(post.transfer, CURLOPT_URL, content->endpoint);
	curl_easy_setopt(post.transfer, CURLOPT_PROXY, "");
	curl_easy_setopt(post.transfer, CURLOPT_NOSIGNAL, 1L);
	curl_easy_setopt(post.transfer, CURLOPT_TIMEOUT_MS, (long)PATIENCE);
	curl_easy_setopt(post.transfer, CURLOPT_WRITEFUNCTION, ignore_body);
	curl_easy_setopt(post.transfer, CURLOPT_PRIVATE, owner);
	/* With a folder of authorities as well, libcurl would read them again for each connection.
	 */
	curl_easy_setopt(post.transfer, CURLOPT_CAPATH, NULL);
	if (authorities)
		curl_easy_setopt(post.transfer, CURLOPT_CAINFO, authorities);
	set_headers(&post, content);
	set_body(post.transfer, content);
	curl_multi_add_handle(transfers, post.transfer);
	return post;
}

void
post_end(CURLM *transfers, struct post *post)
{
	curl_multi_remove_handle(transfers, post->transfer);
	curl_easy_cleanup(post->transfer);
	curl_slist_free_all(post->headers);
	*post = (struct post){ 0 };
}

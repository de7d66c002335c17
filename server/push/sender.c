#include "server/push/sender.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/resource.h>
#include <unistd.h>
#include <uthash.h>

#include "common/base/log.h"
#include "common/base/ticks.h"
#include "proto/limits.h"
#include "server/push/post.h"

enum {
	MOST_WAITING = 50000,
	MOST_POSTS = 64,
	MOST_POSTS_TO_A_SERVICE = 8, /* so that one that is dead leaves room for the others */
	MOST_ATTEMPTS = 6,
	FIRST_PAUSE = SECOND, /* Each is four times the last, unless the service asks for more. */
	SCAN_GAP = SECOND / 4,
	TOKEN_RENEWAL = 6 * HOUR, /* Each is good for twice as long. */
	LOWEST_PRIORITY = 19,
};

enum { STATUS_OK = 2, STATUS_FAULT = 5, NOT_FOUND = 404, GONE = 410, TOO_MANY_REQUESTS = 429 };

TAILQ_HEAD(queue, delivery);

/* A letter, and how far it has got. */
struct delivery {
	struct delivery *next_handed;
	char *endpoint, *text, *origin, *p256dh, *auth;
	char topic[SENDER_TOPIC_SIZE];
	int64_t expires_at, due; /* in ticks */
	unsigned attempts;
	struct service *service;
	struct post post;
	struct queue *queue; /* the one that it is in */
	TAILQ_ENTRY(delivery) among;
	UT_hash_handle hh;
};

struct service {
	char *origin, *authorization;
	int64_t authorized_at;
	unsigned deliveries, posts;
	bool is_failing;
	struct queue ready;
	UT_hash_handle hh;
};

/* One thread adds to it, and the other takes all that it holds. */
typedef _Atomic(struct delivery *) handover;

struct sender {
	EVP_PKEY *signer;
	const char *contact;
	pthread_t thread;
	CURLM *transfers;
	handover added, gone;
	atomic_uint waiting;
	atomic_bool is_closing;

	/* The rest is the thread's own. */
	struct service *services;
	struct delivery *by_topic;
	struct queue posted, pausing;
	unsigned posts;
	int64_t scan_due;
};

static void
hand_over(handover *stack, struct delivery *delivery)
{
	delivery->next_handed = *stack;
	while (!atomic_compare_exchange_weak(stack, &delivery->next_handed, delivery))
		continue;
}

/* Returns the oldest, which leads to the rest. */
static struct delivery *
take_over(handover *stack)
{
	struct delivery *oldest = NULL;

	for (struct delivery *each = atomic_exchange(stack, NULL), *next; each; each = next) {
		next = each->next_handed;
		each->next_handed = oldest;
		oldest = each;
	}
	return oldest;
}

static void
delivery_free(struct sender *sender, struct delivery *delivery)
{
	free(delivery->endpoint);
	free(delivery->text);
	free(delivery->origin);
	free(delivery->p256dh);
	free(delivery->auth);
	free(delivery);
	sender->waiting--;
}

/* With NULL, it is left in no queue. */
static void
move_to(struct delivery *delivery, struct queue *queue)
{
	if (delivery->queue)
		TAILQ_REMOVE(delivery->queue, delivery, among);
	if ((delivery->queue = queue))
		TAILQ_INSERT_TAIL(queue, delivery, among);
}

static void
end_post(struct sender *sender, struct delivery *delivery)
{
	if (!delivery->post.transfer)
		return;
	post_end(sender->transfers, &delivery->post);
	delivery->service->posts--;
	sender->posts--;
}

/* The thread has done with it. */
static void
finish(struct sender *sender, struct delivery *delivery, bool is_gone)
{
	end_post(sender, delivery);
	move_to(delivery, NULL);
	delivery->service->deliveries--;
	HASH_DEL(sender->by_topic, delivery); /* NOLINT(*.NullDereference): misreads uthash */
	if (is_gone)
		hand_over(&sender->gone, delivery);
	else
		delivery_free(sender, delivery);
}

static struct service *
find_service(struct sender *sender, const char *origin)
{
	struct service *service = NULL;

	HASH_FIND_STR(sender->services, origin, service);
	if (service)
		return service;
	service = must_alloc(sizeof *service);
	service->origin = must(strdup(origin));
	TAILQ_INIT(&service->ready);
	HASH_ADD_KEYPTR(hh, sender->services, service->origin, strlen(origin), service);
	return service;
}

static void
forget_service(struct sender *sender, struct service *service)
{
	HASH_DEL(sender->services, service); /* NOLINT(*.Malloc): misreads uthash */
	free(service->origin);
	free(service->authorization);
	free(service);
}

/* An older letter that arrived later would take the place of this one on the device. */
static void
accept_delivery(struct sender *sender, struct delivery *delivery)
{
	struct delivery *older = NULL;

	HASH_FIND_STR(sender->by_topic, delivery->topic, older);
	if (older)
		finish(sender, older, false);
	HASH_ADD_STR(sender->by_topic, topic, delivery);
	delivery->service = find_service(sender, delivery->origin);
	delivery->service->deliveries++;
	move_to(delivery, &delivery->service->ready);
}

static const char *
authorize(const struct sender *sender, struct service *service, int64_t now)
{
	if (!service->authorization || now - service->authorized_at > TOKEN_RENEWAL) {
		free(service->authorization);
		service->authorization =
			seal_authorize(sender->signer, service->origin, sender->contact,
		                       time(NULL) + 2 * TOKEN_RENEWAL / SECOND);
		service->authorized_at = now;
	}
	return service->authorization;
}

static void
attempt(struct sender *sender, struct delivery *delivery)
{
	const int64_t now = ticks_now();
	struct post_content content = { .endpoint = delivery->endpoint,
		                        .authorization = authorize(sender, delivery->service, now),
		                        .topic = delivery->topic,
		                        .text = delivery->text,
		                        .lifetime = delivery->expires_at - now };

	if (content.lifetime <= 0 ||
	    !seal_read_receiver(delivery->p256dh, delivery->auth, &content.receiver)) {
		finish(sender, delivery, false);
		return;
	}
	delivery->post = post_begin(sender->transfers, &content, delivery);
	delivery->attempts++;
	delivery->service->posts++;
	sender->posts++;
	move_to(delivery, &sender->posted);
}

/* The endpoint is a secret, so the log has only its service, and only when that changes. */
static void
report(struct service *service, bool is_failing, CURLcode result, long status)
{
	if (service->is_failing == is_failing)
		return;
	service->is_failing = is_failing;
	if (!is_failing)
		log_line("notifications reach %s again", service->origin);
	else if (result)
		log_warning("cannot send notifications to %s: %s", service->origin,
		            curl_easy_strerror(result));
	else
		log_warning("cannot send notifications to %s: it answers %ld", service->origin,
		            status);
}

static void
take_answer(struct sender *sender, CURL *transfer, CURLcode result)
{
	struct delivery *delivery = NULL;
	curl_off_t seconds_asked = 0;
	long status = 0;

	curl_easy_getinfo(transfer, CURLINFO_PRIVATE, (char **)&delivery);
	curl_easy_getinfo(transfer, CURLINFO_RESPONSE_CODE, &status);
	curl_easy_getinfo(transfer, CURLINFO_RETRY_AFTER, &seconds_asked);
	end_post(sender, delivery);

	const bool is_gone = status == NOT_FOUND || status == GONE;
	const bool may_pass =
		!status || status == TOO_MANY_REQUESTS || status / 100 == STATUS_FAULT;
	const int64_t usual = (int64_t)FIRST_PAUSE << 2 * (delivery->attempts - 1);
	const int64_t asked =
		seconds_asked > 0 ? ticks_sooner(seconds_asked, HOUR / SECOND) * SECOND : 0;

	report(delivery->service, !is_gone && status / 100 != STATUS_OK, result, status);
	if (!may_pass || delivery->attempts == MOST_ATTEMPTS) {
		finish(sender, delivery, is_gone);
		return;
	}
	delivery->due = ticks_now() + (asked > usual ? asked : usual);
	move_to(delivery, &sender->pausing);
}

static void
end_pauses(struct sender *sender, int64_t now)
{
	if (now < sender->scan_due)
		return;
	sender->scan_due = now + SCAN_GAP;
	for (struct delivery *each = TAILQ_FIRST(&sender->pausing), *next; each; each = next) {
		next = TAILQ_NEXT(each, among);
		if (each->due <= now)
			move_to(each, &each->service->ready);
	}
}

static void
begin_posts(struct sender *sender, int64_t now)
{
	for (struct service *service = sender->services, *next; service; service = next) {
		next = service->hh.next;
		while (!TAILQ_EMPTY(&service->ready) && sender->posts < MOST_POSTS &&
		       service->posts < MOST_POSTS_TO_A_SERVICE)
			attempt(sender,
			        TAILQ_FIRST(
					&service->ready)); /* NOLINT(*.Malloc): misreads TAILQ */
		if (!service->deliveries && now - service->authorized_at > TOKEN_RENEWAL)
			forget_service(sender, service);
	}
}

static void *
work(void *context)
{
	struct sender *sender = context;
	int count = 0;

	/* On Linux this is the thread's own priority: even on one core, the loop comes first. */
	setpriority(PRIO_PROCESS, (id_t)gettid(), LOWEST_PRIORITY);
	while (!sender->is_closing) {
		curl_multi_perform(sender->transfers, &count);
		for (CURLMsg *done; (done = curl_multi_info_read(sender->transfers, &count));)
			take_answer(sender, done->easy_handle, done->data.result);
		for (struct delivery *each = take_over(&sender->added), *next; each; each = next) {
			next = each->next_handed;
			accept_delivery(sender, each);
		}
		end_pauses(sender, ticks_now());
		begin_posts(sender, ticks_now());
		curl_multi_poll(sender->transfers, NULL, 0,
		                TAILQ_EMPTY(&sender->pausing) ? HOUR : SCAN_GAP, NULL);
	}
	return NULL;
}

struct sender *
sender_open(EVP_PKEY *signer, const char *contact)
{
	struct sender *sender = must_alloc(sizeof *sender);

	sender->signer = signer;
	sender->contact = contact;
	TAILQ_INIT(&sender->posted);
	TAILQ_INIT(&sender->pausing);
	if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK)
		abort();
	sender->transfers = must(curl_multi_init());
	if (pthread_create(&sender->thread, NULL, work, sender) != 0)
		abort();
	return sender;
}

bool
sender_add(struct sender *sender, const struct letter *letter)
{
	if (sender->waiting >= MOST_WAITING)
		return false;

	struct delivery *delivery = must_alloc(sizeof *delivery);

	delivery->endpoint = must(strdup(letter->endpoint));
	delivery->text = must(strdup(letter->text));
	delivery->origin = must(strdup(letter->origin));
	delivery->p256dh = must(strdup(letter->p256dh));
	delivery->auth = must(strdup(letter->auth));
	memcpy(delivery->topic, letter->topic, sizeof delivery->topic);
	delivery->expires_at = ticks_now() + letter->lifetime;
	sender->waiting++;
	hand_over(&sender->added, delivery);
	curl_multi_wakeup(sender->transfers);
	return true;
}

/* `drop` may be NULL. */
static void
free_handed(struct sender *sender, handover *stack,
            void (*drop)(void *context, const char *endpoint), void *context)
{
	for (struct delivery *each = take_over(stack), *next; each; each = next) {
		next = each->next_handed;
		if (drop)
			drop(context, each->endpoint);
		delivery_free(sender, each);
	}
}

void
sender_list_gone(struct sender *sender, void (*drop)(void *context, const char *endpoint),
                 void *context)
{
	free_handed(sender, &sender->gone, drop, context);
}

static void
finish_all(struct sender *sender, struct queue *queue)
{
	while (!TAILQ_EMPTY(queue))
		finish(sender, TAILQ_FIRST(queue), false); /* NOLINT(*.Malloc): misreads TAILQ */
}

void
sender_close(struct sender *sender)
{
	sender->is_closing = true;
	curl_multi_wakeup(sender->transfers);
	pthread_join(sender->thread, NULL);
	finish_all(sender, &sender->posted);
	finish_all(sender, &sender->pausing);
	while (sender->services) {
		finish_all(sender,
		           &sender->services->ready); /* NOLINT(*.Malloc): misreads uthash */
		forget_service(sender, sender->services);
	}
	free_handed(sender, &sender->added, NULL, NULL);
	free_handed(sender, &sender->gone, NULL, NULL);
	curl_multi_cleanup(sender->transfers);
	curl_global_cleanup();
	free(sender);
}

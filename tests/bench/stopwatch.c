#include "tests/bench/stopwatch.h"

#include <arpa/inet.h>
#include <err.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <time.h>

enum { MOST_MOVES = 50000000 };

static float latencies[MOST_MOVES]; /* in ms */
static size_t move_count;

double
stopwatch_now(void)
{
	struct timespec time;

	clock_gettime(CLOCK_MONOTONIC, &time);
	return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void
require(bool good, const char *what)
{
	if (!good)
		err(EXIT_FAILURE, "%s", what);
}

void
watch_socket(int socket, int poller, void *tag)
{
	struct epoll_event event = { .events = EPOLLIN, .data.ptr = tag };

	require(setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){ 1 }, sizeof(int)) == 0,
	        "setsockopt");
	require(epoll_ctl(poller, EPOLL_CTL_ADD, socket, &event) == 0, "epoll_ctl");
}

/* The source address varies, or the kernel spends most of a large run looking for a free port. */
int
connect_loopback(int port, int poller, void *tag)
{
	static unsigned made;
	const struct sockaddr_in from = { .sin_family = AF_INET,
		                          .sin_addr.s_addr =
		                                  htonl(INADDR_LOOPBACK + made++ % 200) };
	const struct sockaddr_in to = { .sin_family = AF_INET,
		                        .sin_port = htons((uint16_t)port),
		                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
	const int link = socket(AF_INET, SOCK_STREAM, 0);

	require(link >= 0, "socket");
	setsockopt(link, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &(int){ 1 }, sizeof(int));
	require(bind(link, (const struct sockaddr *)&from, sizeof from) == 0, "bind");
	require(connect(link, (const struct sockaddr *)&to, sizeof to) == 0, "connect");
	watch_socket(link, poller, tag);
	return link;
}

void
stopwatch_record(double sent_at)
{
	if (move_count == MOST_MOVES)
		errx(EXIT_FAILURE, "too many moves");
	latencies[move_count++] = (float)((stopwatch_now() - sent_at) * 1e3);
}

bool
stopwatch_await_signal(void)
{
	puts("seated");
	fflush(stdout);
	return getchar() != EOF;
}

static int
ascending(const void *one, const void *other)
{
	return (*(const float *)one > *(const float *)other) -
	       (*(const float *)one < *(const float *)other);
}

static void
play_for(void (*play)(void *context), void *context, double seconds, const char *then)
{
	move_count = 0;
	for (const double end = stopwatch_now() + seconds; stopwatch_now() < end;)
		play(context);
	puts(then);
	fflush(stdout);
}

void
stopwatch_time(void (*play)(void *context), void *context, double warmup, double seconds)
{
	play_for(play, context, warmup, "start");
	play_for(play, context, seconds, "stop");
	qsort(latencies, move_count, sizeof *latencies, ascending);
	printf("%zu %f %f\n%f\n", move_count, (double)latencies[move_count / 2],
	       (double)latencies[move_count * 99 / 100],
	       (double)latencies[move_count - (move_count > 0)]);
}

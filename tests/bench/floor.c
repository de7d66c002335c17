/*
 * The floor: the least that any server could do for this workload. A move is one 8-byte read and
 * two 200-byte writes, with no rules, encoding, rematch or storage.
 *
 *   noughts-floor                              serves, and prints its port
 *   noughts-floor PORT GAMES WARMUP SECONDS    drives
 *
 * Connections pair up as they arrive. The first byte of a message names the seat to move next.
 */
#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>

#include "tests/bench/stopwatch.h"

enum { MOVE_SIZE = 8, STATE_SIZE = 200, BATCH = 1024, MOST_PLAYERS = 20000 };

static int sockets[MOST_PLAYERS]; /* players 2n and 2n + 1 share a game */
static double sent_at[MOST_PLAYERS / 2];

/* Sockets may block: a game has one small move in flight, so buffers never fill. */
static void
put(long player, const char *message, size_t size)
{
	require(send(sockets[player], message, size, MSG_NOSIGNAL) == (ssize_t)size, "send");
}

static bool
get(long player, char *message, size_t size)
{
	return recv(sockets[player], message, size, MSG_WAITALL) == (ssize_t)size;
}

static int
serve(int poller)
{
	const int listener = socket(AF_INET, SOCK_STREAM, 0);
	struct sockaddr_in address = { .sin_family = AF_INET,
		                       .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
	socklen_t size = sizeof address;
	struct epoll_event events[BATCH];
	char state[STATE_SIZE] = { 0 };

	require(bind(listener, (struct sockaddr *)&address, size) == 0 &&
	                listen(listener, SOMAXCONN) == 0 &&
	                getsockname(listener, (struct sockaddr *)&address, &size) == 0,
	        "listen");
	watch_socket(listener, poller, NULL);
	printf("%d\n", ntohs(address.sin_port));
	fflush(stdout);

	for (long players = 0;;) {
		for (int i = 0, ready = epoll_wait(poller, events, BATCH, -1); i < ready; i++) {
			const int *from = events[i].data.ptr;

			if (!from) {
				require(players < MOST_PLAYERS, "too many players");
				sockets[players] = accept(listener, NULL, NULL);
				watch_socket(sockets[players], poller, &sockets[players]);
				put(players++, state, STATE_SIZE);
			} else if (get(from - sockets, state, MOVE_SIZE)) {
				put((from - sockets) ^ 1, state, STATE_SIZE);
				put(from - sockets, state, STATE_SIZE);
			} else {
				return 0;
			}
		}
	}
}

static void
move(long player)
{
	sent_at[player / 2] = stopwatch_now();
	put(player, (char[MOVE_SIZE]){ (char)!(player & 1) }, MOVE_SIZE);
}

static void
play(void *poller)
{
	struct epoll_event events[BATCH];
	char state[STATE_SIZE];

	for (int i = 0, ready = epoll_wait(*(int *)poller, events, BATCH, 100); i < ready; i++) {
		const long player = (int *)events[i].data.ptr - sockets;

		require(get(player, state, STATE_SIZE), "recv");
		if (state[0] == (player & 1)) {
			stopwatch_record(sent_at[player / 2]);
			move(player);
		}
	}
}

int
main(int argc, char **argv)
{
	int poller = epoll_create1(0);
	char state[STATE_SIZE];

	if (argc != 5)
		return serve(poller);

	const long players = 2 * strtol(argv[2], NULL, 10);

	require(players <= MOST_PLAYERS, "too many games");
	for (long player = 0; player < players; player++) {
		sockets[player] =
			connect_loopback((int)strtol(argv[1], NULL, 10), poller, &sockets[player]);
		require(get(player, state, STATE_SIZE), "recv");
	}
	if (!stopwatch_await_signal())
		return 0;
	for (long player = 0; player < players; player += 2)
		move(player);
	stopwatch_time(play, &poller, strtod(argv[3], NULL), strtod(argv[4], NULL));
	return 0;
}

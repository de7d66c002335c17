/* The timing half of the C drivers. measure.py describes what a driver prints. */
#ifndef BENCH_STOPWATCH_H
#define BENCH_STOPWATCH_H

#include <stdbool.h>
#include <stddef.h>

/* In seconds. */
double stopwatch_now(void);

/* Unless `good`, exits with `what` and errno. */
void require(bool good, const char *what);

/* A blocking connection to a port on loopback, added to `poller` with `tag`. */
int connect_loopback(int port, int poller, void *tag);
void watch_socket(int socket, int poller, void *tag);

/* Counts a move, sent at `sent_at`, that has just been seen. */
void stopwatch_record(double sent_at);

/* Prints "seated" and waits for a line. False if the input ends instead. */
bool stopwatch_await_signal(void);

/* Calls `play` through the warm-up and the timed window, and prints the figures. */
void stopwatch_time(void (*play)(void *context), void *context, double warmup, double seconds);

#endif

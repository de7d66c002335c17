/* Time as both programs count it: ms on a clock that never jumps. */
#ifndef BASE_TICKS_H
#define BASE_TICKS_H

#include <stdint.h>
#include <sys/time.h>
#include <time.h>

#define NEVER INT64_MAX

static inline int64_t
ticks_microseconds(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static inline int64_t
ticks_now(void)
{
	return ticks_microseconds() / 1000;
}

static inline int64_t
ticks_sooner(int64_t one, int64_t other)
{
	return one < other ? one : other;
}

/* A wait for libevent. One that is already over is no wait. */
static inline struct timeval
ticks_span(int64_t ms)
{
	return ms > 0 ? (struct timeval){ .tv_sec = ms / 1000, .tv_usec = ms % 1000 * 1000 }
	              : (struct timeval){ 0 };
}

/* For a timer whose only job is to end a wait. */
static inline void
ticks_only_wake(int socket, short events, void *context)
{
	(void)socket;
	(void)events;
	(void)context;
}

#endif

/* A bot for noughts-bot that takes no time: it plays any of the moves that it is given. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/base/rng.h"

int
main(void)
{
	struct rng rng = { (uint64_t)getpid() };
	char last_move[32];
	char line[32];

	setvbuf(stdout, NULL, _IOLBF, 0);
	while (fgets(last_move, sizeof last_move, stdin) && fgets(line, sizeof line, stdin)) {
		const unsigned count = (unsigned)strtoul(line, NULL, 10);
		const unsigned picked = rng_below(&rng, count);

		for (unsigned i = 0; i < count && fgets(line, sizeof line, stdin); i++)
			if (i == picked)
				fputs(line, stdout);
	}
	return EXIT_SUCCESS;
}

#include "client/bot/node.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/memory.h"

#define SUFFIX ".cjs"
#define FLAG " --require="

/* Once the file is gone, one of the same name may be someone else's. */
static bool
has_file(const struct node *node)
{
	struct stat status;

	return node->path && fstat(node->file, &status) == 0 && status.st_nlink;
}

/* Our flag is the last in NODE_OPTIONS, after any of the user's. */
static void
set_flag(const struct node *node, bool is_wanted)
{
	const char *options = getenv("NODE_OPTIONS");
	const char *others = options ? options : "";
	const size_t own = is_wanted ? 0 : strlen(FLAG) + strlen(node->path);
	char *value = must_format("%.*s%s%s", (int)(strlen(others) - own), others,
	                          is_wanted ? FLAG : "", is_wanted ? node->path : "");

	setenv("NODE_OPTIONS", value, true);
	free(value);
}

/* Only a JavaScript bot needs the file, and its own error will say what it lacks. */
void
node_prepare(struct node *node)
{
	char path[] = P_tmpdir "/noughts-bot-XXXXXX" SUFFIX;

	if (has_file(node))
		return;
	node_clear(node);
	node->file = mkostemps(path, strlen(SUFFIX), O_CLOEXEC);
	if (node->file < 0)
		return;
	node->path = must(strdup(path));
	set_flag(node, true);
	/* A teacher may run each bot as another user. */
	if (dprintf(node->file, "%s", node_prelude) < 0 || fchmod(node->file, 0644) != 0)
		node_clear(node);
}

void
node_clear(struct node *node)
{
	if (!node->path)
		return;
	if (has_file(node))
		unlink(node->path);
	set_flag(node, false);
	close(node->file);
	free(node->path);
	node->path = NULL;
}

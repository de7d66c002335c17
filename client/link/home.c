#include "client/link/home.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/memory.h"

char *
home_folder(const char *name)
{
	const char *data = getenv("XDG_DATA_HOME");
	const char *home = getenv("HOME");

	errno = ENOENT;
	if ((!data || *data != '/') && (!home || *home != '/'))
		return NULL;

	char *path = data && *data == '/' ? must_format("%s/noughts/%s/", data, name)
	                                  : must_format("%s/.local/share/noughts/%s/", home, name);

	for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
		*slash = '\0';
		mkdir(path, S_IRWXU);
		*slash = '/';
	}
	if (access(path, W_OK | X_OK) == 0)
		return path;
	free(path);
	return NULL;
}

#include "client/link/home.h"

#include <errno.h>
#include <event2/http.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/text.h"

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

char *
home_key_path(const struct address *address, const char *profile)
{
	char *folder = home_folder("keys");

	if (!folder)
		return NULL;

	char *folded = text_fold(profile ? profile : "");
	char *name = must(evhttp_encode_uri(folded));
	const char *at = profile ? "@" : "";
	char *path = *address->host ? must_format("%s%s%s%s,%s,%s", folder, name, at,
	                                          address->tls ? "tls" : "tcp", address->host,
	                                          address->port)
	                            : must_format("%s%s%sprivate", folder, name, at);

	free(name);
	free(folded);
	free(folder);
	return path;
}

void
home_load_key(const char *path, char key[KEY_SIZE])
{
	FILE *file = fopen(path, "re");

	if (!file || fscanf(file, " %63[^\r\n]", key) != 1)
		key[0] = '\0';
	if (file)
		fclose(file);
}

static bool
write_key(int file, const char *key)
{
	return file >= 0 && dprintf(file, "%s\n", key) > 0 && fsync(file) == 0;
}

/* It may be a player's only key: one that a server restored from a backup will know again. */
static bool
set_aside(const char *path, const char *new_key)
{
	char key[KEY_SIZE];

	home_load_key(path, key);
	if (!*key || strcmp(key, new_key) == 0)
		return true;

	char *aside = must_format("%s.old", path);
	const int file = open(aside, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
	const bool kept = write_key(file, key);

	if (file >= 0)
		close(file);
	free(aside);
	return kept;
}

bool
home_save_key(const char *path, const char *key)
{
	if (!*key)
		return unlink(path) == 0 || errno == ENOENT;
	if (!set_aside(path, key))
		return false;

	char *draft = must_format("%s.XXXXXX", path);
	const int file = mkostemp(draft, O_CLOEXEC); /* with mode 0600 */
	const bool saved = write_key(file, key) && rename(draft, path) == 0;

	if (file >= 0)
		close(file);
	if (file >= 0 && !saved)
		unlink(draft);
	free(draft);
	return saved;
}

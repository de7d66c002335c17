/*
 * PATH holds a key that has a player, PATH.new one that has none yet, and PATH.old those that were
 * replaced. An empty PATH says that the player signed out.
 */
#include "client/link/keyring.h"

#include <event2/http.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/link/home.h"
#include "common/base/disk.h"
#include "common/base/secret.h"
#include "common/base/text.h"

enum { LINE_SIZE = 64 };

struct keyring {
	char *path, *new_path; /* NULL if nothing is saved */
	char key[LINE_SIZE], device_key[LINE_SIZE];
	glob_t plain_paths; /* for TLS: this host's keys from the clear, which may be for this
	                       server */
	size_t guesses;     /* how many of those have been refused */
	bool is_guess;
};

static void
load(const char *path, char key[LINE_SIZE])
{
	FILE *file = fopen(path, "re");

	if (!file || fscanf(file, " %63[^\r\n]", key) != 1)
		key[0] = '\0';
	if (file)
		fclose(file);
}

static bool
save(const char *path, const char *key, int (*place)(const char *from, const char *to))
{
	char *line = must_format("%s\n", key);
	const bool saved = disk_write_text(path, line, place);

	free(line);
	return saved;
}

/* It may be a player's only key: one that a server restored from a backup will know again. */
static bool
set_aside(const char *path, const char *key)
{
	char *aside = must_format("%s.old", path);
	const int file = open(aside, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
	const bool kept = file >= 0 && dprintf(file, "%s\n", key) > 0 && fsync(file) == 0;

	if (file >= 0)
		close(file);
	free(aside);
	return kept;
}

/* `stem` is the start of the name of each file that may be meant. */
static void
find_plain_paths(struct keyring *keyring, const char *stem)
{
	struct buffer pattern = { 0 };

	for (; *stem; stem++)
		buffer_printf(&pattern, *stem == '/' ? "%c" : "\\%c", *stem);
	buffer_add(&pattern, "*", sizeof "*");
	glob((const char *)pattern.bytes, 0, NULL, &keyring->plain_paths);
	buffer_clear(&pattern);
}

/* TLS and plain addresses never share a file, so a key from TLS is never sent in the clear. */
struct keyring *
keyring_open(const struct address *address, const char *profile, bool saves)
{
	struct keyring *keyring = must_alloc(sizeof *keyring);
	char *folder = saves ? home_folder("keys") : NULL;

	if (!folder)
		return keyring;

	char *folded = text_fold(profile ? profile : "");
	char *name = must(evhttp_encode_uri(folded));
	char *stem = must_format("%s%s%s", folder, name, profile ? "@" : "");
	char *plain_stem = must_format("%stcp,%s,", stem, address->host);

	keyring->path = *address->host
	                        ? must_format("%s%s,%s,%s", stem, address->tls ? "tls" : "tcp",
	                                      address->host, address->port)
	                        : must_format("%sprivate", stem);
	keyring->new_path = must_format("%s.new", keyring->path);
	if (address->tls)
		find_plain_paths(keyring, plain_stem);
	free(plain_stem);
	free(stem);
	free(name);
	free(folded);
	free(folder);
	return keyring;
}

struct keyring *
keyring_open_bot(const struct address *address, const char *name)
{
	char *profile = must_format("bot %s", name ? name : "");
	struct keyring *keyring = keyring_open(address, profile, name != NULL);

	free(profile);
	return keyring;
}

static void
stop_saving(struct keyring *keyring)
{
	free(keyring->path);
	free(keyring->new_path);
	keyring->path = keyring->new_path = NULL;
}

void
keyring_close(struct keyring *keyring)
{
	stop_saving(keyring);
	globfree(&keyring->plain_paths);
	free(keyring);
}

/* NULL past the last. */
static const char *
plain_path(const struct keyring *keyring, size_t skip)
{
	for (size_t i = 0; i < keyring->plain_paths.gl_pathc; i++) {
		const char *path = keyring->plain_paths.gl_pathv[i];

		if (!strchr(strrchr(path, ','), '.') && !skip--)
			return path;
	}
	return NULL;
}

bool
keyring_has_player(const struct keyring *keyring)
{
	return keyring->path && (access(keyring->path, F_OK) == 0 || plain_path(keyring, 0));
}

static void
load_keys(struct keyring *keyring)
{
	char fresh[KEY_TEXT_SIZE];

	load(keyring->path, keyring->key);
	strcpy(keyring->device_key, keyring->key);
	if (*keyring->key)
		return;
	if (access(keyring->new_path, F_OK) != 0) {
		secret_new_key(fresh);
		save(keyring->new_path, fresh, link);
	}
	load(keyring->new_path, keyring->device_key);
	for (const char *path;
	     access(keyring->path, F_OK) != 0 && (path = plain_path(keyring, keyring->guesses));
	     keyring->guesses++) {
		load(path, keyring->key);
		if ((keyring->is_guess = *keyring->key))
			break;
	}
}

void
keyring_greet(struct keyring *keyring, Hello *hello)
{
	keyring->is_guess = false;
	if (keyring->path)
		load_keys(keyring);
	if (!*keyring->device_key)
		secret_new_key(keyring->device_key);
	hello->key = keyring->key;
	hello->device_key = keyring->device_key;
	hello->saves_key = keyring->path != NULL;
}

bool
keyring_guessed(struct keyring *keyring)
{
	keyring->guesses += keyring->is_guess;
	return keyring->is_guess;
}

static bool
save_identity(const struct keyring *keyring, const Identity *identity, bool asked)
{
	char saved[LINE_SIZE];

	load(keyring->path, saved);

	/* Only a key that this player asked to be rid of is not kept. */
	const bool is_dropped = asked && !*identity->key && strcmp(saved, keyring->key) == 0;

	if (*saved && !is_dropped && strcmp(saved, identity->key) != 0 &&
	    !set_aside(keyring->path, saved))
		return false;
	for (size_t i = 0; is_dropped && plain_path(keyring, i); i++) {
		load(plain_path(keyring, i), saved);
		if (strcmp(saved, keyring->key) == 0)
			save(plain_path(keyring, i), "", rename);
	}
	if (!save(keyring->path, identity->key, rename))
		return false;
	if (*identity->device_key)
		return save(keyring->new_path, identity->device_key, rename);
	unlink(keyring->new_path);
	return true;
}

bool
keyring_follow(struct keyring *keyring, const Identity *identity, bool asked)
{
	if (identity->guest)
		stop_saving(keyring);

	const bool saved = !keyring->path || save_identity(keyring, identity, asked);

	if (!saved)
		stop_saving(keyring); /* or the next Hello would bring the older key */
	snprintf(keyring->key, sizeof keyring->key, "%s", identity->key);
	snprintf(keyring->device_key, sizeof keyring->device_key, "%s",
	         *identity->key ? identity->key : identity->device_key);
	keyring->is_guess = false;
	return saved;
}

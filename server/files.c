#include "server/files.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/log.h"
#include "common/base/memory.h"
#include "server/doors/sockets.h"
#include "server/game/forbidden.h"
#include "server/store/backup.h"

/* A list for the caller to free, or NULL. */
static char *
read_words(const char *path)
{
	FILE *file = fopen(path, "re");
	char *text = NULL;
	size_t capacity = 0;
	const ssize_t size = file ? getdelim(&text, &capacity, '\0', file) : -1;
	char *list = NULL;

	if (!file || ferror(file))
		log_failure("cannot read %s: %s; check --forbidden-words", path, strerror(errno));
	else if ((size > 0 && !text[size - 1]) || !(list = forbidden_read(size > 0 ? text : "")))
		log_failure("%s is not UTF-8 text; save it as that", path);
	if (file)
		fclose(file);
	free(text);
	return list;
}

bool
files_load(const struct options *options, struct doors *doors, struct house *house)
{
	char *words = options->forbidden_words ? read_words(options->forbidden_words) : NULL;
	const bool has_words = words || !options->forbidden_words;

	if (house && words)
		house_forbid_words(house, words);
	else
		free(words);
	return (!options->tls_cert ||
	        doors_load_certificate(doors, options->tls_cert, options->tls_key)) &&
	       has_words;
}

bool
files_load_ssh_key(const struct options *options, struct doors *doors, struct buffer *report)
{
	char *path = must_format("%s" SSH_KEY_SUFFIX, options->db);
	const bool is_loaded = doors_load_ssh_key(doors, path, !options->check_config, report);

	free(path);
	return is_loaded;
}

static bool
check_database(const char *path)
{
	char *copy = must(strdup(path));
	const bool is_usable = (access(dirname(copy), W_OK | X_OK) == 0 &&
	                        (access(path, R_OK | W_OK) == 0 || errno == ENOENT)) ||
	                       log_failure("cannot use the database %s: %s; check that it and its "
	                                   "folder can be written",
	                                   path, strerror(errno));

	free(copy);
	return is_usable;
}

/* Any free port shows whether an address is this machine's. */
static bool
check_addresses(const struct networks *addresses)
{
	bool good = true;

	for (size_t i = 0; i < addresses->count; i++) {
		char host[NETWORK_HOST_SIZE];
		const char *name = network_text(&addresses->list[i].base, host);
		const int socket = sockets_listen(&addresses->list[i].base, &(int){ 0 });

		if (socket < 0)
			good = log_failure("cannot listen on %s: %s; check --listen", name,
			                   strerror(errno));
		else
			close(socket);
	}
	return good;
}

bool
files_check(struct options *options)
{
	struct event_base *base = must(event_base_new());
	struct doors *doors = doors_open(base, NULL, &options->doors);
	struct buffer report = { 0 };
	bool good = files_load(options, doors, NULL);

	good &= files_load_ssh_key(options, doors, &report);
	good &= check_database(options->db);
	good &= check_addresses(&options->doors.listen);
	good &= check_addresses(&options->doors.metrics_listen);
	options_warn_of_strays(options);
	if (good)
		puts("The options are good.");
	buffer_clear(&report);
	doors_close(doors);
	event_base_free(base);
	return good;
}

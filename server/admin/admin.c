#include "server/admin/admin.h"

#include <errno.h>
#include <event2/listener.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/ticks.h"
#include "proto/limits.h"
#include "server/doors/sockets.h"
#include "server/store/store.h"

/* One command at a time: the next waits in the socket's backlog. */
struct admin {
	const char *db;
	char *path;
	struct evconnlistener *listener;
	struct event *readable; /* the client's, while there is one */
	int client;
	uint64_t tag; /* to be removed, or 0 */
	bool found;
	bool copying; /* the thread has yet to be joined */
	atomic_bool cancelled;
	pthread_t copier;
	struct event
		*copier_done; /* on an eventfd, which is the last thing that the thread touches */
};

static void
hang_up(struct admin *admin)
{
	if (admin->copying)
		pthread_join(admin->copier, NULL);
	event_free(admin->readable);
	close(admin->client);
	admin->readable = NULL;
	admin->copying = false;
	admin->tag = 0;
	evconnlistener_enable(admin->listener);
}

/* The copy is made beside the database, which may be the only place that the server can write. */
static void *
send_backup(void *context)
{
	const struct admin *admin = context;
	char *name = must_format("%s-backup", admin->db);
	char problem[STORE_PROBLEM_SIZE] = "cannot read the copy";
	struct stat copy;

	setpriority(PRIO_PROCESS, (id_t)gettid(), PRIO_MAX - 1); /* on Linux, this thread's alone */
	unlink(name);

	const int file = store_backup(admin->db, name, &admin->cancelled, problem)
	                         ? open(name, O_RDONLY | O_CLOEXEC)
	                         : -1;

	unlink(name);
	free(name);
	fcntl(admin->client, F_SETFL, 0);
	if (file >= 0 && fstat(file, &copy) == 0) {
		dprintf(admin->client, "ok %jd\n", (intmax_t)copy.st_size);
		while (sendfile(admin->client, file, NULL, (size_t)copy.st_size) > 0)
			continue;
	} else {
		dprintf(admin->client, "no %s\n", problem);
	}
	if (file >= 0)
		close(file);
	eventfd_write(event_get_fd(admin->copier_done), 1);
	return NULL;
}

static void
on_copier_done(evutil_socket_t bell, short events, void *admin)
{
	(void)events;
	eventfd_read(bell, &(eventfd_t){ 0 });
	hang_up(admin);
}

static void
cancel(struct admin *admin)
{
	admin->cancelled = true;
	shutdown(admin->client, SHUT_RDWR);
}

static void
on_readable(evutil_socket_t client, short events, void *context)
{
	static const char remove[] = "remove ";
	struct admin *admin = context;
	char line[64] = "";

	/* After the command, the socket is readable again only if the client gives up. */
	if (admin->copying || events & EV_TIMEOUT || recv(client, line, sizeof line - 1, 0) <= 0) {
		cancel(admin);
		if (!admin->copying)
			hang_up(admin);
		return;
	}
	if (strcmp(line, "backup\n") == 0) {
		admin->copying = pthread_create(&admin->copier, NULL, send_backup, admin) == 0;
		event_add(admin->readable, NULL);
		log_line("making a backup");
	} else if (strncmp(line, remove, strlen(remove)) == 0) {
		admin->tag = strtoull(line + strlen(remove), NULL, 10);
	}
	if (!admin->copying && !admin->tag) {
		dprintf(client, "no the server cannot do that\n");
		hang_up(admin);
	}
}

static void
on_accept(struct evconnlistener *listener, evutil_socket_t client, struct sockaddr *peer,
          int peer_size, void *context)
{
	struct admin *admin = context;
	const struct timeval patience = ticks_span(LIMIT_HELLO);

	(void)peer;
	(void)peer_size;
	evconnlistener_disable(listener);
	admin->client = client;
	admin->cancelled = false;
	admin->readable = must(
		event_new(evconnlistener_get_base(listener), client, EV_READ, on_readable, admin));
	event_add(admin->readable, &patience);
}

struct admin *
admin_open(struct event_base *base, const char *db)
{
	char *path = must_format("%s" ADMIN_SUFFIX, db);
	const int socket = sockets_listen_local(path);

	if (socket < 0) {
		log_failure("cannot make the socket %s: %s; check that its folder can be written",
		            path, strerror(errno));
		free(path);
		return NULL;
	}

	struct admin *admin = must_alloc(sizeof *admin);

	admin->db = db;
	admin->path = path;
	admin->copier_done = must(event_new(base, eventfd(0, EFD_CLOEXEC), EV_READ | EV_PERSIST,
	                                    on_copier_done, admin));
	event_add(admin->copier_done, NULL);
	admin->listener = must(evconnlistener_new(
		base, on_accept, admin, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC, 0, socket));
	evconnlistener_set_error_cb(admin->listener, sockets_pause);
	return admin;
}

void
admin_close(struct admin *admin)
{
	if (!admin)
		return;
	if (admin->readable) {
		cancel(admin);
		hang_up(admin);
	}
	event_del(admin->copier_done);
	close(event_get_fd(admin->copier_done));
	event_free(admin->copier_done);
	evconnlistener_free(admin->listener);
	unlink(admin->path);
	free(admin->path);
	free(admin);
}

void
admin_take(struct admin *admin, struct house *house)
{
	if (admin->tag)
		admin->found = house_remove_player(house, admin->tag);
}

void
admin_answer(struct admin *admin, bool saved)
{
	if (!admin->tag)
		return;
	if (!saved) {
		dprintf(admin->client, "no the database cannot be written just now\n");
	} else if (!admin->found) {
		dprintf(admin->client, "no there is no player #%" PRIu64 "\n", admin->tag);
	} else {
		dprintf(admin->client, "ok 0\n");
		log_line("removed player #%" PRIu64, admin->tag);
	}
	hang_up(admin);
}

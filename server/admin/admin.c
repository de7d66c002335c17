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
#include "server/store/backup.h"
#include "version.h"

#define BACKED_UP_SUFFIX "-backed-up"

enum { REPLY_ROOM = 1024 * 1024 };

/* One command at a time: the next waits in the socket's backlog. */
struct admin {
	const char *db;
	char *path;
	struct evconnlistener *listener;
	struct event *readable; /* the client's, while there is one */
	int client;
	struct doors *doors;
	int64_t opened_at; /* in ticks */
	char line[LIMIT_REQUEST];
	struct order order; /* in that line; it has no command unless one is in hand */
	struct report report;
	struct order name_check; /* likewise, the server's own */
	bool copying;            /* the thread has yet to be joined */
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
	admin->order.command = NULL;
	house_clear_report(&admin->report);
	evconnlistener_enable(admin->listener);
}

static struct stat
status_of(const char *db, const char *suffix)
{
	char *path = must_format("%s%s", db, suffix);
	struct stat status;

	if (stat(path, &status) != 0)
		status = (struct stat){ 0 };
	free(path);
	return status;
}

/* The time of the last backup is that of an empty file, so that it outlasts a restart. */
static void
note_backup(const char *db)
{
	char *path = must_format("%s" BACKED_UP_SUFFIX, db);
	const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);

	if (file >= 0)
		close(file);
	free(path);
}

static int64_t
last_backup(const struct admin *admin)
{
	return status_of(admin->db, BACKED_UP_SUFFIX).st_mtime;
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

	const int file = backup_make(admin->db, name, &admin->cancelled, problem)
	                         ? open(name, O_RDONLY | O_CLOEXEC)
	                         : -1;

	unlink(name);
	free(name);
	fcntl(admin->client, F_SETFL, 0);
	if (file >= 0 && fstat(file, &copy) == 0) {
		dprintf(admin->client, "ok %jd\n", (intmax_t)copy.st_size);
		for (ssize_t sent;
		     (sent = sendfile(admin->client, file, NULL, (size_t)copy.st_size)) > 0;)
			copy.st_size -= sent;
		if (!copy.st_size)
			note_backup(admin->db);
	} else {
		dprintf(admin->client, "no %s\n", problem);
	}
	if (file >= 0)
		close(file);
	eventfd_write(event_get_fd(admin->copier_done), 1);
	return NULL;
}

static void
on_copier_done(evutil_socket_t bell, short events, void *context)
{
	struct admin *admin = context;

	(void)events;
	eventfd_read(bell, &(eventfd_t){ 0 });
	doors_note_backup(admin->doors, last_backup(admin));
	hang_up(admin);
}

static void
cancel(struct admin *admin)
{
	admin->cancelled = true;
	shutdown(admin->client, SHUT_RDWR);
}

static const char *
next_word(char **rest)
{
	return *rest ? strsep(rest, "\t") : "";
}

static void
read_order(char *line, struct order *order)
{
	*strchr(line, '\n') = '\0';
	order->command = next_word(&line);
	order->cursor = strtoll(next_word(&line), NULL, 10);
	for (size_t i = 0; i < COUNT_OF(order->words); i++)
		order->words[i] = next_word(&line);
}

static void
on_readable(evutil_socket_t client, short events, void *context)
{
	struct admin *admin = context;
	char *line = memset(admin->line, 0, sizeof admin->line);

	/* After the command, the socket is readable again only if the client gives up. */
	if (admin->copying || events & EV_TIMEOUT ||
	    recv(client, line, sizeof admin->line - 1, 0) <= 0) {
		cancel(admin);
		if (!admin->copying)
			hang_up(admin);
		return;
	}
	if (strcmp(line, "backup\n") == 0) {
		admin->copying = pthread_create(&admin->copier, NULL, send_backup, admin) == 0;
		event_add(admin->readable, NULL);
		log_line("making a backup");
	} else if (strchr(line, '\n')) {
		read_order(line, &admin->order);
	}
	if (!admin->copying && !admin->order.command) {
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
	setsockopt(client, SOL_SOCKET, SO_SNDBUF, &(int){ REPLY_ROOM },
	           sizeof(int)); /* for any part of a list at once */
	admin->readable = must(
		event_new(evconnlistener_get_base(listener), client, EV_READ, on_readable, admin));
	event_add(admin->readable, &patience);
}

struct admin *
admin_open(struct event_base *base, const char *db, struct doors *doors)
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
	admin->doors = doors;
	admin->opened_at = ticks_now();
	doors_note_backup(doors, last_backup(admin));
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

/* What the house cannot know. */
static void
add_status(const struct admin *admin, struct buffer *out)
{
	struct columns line = columns_open(out, FORMAT_JSON_LINES);

	columns_add_text(&line, "version", NOUGHTS_VERSION);
	columns_add_count(&line, "uptime_seconds",
	                  (uint64_t)(ticks_now() - admin->opened_at) / SECOND);
	columns_add_count(&line, "database_bytes",
	                  (uint64_t)(status_of(admin->db, "").st_size +
	                             status_of(admin->db, "-wal").st_size));
	columns_add_time(&line, "last_backup", last_backup(admin));
	doors_add_status(admin->doors, &line);
	columns_close(&line);
}

static void
log_report(const struct report *report)
{
	if (report->log.length)
		log_line("%.*s", (int)report->log.length, (const char *)report->log.bytes);
}

void
admin_check_names(struct admin *admin)
{
	admin->name_check = (struct order){ .command = "forbidden", .words = { "", "", "" } };
}

bool
admin_is_busy(const struct admin *admin)
{
	return admin->name_check.command != NULL;
}

static void
check_some_names(struct admin *admin, struct house *house)
{
	struct report report = { 0 };

	house_obey(house, &admin->name_check, &report);
	log_report(&report);
	admin->name_check.cursor = report.cursor;
	if (!report.cursor)
		admin->name_check.command = NULL;
	house_clear_report(&report);
}

void
admin_take(struct admin *admin, struct house *house)
{
	if (admin->name_check.command)
		check_some_names(admin, house);
	if (!admin->order.command)
		return;
	if (strcmp(admin->order.command, "status") == 0)
		add_status(admin, &admin->report.body);
	house_obey(house, &admin->order, &admin->report);
}

void
admin_answer(struct admin *admin, bool saved)
{
	const struct report *report = &admin->report;
	const struct buffer *body = &report->body;

	if (!admin->order.command)
		return;
	if (!saved && strcmp(admin->order.command, "status") != 0) {
		dprintf(admin->client, "no the database cannot be used just now\n");
	} else if (report->problem.length) {
		dprintf(admin->client, "no %.*s\n", (int)report->problem.length,
		        (const char *)report->problem.bytes);
	} else {
		dprintf(admin->client, "ok %" PRIu32 " %" PRId64 "\n", body->length,
		        report->cursor);
		send(admin->client, body->bytes, body->length, MSG_NOSIGNAL);
		log_report(report);
	}
	hang_up(admin);
}

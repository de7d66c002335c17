#include "server/server.h"

#include <errno.h>
#include <openssl/rand.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/base/log.h"
#include "common/base/ticks.h"
#include "proto/limits.h"
#include "server/admin/admin.h"
#include "server/doors/doors.h"
#include "server/doors/invitation.h"
#include "server/doors/sockets.h"
#include "server/files.h"
#include "server/push/push.h"
#include "server/store/backup.h"
#include "server/workers.h"

static const int signal_numbers[] = { SIGTERM, SIGINT, SIGHUP };

enum {
	SIGNAL_COUNT = sizeof signal_numbers / sizeof *signal_numbers,
	LAST_WORDS_MS = 500,
	LOCK_RETRY_MS = 5,
	SLICE_MICROSECONDS = 2000,
	CROWD = 8, /* requests in one pass */
	CROWDED_PASS_MICROSECONDS = 8000,
};

struct server {
	struct options *options;
	struct event_base *base;
	struct event *alarm, *signals[SIGNAL_COUNT];
	struct store *store;
	struct house *house;
	struct doors *doors;
	struct workers *workers;
	struct admin *admin;
	struct push *push; /* or NULL */
	struct house_settings settings;
	struct invitation invitation;
	bool was_restored, stopping, store_is_locked, store_is_failing;
};

static struct moment
moment_now(void)
{
	return (struct moment){ .ticks = ticks_now(), .unix_time = time(NULL) };
}

/* systemd's readiness protocol is one datagram. */
static void
notify(const char *state)
{
	const char *path = getenv("NOTIFY_SOCKET");
	struct sockaddr_un address = { .sun_family = AF_UNIX };

	if (!path || strlen(path) >= sizeof address.sun_path)
		return;
	memcpy(address.sun_path, path, strlen(path));
	if (*path == '@')
		address.sun_path[0] = '\0';

	const int sender = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);

	sendto(sender, state, strlen(state), 0, (struct sockaddr *)&address,
	       (socklen_t)(offsetof(struct sockaddr_un, sun_path) + strlen(path)));
	close(sender);
}

/* Returns whether the two differed. */
static bool
swap_texts(char **one, char **other)
{
	char *first = *one;

	*one = *other;
	*other = first;
	return strcmp(*one ? *one : "", *other ? *other : "") != 0;
}

static bool
reload_name_and_message(struct server *server)
{
	struct options *options = server->options;
	struct options fresh;
	const bool is_read = options_read(&fresh, options->argc, options->argv) == USAGE_GOOD;

	if (is_read) {
		const bool has_new_name = swap_texts(&options->name, &fresh.name);
		const bool has_new_message = swap_texts(&options->message, &fresh.message);

		server->settings.name = options->name;
		server->settings.message = options->message;
		if (has_new_name || has_new_message)
			house_renew_home(server->house);
	}
	options_free(&fresh);
	return is_read;
}

static void
reload(struct server *server)
{
	const bool has_settings = reload_name_and_message(server);

	if (files_load(server->options, server->doors, server->house) && has_settings)
		log_line("reloaded the name, the message and the files; other settings need a "
		         "restart");
	else
		log_warning("reloaded, but kept the old copy of what could not be read");
	if (server->options->forbidden_words)
		admin_check_names(server->admin);
}

static void
on_signal(evutil_socket_t number, short events, void *context)
{
	struct server *server = context;

	(void)events;
	if (number == SIGHUP)
		reload(server);
	else
		server->stopping = true;
}

static void
start_search(void *server, const struct search_job *search)
{
	workers_ask(((struct server *)server)->workers, search);
}

static void
drop_search(void *server, uint64_t number)
{
	workers_drop(((struct server *)server)->workers, number);
}

static void
notify_player(void *server, const struct notification *notification)
{
	push_notify(((struct server *)server)->push, notification);
}

static const char *
check_subscription(void *server, const Subscription *subscription)
{
	return push_check_subscription(((struct server *)server)->push, subscription);
}

static void
fill_random(void *server, void *bytes, size_t size)
{
	(void)server;
	if (RAND_bytes(bytes, (int)size) != 1)
		abort();
}

static bool
open_house(struct server *server)
{
	const struct options *options = server->options;
	const struct house_ports ports = { .context = server,
		                           .tell = doors_tell,
		                           .turned_away = doors_log_turned_away,
		                           .search = start_search,
		                           .drop_search = drop_search,
		                           .notify = notify_player,
		                           .check_subscription = check_subscription,
		                           .random = fill_random };
	char problem[STORE_PROBLEM_SIZE];

	server->store = store_open(options->db, !options->sync_normal, problem);
	if (!server->store ||
	    !backup_take_up(server->store, options->db, &server->was_restored, problem))
		return log_failure("%s", problem);
	if (options->push &&
	    !(server->push = push_open(server->store, options->push, options->push_hosts)))
		return false;
	server->settings.push_key = server->push ? push_public_key(server->push) : NULL;
	server->settings.private_server = options->private_socket != NULL;
	server->house = house_open(server->store, &ports, &server->settings, moment_now());
	return server->house ||
	       log_failure("the games in %s are damaged; restore a backup", options->db);
}

static bool
listen_privately(struct server *server, struct buffer *report)
{
	const char *path = server->options->private_socket;
	const int socket = sockets_listen_local(path);

	if (socket < 0)
		return log_failure("cannot listen on %s: %s", path, strerror(errno));
	doors_listen(server->doors, DOOR_PROTO, socket);
	buffer_printf(report, "listening proto %s\n", path);
	return true;
}

static bool
listen_publicly(struct server *server, struct buffer *report)
{
	const struct invitation *invitation = &server->invitation;

	if (!doors_listen_publicly(server->doors, report) ||
	    !files_load_ssh_key(server->options, server->doors, report))
		return false;
	buffer_printf(report, "keeping games in %s\n", store_path(server->store));
	server->invitation = invitation_make(&server->options->doors);
	server->settings.client_address = invitation->client_address;
	server->settings.telnet_address = invitation->telnet_address;
	server->settings.ssh_address = invitation->ssh_address;
	server->settings.name = server->options->name;
	server->settings.message = server->options->message;
	server->settings.page_url = invitation->page_url;
	server->settings.page_url_is_public = server->options->public_url != NULL;
	if (invitation->client_address)
		buffer_printf(report, "to play, type: noughts %s\n", invitation->client_address);
	if (invitation->telnet_address)
		buffer_printf(report, "to play, type: telnet %s\n", invitation->telnet_address);
	if (invitation->ssh_address)
		buffer_printf(report, "to play, type: ssh %s\n", invitation->ssh_address);
	if (invitation->page_url)
		buffer_printf(report, "to play, open: %s\n", invitation->page_url);
	return true;
}

static bool
start(struct server *server)
{
	struct buffer report = { 0 };

	server->base = must(event_base_new());
	server->alarm = must(evtimer_new(server->base, ticks_only_wake, NULL));
	for (size_t i = 0; i < SIGNAL_COUNT; i++) {
		server->signals[i] =
			must(evsignal_new(server->base, signal_numbers[i], on_signal, server));
		evsignal_add(server->signals[i], NULL);
	}
	if (!open_house(server))
		return false;
	server->workers = workers_open(server->base);
	server->doors = doors_open(server->base, server->house, &server->options->doors);

	const bool ready =
		files_load(server->options, server->doors, server->house) &&
		(server->admin = admin_open(server->base, server->options->db, server->doors)) &&
		(server->settings.private_server ? listen_privately : listen_publicly)(server,
	                                                                               &report);

	if (ready)
		fwrite(report.bytes, 1, report.length, stderr);
	buffer_clear(&report);
	return ready;
}

/* What can wait gets a slice of time after each pass. False if some is left for after the next. */
static bool
catch_up(struct server *server)
{
	const int64_t end = ticks_microseconds() + SLICE_MICROSECONDS;
	bool more = true;

	for (; more && ticks_microseconds() < end; doors_flush(server->doors)) {
		more = house_catch_up(server->house);
		more |= doors_do_task(server->doors);
	}
	return !more;
}

/* A sync costs as much as ten moves, so in a crowd it pays to let more gather for the next one. */
static void
gather(int64_t pass_began)
{
	const int64_t rest = pass_began + CROWDED_PASS_MICROSECONDS - ticks_microseconds();

	if (rest > 0)
		usleep((useconds_t)rest);
}

/* Waits for news, `patience` ms at most; then one pass: take, commit, tell. */
static void
run_pass(struct server *server, int64_t patience)
{
	const int64_t house_wait = house_patience(server->house);
	const struct timeval wait = ticks_span(
		server->store_is_locked ? LOCK_RETRY_MS : ticks_sooner(house_wait, patience));
	const bool busy =
		!server->store_is_locked &&
		(!house_wait || doors_are_busy(server->doors) || admin_is_busy(server->admin));

	if (!busy)
		evtimer_add(server->alarm, &wait);
	event_base_loop(server->base, EVLOOP_ONCE | (busy ? EVLOOP_NONBLOCK : 0));

	const struct moment now = moment_now();

	server->store_is_locked = !house_begin(server->house, now);
	if (server->store_is_locked)
		return;

	const int64_t began = ticks_microseconds();
	const uint64_t commits = house_census(server->house).commits;
	const size_t requests = doors_take(server->doors, now.ticks);

	workers_deliver(server->workers, server->house);
	if (server->push)
		push_drop_gone(server->push);
	admin_take(server->admin, server->house);
	admin_answer(server->admin, house_commit(server->house));
	doors_flush(server->doors);

	const bool has_synced =
		!server->options->sync_normal && house_census(server->house).commits > commits;

	if (catch_up(server) && has_synced && requests >= CROWD)
		gather(began);

	if (server->store_is_failing == house_census(server->house).stalled)
		return;
	server->store_is_failing = !server->store_is_failing;
	if (server->store_is_failing)
		log_failure("cannot save, so play is paused: %s", store_failure(server->store));
	else
		log_line("saving again");
}

/* A private server lasts from its first client to its last. */
static void
serve_privately(struct server *server)
{
	const int64_t give_up_at = ticks_now() + LIMIT_HELLO;

	while (!server->stopping && !doors_connections(server->doors) && ticks_now() < give_up_at)
		run_pass(server, SECOND);
	while (!server->stopping && doors_connections(server->doors))
		run_pass(server, HOUR);
}

static void
serve(struct server *server)
{
	log_begin_stamping(); /* The lines before this are bare, since programs read them. */
	options_warn_of_strays(server->options);
	if (server->was_restored)
		log_line("this database was a backup, so games over days have full clocks again");
	notify("READY=1");
	if (server->settings.private_server)
		serve_privately(server);
	else
		while (!server->stopping)
			run_pass(server, HOUR);

	notify("STOPPING=1");
	doors_stop(server->doors);
	for (const int64_t end = ticks_now() + LAST_WORDS_MS;
	     doors_connections(server->doors) && ticks_now() < end;)
		run_pass(server, end - ticks_now());
	house_save_clock(server->house);
	log_line("stopped");
}

/* The store is let go before the sockets, so whoever finds no server here can start another. */
static void
finish(struct server *server)
{
	admin_close(server->admin);
	workers_close(server->workers);
	push_close(server->push);
	store_close(server->store);
	doors_close(server->doors);
	house_close(server->house);
	for (size_t i = 0; i < SIGNAL_COUNT; i++)
		event_free(server->signals[i]);
	event_free(server->alarm);
	event_base_free(server->base);
	invitation_free(&server->invitation);
}

bool
server_run(struct options *options)
{
	struct server server = { .options = options };
	const bool started = start(&server);

	if (started)
		serve(&server);
	finish(&server);
	return started;
}

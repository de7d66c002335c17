#include "client/noughts/client.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/link/backoff.h"
#include "client/link/keyring.h"
#include "client/noughts/shortcut.h"
#include "client/noughts/tty.h"
#include "common/base/log.h"
#include "common/base/ticks.h"
#include "common/wire/arena.h"
#include "proto/limits.h"

static const int signal_numbers[] = {
	SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH
};

enum {
	SIGNAL_COUNT = sizeof signal_numbers / sizeof *signal_numbers,
	EXIT_BY_SIGNAL = 128,
	STILL_PLAYING = -1,
	PRIVATE_START_PATIENCE = 3 * SECOND,
};

struct client {
	const struct options *options;
	struct event_base *base;
	struct event *keyboard, *alarm, *retry, *signals[SIGNAL_COUNT];
	struct link *link;
	struct ui *ui;
	struct tty tty;
	struct keyring *keyring;
	bool has_played; /* a screen has been shown */
	bool input_ended;
	bool server_has_stopped; /* on purpose, and has not been reached since */
	bool is_looking;         /* at a tournament, with no seat taken */
	enum { SHORTCUT_NONE, SHORTCUT_WANTED, SHORTCUT_UNDER_WAY } shortcut;
	uint64_t tab; /* It lets a new connection replace this terminal's last one. */
	struct backoff backoff;
	char why_lost[LIMIT_LINE]; /* if it is worth saying again once the link is back */
	char address[LIMIT_LINE];  /* of the last screen, to come back to */
	int status;
};

/* `last_words` are the server's, for the player; `problem` is the program's. Either may be NULL. */
static void
finish(struct client *client, int status, const char *last_words, const char *problem)
{
	if (client->status != STILL_PLAYING)
		return;
	client->status = status;
	link_close(client->link);
	ui_finish(client->ui, last_words);
	tty_flush(&client->tty, client->ui);
	if (problem)
		log_failure("%s", problem);
}

static void
connect_now(evutil_socket_t unused, short events, void *context)
{
	struct client *client = context;
	Hello hello = HELLO__INIT;

	(void)unused;
	(void)events;
	keyring_greet(client->keyring, &hello);
	hello.ping_seconds = LINK_PING_SECONDS;
	hello.address = client->address;
	hello.resumes = !client->is_looking;
	hello.shares = !ui_options(client->ui)->scripted;
	hello.tab = client->tab;
	if (hello.shares && client->shortcut && !client->options->join_code)
		hello.address = lend("screen=home"); /* Its game is a new one, beside any others. */
	if (client->shortcut && client->options->join_code)
		hello.joining = lend(client->options->join_code);
	link_open(client->link, hello);
}

/* At the start, only a private server is worth another try: it may have been just exiting. */
static int64_t
patience(const struct client *client)
{
	if (client->has_played)
		return (int64_t)client->options->retry_seconds * SECOND;
	return *client->options->address.host ? 0 : PRIVATE_START_PATIENCE;
}

/* Returns false if it is time to give up. */
static bool
retry_later(struct client *client, const char *status)
{
	const int64_t wait = backoff_next(&client->backoff, patience(client));
	const struct timeval pause = ticks_span(wait);

	if (wait < 0)
		return false;
	evtimer_add(client->retry, &pause);
	if (client->has_played)
		ui_go_offline(client->ui, status);
	return true;
}

static void
on_lost(void *context, const char *problem, bool final)
{
	struct client *client = context;

	if (final || !retry_later(client, client->server_has_stopped
	                                          ? "The server was stopped on purpose, and games "
	                                            "are kept. Reconnecting..."
	                                          : "The connection is lost. Reconnecting..."))
		finish(client, EXIT_FAILURE, NULL, problem);
}

static void
hear_last_words(struct client *client, const Refusal *refusal)
{
	char *status = must_format("%s Reconnecting...", refusal->text);

	if (refusal->cause == CAUSE_STALE)
		snprintf(client->why_lost, sizeof client->why_lost, "%s", refusal->text);
	link_close(client->link);
	if (!refusal->retry || !retry_later(client, status))
		finish(client, EXIT_FAILURE, refusal->text, NULL);
	free(status);
}

static void
keep_key(struct client *client, const View *view, bool asked)
{
	ClientMessage saved = CLIENT_MESSAGE__INIT;

	saved.kind_case = CLIENT_MESSAGE__KIND_KEY_SAVED;
	saved.key_saved = &(Empty)EMPTY__INIT;
	if (!keyring_follow(client->keyring, view->identity, asked))
		ui_remark(client->ui,
		          *view->identity->key
		                  ? "Your key could not be saved. Copy it down from My record."
		                  : "Your key file could not be changed, so this device will still "
		                    "be signed in next time.");
	else if (view->screen == SCREEN_KEY) /* after a renewal, which waits to hear so */
		link_send(client->link, &saved);
}

/* Returns whether the shortcut has dealt with the message, which is then not shown. */
static bool
follow_shortcut(struct client *client, const Refusal *refusal, const View *view)
{
	if (view && shortcut_follow(client->options, view, client->link)) {
		if (refusal)
			ui_remark(client->ui, refusal->text);
		client->shortcut = SHORTCUT_UNDER_WAY;
		return true;
	}
	if (client->shortcut == SHORTCUT_UNDER_WAY) {
		client->shortcut = SHORTCUT_NONE;
		if (!view)
			finish(client, EXIT_FAILURE, refusal->text, NULL);
		return !view;
	}
	if (view && view->number == 1) {
		const bool waits = shortcut_waits_for_home(client->options, view);

		ui_remark(client->ui, waits ? "You are already at a table. Leave it, and you will "
		                              "join your friend."
		                            : "You are already at a table.");
		client->shortcut = waits ? SHORTCUT_WANTED : SHORTCUT_NONE;
	}
	return false;
}

static void
on_heard(void *context, const ServerMessage *message)
{
	struct client *client = context;
	const Refusal *refusal =
		message->kind_case == SERVER_MESSAGE__KIND_REFUSAL ? message->refusal : NULL;
	const View *view = message->kind_case == SERVER_MESSAGE__KIND_VIEW ? message->view
	                   : refusal                                       ? refusal->view
	                                                                   : NULL;

	client->server_has_stopped = refusal && refusal->cause == CAUSE_STOPPING;
	if (refusal && refusal->closing) {
		hear_last_words(client, refusal);
		return;
	}
	if (refusal && refusal->cause == CAUSE_BAD_KEY && view && view->number == 1 &&
	    keyring_guessed(client->keyring)) {
		connect_now(-1, 0, client);
		return;
	}
	if (refusal && refusal->cause != CAUSE_BAD_KEY && client->is_looking &&
	    !client->has_played) {
		finish(client, EXIT_FAILURE, refusal->text, NULL);
		return;
	}
	client->is_looking &=
		!view || view->screen == SCREEN_PROJECTOR || view->screen == SCREEN_STANDINGS;
	if (view && view->identity)
		keep_key(client, view, !refusal);
	if (client->shortcut && (view || refusal) && follow_shortcut(client, refusal, view))
		return;
	if (view && !refusal && client->backoff.lost_at && client->has_played)
		ui_remark(client->ui, *client->why_lost ? client->why_lost : "Connected again.");
	client->why_lost[0] = '\0';
	if (view && !client->has_played)
		ui_set_full_screen(client->ui, tty_can_fill_screen(client->options));
	if (view)
		snprintf(client->address, sizeof client->address, "%s", view->address);
	client->has_played |= view != NULL;
	client->backoff.lost_at = 0;
	ui_receive(client->ui, message, ticks_now());
}

static void
on_keyboard(evutil_socket_t keyboard, short events, void *context)
{
	struct client *client = context;
	uint8_t bytes[LIMIT_REQUEST];
	const ssize_t size = read(keyboard, bytes, sizeof bytes);

	(void)events;
	if (size > 0) {
		ui_type(client->ui, bytes, (size_t)size);
	} else if (size == 0 || (errno != EINTR && errno != EAGAIN)) {
		client->input_ended = true;
		ui_end_input(client->ui);
	}
}

static void
suspend(struct client *client)
{
	const bool was_full_screen = ui_is_full_screen(client->ui);
	struct sigaction ours;

	ui_set_full_screen(client->ui, false);
	tty_flush(&client->tty, client->ui);
	sigaction(SIGTSTP, &(struct sigaction){ .sa_handler = SIG_DFL }, &ours);
	raise(SIGTSTP);
	sigaction(SIGTSTP, &ours, NULL);
	ui_set_full_screen(client->ui, was_full_screen);
	tty_measure(client->ui);
}

static void
on_signal(evutil_socket_t number, short events, void *context)
{
	struct client *client = context;

	(void)events;
	if (number == SIGTSTP)
		suspend(client);
	else if (number == SIGWINCH || number == SIGCONT)
		tty_measure(client->ui);
	else
		finish(client, EXIT_BY_SIGNAL + number, NULL, NULL);
}

/* Steps the UI, and then waits for the terminal, the server or the UI's next moment. */
static void
turn(struct client *client)
{
	const ClientMessage *request = ui_step(client->ui, ticks_now());

	if (request)
		link_send(client->link, request);
	ui_draw(client->ui, ticks_now());
	if (!tty_flush(&client->tty, client->ui))
		finish(client, EXIT_FAILURE, NULL, NULL);
	if (ui_is_done(client->ui))
		finish(client, EXIT_SUCCESS, NULL, NULL);
	if (client->status != STILL_PLAYING)
		return;

	if (!client->input_ended && ui_backlog(client->ui) < LIMIT_REQUEST)
		event_add(client->keyboard, NULL);

	const int64_t due = ticks_sooner(ui_next_step(client->ui), ui_next_drawing(client->ui));

	if (due != NEVER) {
		const struct timeval wait = ticks_span(due - ticks_now());

		evtimer_add(client->alarm, &wait);
	}
	event_base_loop(client->base, EVLOOP_ONCE);
}

static void
open_events(struct client *client)
{
	struct event_config *config = must(event_config_new());

	/* Standard input may be a file, which epoll will not watch. */
	event_config_require_features(config, EV_FEATURE_FDS);
	client->base = must(event_base_new_with_config(config));
	event_config_free(config);
	client->keyboard =
		must(event_new(client->base, STDIN_FILENO, EV_READ, on_keyboard, client));
	client->alarm = must(evtimer_new(client->base, ticks_only_wake, NULL));
	client->retry = must(evtimer_new(client->base, connect_now, client));
	for (size_t i = 0; i < SIGNAL_COUNT; i++) {
		client->signals[i] =
			must(evsignal_new(client->base, signal_numbers[i], on_signal, client));
		evsignal_add(client->signals[i], NULL);
	}
}

static void
close_events(struct client *client)
{
	for (size_t i = 0; i < SIGNAL_COUNT; i++)
		event_free(client->signals[i]);
	event_free(client->keyboard);
	event_free(client->alarm);
	event_free(client->retry);
	event_base_free(client->base);
}

int
client_run(const struct options *options)
{
	struct client client = { .options = options,
		                 .shortcut = shortcut_is_wanted(options) ? SHORTCUT_WANTED
		                                                         : SHORTCUT_NONE,
		                 .is_looking = options->watch_code != NULL,
		                 .status = STILL_PLAYING };
	struct ui_scratch *scratch = ui_scratch_new();

	client.tab = (uint64_t)ticks_microseconds();
	if (options->watch_code)
		snprintf(client.address, sizeof client.address, "tournament=%s",
		         options->watch_code);
	open_events(&client);
	client.ui = ui_new(scratch, tty_ui_options(options));
	client.link = link_new(client.base, &options->address, options->ca_file,
	                       (struct link_events){ &client, on_heard, on_lost });
	tty_measure(client.ui);

	/* A script is a new player unless it asks otherwise, so it runs the same way twice. */
	client.keyring = keyring_open(&options->address, options->profile,
	                              options->profile || !ui_options(client.ui)->scripted);

	if (client.link)
		connect_now(-1, 0, &client);
	else
		client.status = EXIT_FAILURE;
	while (client.status == STILL_PLAYING)
		turn(&client);

	link_free(client.link);
	ui_free(client.ui);
	ui_scratch_free(scratch);
	close_events(&client);
	keyring_close(client.keyring);
	return client.status;
}

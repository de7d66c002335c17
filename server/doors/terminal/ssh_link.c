#include "server/doors/terminal/ssh_link.h"

#include <fcntl.h>
#include <libssh/callbacks.h>
#include <libssh/server.h>
#include <string.h>
#include <unistd.h>

#include "server/doors/terminal/ssh_certificate.h"

enum { MOST_ATTEMPTS = 32, ROUNDS_OF_A_READ = 2, SMALLEST_OFFER_OF_A_KEY = 64 /* bytes */ };

struct ssh_link {
	struct ssh_news *news;
	ssh_session session;
	ssh_event poller; /* NULL until keys have been exchanged */
	ssh_channel channel;
	struct ssh_server_callbacks_struct callbacks;
	struct ssh_channel_callbacks_struct channel_callbacks;
	unsigned attempts;
	struct ssh_counter_struct on_wire, in_packets; /* libssh keeps these up to date */
	struct ssh_counter_struct
		when_answered;  /* `on_wire`, when all that was due had last been sent */
	uint64_t heeded;        /* the bytes of `in_packets` that brought news, or were long ago */
	int64_t heeded_at;      /* in ticks */
	int64_t signing_in_due; /* in ticks */
	bool is_unanswered;     /* Its last attempt to sign in got no reply. */
	bool is_broken, is_admitted, is_closed, has_finished;
};

static void
heed(struct ssh_link *link)
{
	link->heeded = link->in_packets.in_bytes;
	link->heeded_at = ticks_now();
}

static struct ssh_input *
input_of(void *link)
{
	struct ssh_news *news = ((struct ssh_link *)link)->news;

	heed(link);
	if (!news->visitor->closing)
		visitor_wake(news->visitor);
	return &news->input;
}

/* NOLINTBEGIN(misc-unused-parameters): libssh gives each callback more than it needs */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"

static int
on_data(ssh_session session, ssh_channel channel, void *bytes, uint32_t size, int is_error,
        void *link)
{
	if (!is_error && !((struct ssh_link *)link)->news->visitor->closing)
		ssh_input_add(input_of(link), bytes, size);
	return (int)size;
}

static void
on_end(ssh_session session, ssh_channel channel, void *link)
{
	input_of(link)->has_ended = true;
}

static void
on_close(ssh_session session, ssh_channel channel, void *link)
{
	((struct ssh_link *)link)->is_closed = true;
}

static int
on_resize(ssh_session session, ssh_channel channel, int columns, int rows, int width, int height,
          void *link)
{
	ssh_input_resize(input_of(link), columns, rows);
	return SSH_OK;
}

static int
on_pty(ssh_session session, ssh_channel channel, const char *terminal, int columns, int rows,
       int width, int height, void *link)
{
	if (!ssh_input_ask_for_pty(input_of(link), terminal))
		return SSH_ERROR;
	return on_resize(session, channel, columns, rows, width, height, link);
}

static int
on_variable(ssh_session session, ssh_channel channel, const char *name, const char *value,
            void *link)
{
	ssh_input_set_variable(input_of(link), name, value);
	return SSH_OK;
}

static int
on_command(ssh_session session, ssh_channel channel, const char *command, void *link)
{
	return ssh_input_start(input_of(link), command) ? SSH_OK : SSH_ERROR;
}

static int
on_shell(ssh_session session, ssh_channel channel, void *link)
{
	return on_command(session, channel, "", link);
}

static ssh_channel
on_session(ssh_session session, void *context)
{
	struct ssh_link *link = context;

	if (!link->is_admitted || link->channel)
		return NULL;
	link->channel = must(ssh_channel_new(session));
	link->channel_callbacks = (struct ssh_channel_callbacks_struct){
		.userdata = link,
		.channel_data_function = on_data,
		.channel_eof_function = on_end,
		.channel_close_function = on_close,
		.channel_pty_request_function = on_pty,
		.channel_pty_window_change_function = on_resize,
		.channel_env_request_function = on_variable,
		.channel_shell_request_function = on_shell,
		.channel_exec_request_function = on_command
	};
	ssh_callbacks_init(&link->channel_callbacks);
	ssh_set_channel_callbacks(link->channel, &link->channel_callbacks);
	return link->channel;
}

/* It is also called when a client only asks whether a key would do, which proves nothing. */
static int
on_key(ssh_session session, const char *user, ssh_key key, char proof, void *context)
{
	struct ssh_link *link = context;
	unsigned char *hash = NULL;
	size_t size = 0;

	heed(link);
	link->is_broken |= ++link->attempts > MOST_ATTEMPTS;
	if (link->is_admitted || link->is_broken)
		return SSH_AUTH_DENIED;
	if (proof == SSH_PUBLICKEY_STATE_NONE)
		return SSH_AUTH_SUCCESS;
	if (proof != SSH_PUBLICKEY_STATE_VALID ||
	    ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &size) != SSH_OK)
		return SSH_AUTH_DENIED;
	link->news->has_certificate = ssh_certificate_hash_key(key, link->news->fingerprint);
	memcpy(link->news->has_certificate ? link->news->certificate : link->news->fingerprint,
	       hash, FINGERPRINT_SIZE);
	ssh_clean_pubkey_hash(&hash);
	link->is_admitted = link->news->has_key = true;
	return SSH_AUTH_SUCCESS;
}

/* Someone with no key is let in by a dialogue of no questions. To return 1 refuses anything else.
 */
static int
on_other(ssh_session session, ssh_message message, void *context)
{
	struct ssh_link *link = context;

	if (link->is_admitted || ssh_message_type(message) != SSH_REQUEST_AUTH ||
	    ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE)
		return 1;
	link->is_admitted = true;
	return ssh_message_auth_reply_success(message, 0) != SSH_OK;
}

#pragma GCC diagnostic pop
/* NOLINTEND(misc-unused-parameters) */

static bool
has_unsent(const struct ssh_link *link)
{
	return ssh_get_poll_flags(link->session) & SSH_WRITE_PENDING;
}

/*
 * libssh answers some packets itself, such as keep-alives, and would queue those answers without
 * end. It does not say how much it holds, but no answer is much larger than its question.
 */
static void
check_limits(struct ssh_link *link)
{
	struct visitor *visitor = link->news->visitor;

	if (!has_unsent(link) && link->on_wire.out_bytes > link->when_answered.out_bytes)
		link->when_answered = link->on_wire;
	if (link->on_wire.in_bytes - link->when_answered.in_bytes > LIMIT_OUTPUT &&
	    !link->is_broken) {
		visitor->doors->limits_hit[LIMIT_HIT_OUTPUT]++;
		link->is_broken = true;
	}
	if (ticks_now() - link->heeded_at > LIMIT_QUIET)
		heed(link);
	if (link->in_packets.in_bytes - link->heeded > LIMIT_UNHEEDED && !visitor->closing) {
		link->news->is_flooding = true;
		visitor_wake(visitor);
	}
}

/*
 * libssh drops a key of a type that it does not know, with no reply and no callback, and the client
 * waits for ever. A person who is typing a passphrase has always had a reply.
 */
static void
watch_signing_in(struct ssh_link *link, const struct ssh_counter_struct *before)
{
	const bool has_replied = link->in_packets.out_packets > before->out_packets;

	if (!has_replied && link->in_packets.in_bytes - before->in_bytes < SMALLEST_OFFER_OF_A_KEY)
		return; /* A keep-alive needs no reply. */
	link->is_unanswered = !has_replied && !link->is_admitted;
	if (!link->news->visitor->closing)
		link->news->visitor->deadline =
			link->is_unanswered ? ticks_now() + LIMIT_UNANSWERED : link->signing_in_due;
}

/* One round reads, and the next sends the answers. Returns whether the link is still good. */
static bool
pump(struct ssh_link *link)
{
	const struct ssh_counter_struct before = link->in_packets;
	const bool is_signing_in = link->poller && !link->is_admitted;

	if (!link->poller && !link->is_broken) {
		const int status = ssh_handle_key_exchange(link->session);

		link->is_broken = status == SSH_ERROR;
		if (status == SSH_OK)
			ssh_event_add_session(link->poller = must(ssh_event_new()), link->session);
	}
	for (int round = 0; link->poller && !link->is_broken && round < ROUNDS_OF_A_READ &&
	                    (!round || has_unsent(link));
	     round++)
		link->is_broken |= ssh_event_dopoll(link->poller, 0) == SSH_ERROR;
	if (is_signing_in)
		watch_signing_in(link, &before);
	check_limits(link);
	return !link->is_broken &&
	       !(ssh_get_status(link->session) & (SSH_CLOSED | SSH_CLOSED_ERROR));
}

static bool
link_is_greeting(const struct channel *channel)
{
	return !((const struct ssh_link *)channel->state)->news->input.has_started;
}

static ssize_t
link_read(struct channel *channel, uint8_t *bytes,
          size_t size) /* NOLINT(readability-non-const-parameter) */
{
	struct ssh_link *link = channel->state;

	(void)bytes;
	(void)size;
	return pump(link) && !link->is_closed ? TRANSPORT_LATER : TRANSPORT_BROKEN;
}

/* libssh would take all that the client's window allows, however little the socket will. */
static ssize_t
link_write(struct channel *channel, const uint8_t *bytes, size_t size)
{
	struct ssh_link *link = channel->state;

	if (has_unsent(link) && !pump(link))
		return TRANSPORT_BROKEN;
	if (!size || has_unsent(link) || !link->channel || !ssh_channel_window_size(link->channel))
		return TRANSPORT_LATER;

	const uint32_t window = ssh_channel_window_size(link->channel);
	const int sent =
		ssh_channel_write(link->channel, bytes, size < window ? (uint32_t)size : window);

	return sent == SSH_ERROR ? TRANSPORT_BROKEN : sent > 0 ? sent : TRANSPORT_LATER;
}

static bool
link_wants_room(const struct channel *channel, bool has_output)
{
	const struct ssh_link *link = channel->state;

	return has_unsent(link) || (has_output && ssh_channel_window_size(link->channel));
}

static void
link_finish(struct channel *channel)
{
	struct ssh_link *link = channel->state;

	if (link->has_finished || !link->news->input.has_started)
		return;
	link->has_finished = true;
	ssh_channel_request_send_exit_status(link->channel, link->news->exit_status);
	ssh_channel_close(link->channel);
}

static void
explain_hanging_up(ssh_session session)
{
#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 10, 0)
	ssh_session_set_disconnect_message(
		session,
		"Sorry: this server cannot read one of your ssh keys. Name another with "
		"-o IdentitiesOnly=yes -i FILE, or use none with -o PubkeyAuthentication=no.");
#endif
	ssh_disconnect(session);
}

static void
link_close(struct channel *channel)
{
	struct ssh_link *link = channel->state;

	if (link->channel)
		ssh_remove_channel_callbacks(link->channel, &link->channel_callbacks);
	if (link->poller) {
		ssh_event_remove_session(link->poller, link->session);
		ssh_event_free(link->poller);
	}
	if (link->is_unanswered)
		explain_hanging_up(link->session);
	ssh_free(link->session);
	close(channel->socket);
	free(link);
}

/* libssh closes its socket at the first error, so it has a copy, and ours stays good for the loop.
 */
struct channel
ssh_link_open(struct doors *doors, int socket, struct ssh_news *news)
{
	static const struct transport transport = { .is_greeting = link_is_greeting,
		                                    .read = link_read,
		                                    .write = link_write,
		                                    .wants_room = link_wants_room,
		                                    .finish = link_finish,
		                                    .close = link_close };
	struct ssh_link *link = must_alloc(sizeof *link);
	const int copy = fcntl(socket, F_DUPFD_CLOEXEC, 0);

	link->news = news;
	link->signing_in_due = ticks_now() + LIMIT_FIRST_PICK;
	link->session = must(ssh_new());
	link->callbacks =
		(struct ssh_server_callbacks_struct){ .userdata = link,
		                                      .auth_pubkey_function = on_key,
		                                      .channel_open_request_session_function =
		                                              on_session };
	ssh_callbacks_init(&link->callbacks);
	ssh_set_server_callbacks(link->session, &link->callbacks);
	ssh_set_counters(link->session, &link->on_wire, &link->in_packets);
	ssh_set_message_callback(link->session, on_other, link);
	ssh_options_set(link->session, SSH_OPTIONS_COMPRESSION, "none");
	link->is_broken = copy < 0 || ssh_bind_accept_fd(doors->ssh, link->session, copy) != SSH_OK;
	ssh_set_auth_methods(link->session,
	                     SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE);
	ssh_set_blocking(link->session, false);
	return (struct channel){ .transport = &transport, .state = link, .socket = socket };
}

#include "server/doors/core/tls.h"

#include <openssl/err.h>
#include <time.h>
#include <unistd.h>

#include "common/base/log.h"

static bool
complain(const char *what, const char *file, const char *advice)
{
	const unsigned long error = ERR_get_error();
	const char *reason = ERR_SYSTEM_ERROR(error) ? strerror(ERR_GET_REASON(error))
	                                             : ERR_reason_error_string(error);

	ERR_clear_error();
	return log_failure("cannot use the TLS %s %s: %s; %s", what, file,
	                   reason ? reason : "unknown error", advice);
}

static bool
load(SSL_CTX *tls, const char *chain_file, const char *key_file)
{
	/* An encrypted key must fail, not stop the server to ask for its passphrase. */
	SSL_CTX_set_default_passwd_cb_userdata(tls, lend(""));
	if (SSL_CTX_use_certificate_chain_file(tls, chain_file) != 1)
		return complain("certificate", chain_file,
		                "it must be a PEM file that this user can read");
	if (SSL_CTX_use_PrivateKey_file(tls, key_file, SSL_FILETYPE_PEM) != 1 ||
	    SSL_CTX_check_private_key(tls) != 1)
		return complain(
			"key", key_file,
			"it must be the certificate's, in PEM, readable and with no passphrase");
	return true;
}

bool
tls_load_certificate(struct doors *doors, const char *chain_file, const char *key_file)
{
	SSL_CTX *tls = must(SSL_CTX_new(TLS_server_method()));

	if (!load(tls, chain_file, key_file)) {
		SSL_CTX_free(tls);
		return false;
	}
	SSL_CTX_set_min_proto_version(tls, TLS1_2_VERSION);
	SSL_CTX_set_options(tls, SSL_OP_NO_RENEGOTIATION | SSL_OP_IGNORE_UNEXPECTED_EOF);
	SSL_CTX_set_mode(tls, SSL_MODE_RELEASE_BUFFERS);
	SSL_CTX_set_session_cache_mode(tls, SSL_SESS_CACHE_OFF);
	SSL_CTX_free(doors->tls); /* open connections hold their own references */
	doors->tls = tls;
	return true;
}

int64_t
tls_expiry(const struct doors *doors)
{
	struct tm end = { 0 };

	ASN1_TIME_to_tm(X509_get0_notAfter(SSL_CTX_get0_certificate(doors->tls)), &end);
	return timegm(&end);
}

SSL *
tls_new(struct doors *doors)
{
	SSL *tls = must(SSL_new(doors->tls));

	SSL_set_accept_state(tls);
	return tls;
}

void
tls_say_goodbye(SSL *tls)
{
	if (SSL_is_init_finished(tls) && !(SSL_get_shutdown(tls) & SSL_SENT_SHUTDOWN))
		SSL_shutdown(tls);
	ERR_clear_error();
}

static ssize_t
judge(SSL *tls, int count)
{
	const int error = count > 0 ? SSL_ERROR_NONE : SSL_get_error(tls, count);

	if (error == SSL_ERROR_NONE || error == SSL_ERROR_ZERO_RETURN)
		return count > 0 ? count : 0;
	ERR_clear_error();
	return error == SSL_ERROR_WANT_READ || error == SSL_ERROR_WANT_WRITE ? TRANSPORT_LATER
	                                                                     : TRANSPORT_BROKEN;
}

static bool
tls_is_greeting(const struct channel *channel)
{
	return !SSL_is_init_finished(channel->state);
}

static ssize_t
tls_read(struct channel *channel, uint8_t *bytes, size_t size)
{
	return judge(channel->state, SSL_read(channel->state, bytes, (int)size));
}

static bool
tls_has_more(const struct channel *channel)
{
	return SSL_has_pending(channel->state);
}

static ssize_t
tls_write(struct channel *channel, const uint8_t *bytes, size_t size)
{
	const ssize_t count = judge(channel->state, SSL_write(channel->state, bytes, (int)size));

	return count ? count : TRANSPORT_BROKEN;
}

static void
tls_finish(struct channel *channel)
{
	tls_say_goodbye(channel->state);
	shutdown(channel->socket, SHUT_WR);
}

static void
tls_close(struct channel *channel)
{
	tls_say_goodbye(channel->state);
	SSL_free(channel->state);
	close(channel->socket);
}

struct channel
tls_channel(SSL *tls, int socket)
{
	static const struct transport transport = {
		.is_greeting = tls_is_greeting,
		.read = tls_read,
		.has_more = tls_has_more,
		.write = tls_write,
		.finish = tls_finish,
		.close = tls_close,
	};

	if (!SSL_set_fd(tls, socket))
		abort();
	SSL_set_mode(tls, SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
	SSL_set_read_ahead(tls, true); /* or each record takes two system calls */
	return (struct channel){ .transport = &transport, .state = tls, .socket = socket };
}

#include "server/doors/core/tls.h"

#include <event2/bufferevent_ssl.h>
#include <openssl/err.h>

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

struct bufferevent *
tls_accept(struct doors *doors, int socket)
{
	return must(bufferevent_openssl_socket_new(doors->base, socket, must(SSL_new(doors->tls)),
	                                           BUFFEREVENT_SSL_ACCEPTING,
	                                           BEV_OPT_CLOSE_ON_FREE));
}

void
tls_say_goodbye(struct bufferevent *wire)
{
	SSL *tls = bufferevent_openssl_get_ssl(wire);

	if (SSL_is_init_finished(tls) && !(SSL_get_shutdown(tls) & SSL_SENT_SHUTDOWN))
		SSL_shutdown(tls);
	ERR_clear_error();
}

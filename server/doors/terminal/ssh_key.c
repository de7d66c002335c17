/* The host key, and what the door offers to clients. */
#include <errno.h>
#include <libssh/server.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/base/disk.h"
#include "common/base/log.h"
#include "server/doors/terminal/ssh.h"

/*
 * libssh skips those that it lacks, as it does the post-quantum one before version 0.12. With
 * Diffie-Hellman on offer, a client could pick a group that holds the loop for 150 ms.
 */
#define KEY_EXCHANGES                                                                              \
	"mlkem768x25519-sha256,curve25519-sha256,curve25519-sha256@libssh.org,ecdh-sha2-nistp256"

static bool
make_key(const char *path)
{
	ssh_key key = NULL;
	char *text = NULL;
	const bool is_made =
		(ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK &&
	         ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) == SSH_OK &&
	         disk_write_text(path, text, rename)) ||
		log_failure("cannot write the ssh host key %s: %s", path, strerror(errno));

	ssh_string_free_char(text);
	ssh_key_free(key);
	return is_made;
}

static void
report_fingerprint(ssh_key key, const char *path, struct buffer *report)
{
	unsigned char *hash = NULL;
	size_t size = 0;

	ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &size);

	char *fingerprint = must(ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, size));

	buffer_printf(report, "ssh host key %s, in %s\n", fingerprint, path);
	ssh_string_free_char(fingerprint);
	ssh_clean_pubkey_hash(&hash);
}

bool
ssh_door_load_key(struct doors *doors, const char *path, bool may_make, struct buffer *report)
{
	const bool is_missing = access(path, F_OK) != 0;
	ssh_key key = NULL;

	if (is_missing && (!may_make || !make_key(path)))
		return !may_make;
	if (ssh_pki_import_privkey_file(path, "", NULL, NULL, &key) != SSH_OK)
		return log_failure("cannot read the ssh host key %s; restore it, or remove it to "
		                   "have a new one made",
		                   path);
	report_fingerprint(key, path, report);
	doors->ssh = must(ssh_bind_new());
	ssh_bind_options_set(doors->ssh, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){ false });
	ssh_bind_options_set(doors->ssh, SSH_BIND_OPTIONS_IMPORT_KEY, key); /* which it then owns */
	ssh_bind_options_set(doors->ssh, SSH_BIND_OPTIONS_KEY_EXCHANGE, KEY_EXCHANGES);
	return true;
}

void
ssh_door_forget_key(struct doors *doors)
{
	if (doors->ssh)
		ssh_bind_free(doors->ssh);
}

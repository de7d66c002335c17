/* Web Push with no network: the encryption, and the hosts that may be connected to. */
#include <openssl/core_names.h>
#include <openssl/param_build.h>

#include "proto/limits.h"
#include "server/push/hosts.h"
#include "server/push/seal.h"
#include "tests/unit/test.h"

/* These values are from the worked example in section 5 of RFC 8291. */
#define RECEIVER_KEY                                                                               \
	"BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
#define RECEIVER_AUTH "BTBZMqHH6r4Tts7J_aSIgg"
#define SENDER_KEY                                                                                 \
	"BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8"
#define SENDER_SECRET "yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"
#define SALT "DGv6ra1nlYgDCS1FRnbzlw"
#define TEXT "When I grow up, I want to be a watermelon"
#define MESSAGE                                                                                    \
	"DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_"                                           \
	"c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_"                    \
	"yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"

static EVP_PKEY *
senders_key(void)
{
	uint8_t point[SEAL_POINT_SIZE];
	uint8_t secret[32];
	OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
	EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL);
	EVP_PKEY *key = NULL;

	assert_true(seal_decode(SENDER_KEY, point, sizeof point));
	assert_true(seal_decode(SENDER_SECRET, secret, sizeof secret));

	BIGNUM *number = BN_bin2bn(secret, sizeof secret, NULL);

	OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0);
	OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, point, sizeof point);
	OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_PRIV_KEY, number);

	OSSL_PARAM *parts = OSSL_PARAM_BLD_to_param(builder);

	EVP_PKEY_fromdata_init(context);
	assert_int_equal(EVP_PKEY_fromdata(context, &key, EVP_PKEY_KEYPAIR, parts), 1);
	OSSL_PARAM_free(parts);
	BN_free(number);
	EVP_PKEY_CTX_free(context);
	OSSL_PARAM_BLD_free(builder);
	return key;
}

static void
encryption_gives_the_worked_example(void **state)
{
	EVP_PKEY *key = senders_key();
	struct seal_receiver receiver;
	uint8_t salt[SEAL_SALT_SIZE];
	struct buffer body = { 0 };

	(void)state;
	assert_true(seal_read_receiver(RECEIVER_KEY, RECEIVER_AUTH, &receiver));
	assert_true(seal_decode(SALT, salt, sizeof salt));
	seal_encrypt(&receiver, key, salt, TEXT, &body);

	char *encoded = seal_encode(body.bytes, body.length);

	assert_string_equal(encoded, MESSAGE);
	free(encoded);
	buffer_clear(&body);
	EVP_PKEY_free(key);
}

static void
only_whole_keys_on_the_curve_are_taken(void **state)
{
	static const char *const bad_secrets[] = { "",
		                                   "BTBZ",
		                                   RECEIVER_AUTH "A",
		                                   "BTBZMqHH6r4Tts7J_aSIg!",
		                                   "    MqHH6r4Tts7J_aSIgg",
		                                   RECEIVER_AUTH "====" };
	struct seal_receiver receiver;
	char key[] = RECEIVER_KEY;

	(void)state;
	assert_true(seal_read_receiver(RECEIVER_KEY "=", RECEIVER_AUTH "==", &receiver));
	for (size_t i = 0; i < ROWS(bad_secrets); i++)
		assert_false(seal_read_receiver(key, bad_secrets[i], &receiver));
	key[10] = 'A';
	assert_false(seal_read_receiver(key, RECEIVER_AUTH, &receiver));
	memset(key, 'A', sizeof key - 1);
	assert_false(seal_read_receiver(key, RECEIVER_AUTH, &receiver));
}

static void
only_https_on_a_listed_host_is_allowed(void **state)
{
	static const struct {
		const char *list, *endpoint, *origin;
	} rows[] = {
		{ HOSTS_USUAL, "https://fcm.googleapis.com/fcm/send/a:b-c_d",
		  "https://fcm.googleapis.com" },
		{ HOSTS_USUAL, "https://FCM.googleapis.com:443/x", "https://fcm.googleapis.com" },
		{ HOSTS_USUAL, "https://updates.push.services.mozilla.com/wpush/v2/x",
		  "https://updates.push.services.mozilla.com" },
		{ HOSTS_USUAL, "https://web.push.apple.com/x", "https://web.push.apple.com" },
		{ HOSTS_USUAL, "https://a.b.notify.windows.com/w/?token=%2b",
		  "https://a.b.notify.windows.com" },
		{ " A.example,b.example:8443 ", "https://b.example:8443/",
		  "https://b.example:8443" },
		{ " A.example,b.example:8443 ", "https://a.example/", "https://a.example" },
		{ "b.example:8443", "https://b.example/", NULL },
		{ "b.example", "https://fcm.googleapis.com/x", NULL },
		{ HOSTS_USUAL, "http://fcm.googleapis.com/x", NULL },
		{ HOSTS_USUAL, "https://fcm.googleapis.com", NULL },
		{ HOSTS_USUAL, "https://fcm.googleapis.com:25/x", NULL },
		{ HOSTS_USUAL, "https://fcm.googleapis.com:4294967739/x", NULL },
		{ HOSTS_USUAL, "https://fcm.googleapis.com.other.example/x", NULL },
		{ HOSTS_USUAL, "https://xfcm.googleapis.com/x", NULL },
		{ HOSTS_USUAL, "https://a.fcm.googleapis.com/x", NULL },
		{ HOSTS_USUAL, "https://fcm.googleapis.com@other.example/x", NULL },
		{ HOSTS_USUAL, "https://fcm.googleapis.com:443@other.example/x", NULL },
		{ HOSTS_USUAL, "https://other.example\\.push.apple.com/x", NULL },
		{ HOSTS_USUAL, "https://other.example#.push.apple.com/x", NULL },
		{ HOSTS_USUAL, "https://other.example/.push.apple.com/x", NULL },
		{ HOSTS_USUAL, "https://push.apple.com/x", NULL },
		{ HOSTS_USUAL, "https://.push.apple.com/x", NULL },
		{ HOSTS_USUAL, "https://notpush.apple.com/x", NULL },
		{ HOSTS_USUAL, "https://fcm.googleapis.com/x\r\nHost: other.example", NULL },
		{ HOSTS_USUAL, "https://127.0.0.1/x", NULL },
		{ HOSTS_USUAL, "https://[::1]/x", NULL },
		{ HOSTS_USUAL, "", NULL },
	};
	char origin[HOSTS_ORIGIN_SIZE];
	char *too_long = must_format("https://fcm.googleapis.com/%0*d", LIMIT_ENDPOINT, 0);

	(void)state;
	for (size_t i = 0; i < ROWS(rows); i++) {
		if (hosts_allow(rows[i].list, rows[i].endpoint, origin) != (rows[i].origin != NULL))
			fail_msg("%s", rows[i].endpoint);
		if (rows[i].origin)
			assert_string_equal(origin, rows[i].origin);
	}
	assert_false(hosts_allow(HOSTS_USUAL, too_long, origin));
	free(too_long);
}

static void
list_of_hosts_is_checked(void **state)
{
	static const char *const bad[] = { "",
		                           ",",
		                           "*",
		                           "*.",
		                           "https://a.example",
		                           "a.example/",
		                           "a.example:",
		                           "a.example:65536",
		                           "a.*.example" };

	(void)state;
	assert_true(hosts_make_sense(HOSTS_USUAL));
	assert_true(hosts_make_sense("localhost:8443, *.Example.org,"));
	for (size_t i = 0; i < ROWS(bad); i++)
		assert_false(hosts_make_sense(bad[i]));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(encryption_gives_the_worked_example),
		cmocka_unit_test(only_whole_keys_on_the_curve_are_taken),
		cmocka_unit_test(only_https_on_a_listed_host_is_allowed),
		cmocka_unit_test(list_of_hosts_is_checked),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/unit/test.h"

#include "common/base/network.h"

static struct in6_addr
address(const char *text)
{
	struct in6_addr read;

	assert_true(network_read_address(text, &read));
	return read;
}

static void
ranges_hold_their_addresses(void **state)
{
	static const struct {
		const char *range, *address;
		bool holds;
	} rows[] = {
		{ "192.0.2.0/25", "192.0.2.127", true },
		{ "192.0.2.0/25", "192.0.2.128", false },
		{ "192.0.2.7", "::ffff:192.0.2.7", true },
		{ "0.0.0.0/0", "::1", false },
		{ "2001:db8::/32", "2001:db8:1::1", true },
		{ "::1", "::2", false },
	};
	struct networks networks = { .count = 1 };

	(void)state;
	for (size_t i = 0; i < ROWS(rows); i++) {
		const struct in6_addr read = address(rows[i].address);

		assert_true(network_read(rows[i].range, networks.list));
		assert_int_equal(networks_hold(&networks, &read), rows[i].holds);
	}
	assert_false(network_read("192.0.2.0/33", networks.list));
	assert_false(network_read("192.0.2.0/", networks.list));
	assert_false(network_read("example.org", networks.list));
}

static bool
same_household(const char *one, const char *other)
{
	const struct in6_addr first = network_household(address(one));
	const struct in6_addr second = network_household(address(other));

	return IN6_ARE_ADDR_EQUAL(&first, &second);
}

static void
ipv6_counts_by_its_first_64_bits(void **state)
{
	(void)state;
	assert_true(same_household("2001:db8:0:1::1", "2001:db8:0:1:ffff::2"));
	assert_false(same_household("2001:db8:0:1::1", "2001:db8:0:2::1"));
	assert_false(same_household("192.0.2.1", "192.0.2.2"));
}

static void
forwarded_address_may_have_a_port(void **state)
{
	static const char *const rows[][2] = {
		{ "192.0.2.7:50123", "192.0.2.7" },     { "\"192.0.2.7\"", "192.0.2.7" },
		{ "2001:db8::7", "2001:db8::7" },       { "[2001:db8::7]:443", "2001:db8::7" },
		{ "\"[2001:db8::7]\"", "2001:db8::7" }, { "fe80::7%eth0", "fe80::7" },
	};
	struct in6_addr read;
	struct in6_addr meant;

	(void)state;
	for (size_t i = 0; i < ROWS(rows); i++) {
		assert_true(network_read_hop(rows[i][0], &read) &&
		            network_read_address(rows[i][1], &meant));
		assert_memory_equal(&read, &meant, sizeof read);
	}
	assert_false(network_read_hop("unknown", &read));
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(ranges_hold_their_addresses),
		cmocka_unit_test(ipv6_counts_by_its_first_64_bits),
		cmocka_unit_test(forwarded_address_may_have_a_port),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}

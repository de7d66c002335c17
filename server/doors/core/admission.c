#include "server/doors/core/admission.h"

#include "common/base/log.h"

enum { MOST_TURNED_AWAY = 128 };

const char *const limit_names[LIMIT_HIT_COUNT] = {
	[LIMIT_HIT_CONNECTIONS] = "connections",
	[LIMIT_HIT_PER_ADDRESS] = "per_address",
	[LIMIT_HIT_SIZE] = "size",
	[LIMIT_HIT_RATE] = "rate",
	[LIMIT_HIT_OUTPUT] = "output",
	[LIMIT_HIT_SILENCE] = "silence",
};

static struct address *
address_of(struct doors *doors, const struct in6_addr *from)
{
	struct address *address = NULL;

	if (!from || networks_hold(&doors->settings->trusted, from))
		return &doors->exempt;

	const struct in6_addr household = network_household(*from);

	HASH_FIND(hh, doors->addresses, &household, sizeof household, address);
	if (!address) {
		address = must_alloc(sizeof *address);
		address->household = household;
		HASH_ADD(hh, doors->addresses, household, sizeof household, address);
	}
	return address;
}

void
admission_report(const struct address *address, const char *what)
{
	char host[NETWORK_HOST_SIZE];

	log_warning("turning people away: too many %s from %s; if it is a group that you know, see "
	            "--trust",
	            what, network_text(&address->household, host));
}

bool
admission_ask(struct doors *doors, enum door_kind door, const struct in6_addr *from,
              struct admission *admission)
{
	struct address *address = address_of(doors, from);

	*admission = (struct admission){ .door = door,
		                         .address = address,
		                         .peer = from ? *from : in6addr_any };
	if (doors->connections - doors->turned_away >= doors->settings->most_connections) {
		admission->refusal = "Sorry: this server is full. Try again later.";
		doors->limits_hit[LIMIT_HIT_CONNECTIONS]++;
		if (allowance_take(&doors->full_reports, ticks_now(), HOUR))
			log_warning(
				"turning people away: the server is full; see --max-connections");
	} else if (!address->origin.trusted &&
	           address->connections >= doors->settings->most_per_address) {
		admission->refusal = "Sorry: there are too many connections from your address.";
		doors->limits_hit[LIMIT_HIT_PER_ADDRESS]++;
		if (!address->crowd_reported)
			admission_report(address, "connections");
		address->crowd_reported = true;
	}
	if (admission->refusal && doors->turned_away == MOST_TURNED_AWAY)
		return false;

	doors->connections++;
	doors->connections_at[door]++;
	if (admission->refusal) {
		doors->turned_away++;
		admission->address = &doors->exempt;
	}
	admission->address->connections++;
	return true;
}

void
admission_end(struct doors *doors, const struct admission *admission)
{
	doors->connections--;
	doors->connections_at[admission->door]--;
	doors->turned_away -= admission->refusal != NULL;
	admission->address->connections--;
}

bool
admission_is_crowded(const struct doors *doors, const struct admission *admission)
{
	const struct address *address = admission->address;
	/* An ssh connection takes two. */
	const unsigned descriptors = doors->connections + doors->connections_at[DOOR_SSH];

	return doors->connections > doors->settings->most_connections / 2 ||
	       descriptors > doors->most_descriptors / 2 ||
	       (!address->origin.trusted &&
	        address->connections > doors->settings->most_per_address / 2);
}

int64_t
admission_pace(struct doors *doors, const struct admission *admission, struct allowance *messages,
               int64_t ticks)
{
	if (admission->address->origin.trusted)
		return 0;

	const int64_t wait =
		allowance_wait(messages, ticks, LIMIT_MESSAGE_BURST, LIMIT_MESSAGE_EVERY);

	if (wait)
		doors->limits_hit[LIMIT_HIT_RATE]++;
	else
		allowance_spend(messages, ticks, LIMIT_MESSAGE_EVERY);
	return wait;
}

static bool
is_worth_remembering(const struct address *address, int64_t ticks)
{
	for (enum quota quota = 0; quota < QUOTA_COUNT; quota++)
		if (address->origin.quotas[quota].full_at > ticks)
			return true;
	return address->connections != 0;
}

void
admission_sweep(struct doors *doors, int64_t ticks)
{
	for (struct address *address = doors->addresses, *next; address; address = next) {
		next = address->hh.next;
		if (is_worth_remembering(address, ticks))
			continue;
		HASH_DEL(doors->addresses, address); /* NOLINT(*.Malloc): misreads uthash */
		free(address);
	}
}

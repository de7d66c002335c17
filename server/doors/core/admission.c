#include "server/doors/core/admission.h"

enum { MOST_TURNED_AWAY = 128 };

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

bool
admission_ask(struct doors *doors, const struct in6_addr *from, struct admission *admission)
{
	struct address *address = address_of(doors, from);

	*admission = (struct admission){ .address = address };
	if (doors->connections - doors->turned_away >= doors->settings->most_connections) {
		admission->refusal = "Sorry: this server is full. Try again later.";
		doors->limits_hit[LIMIT_HIT_CONNECTIONS]++;
	} else if (!address->origin.trusted &&
	           address->connections >= doors->settings->most_per_address) {
		admission->refusal = "Sorry: there are too many connections from your address.";
		doors->limits_hit[LIMIT_HIT_PER_ADDRESS]++;
	}
	if (admission->refusal && doors->turned_away == MOST_TURNED_AWAY)
		return false;

	doors->connections++;
	if (admission->refusal) {
		doors->turned_away++;
		admission->address = &doors->exempt;
	}
	admission->address->connections++;
	return true;
}

struct admission
admission_share(const struct admission *admission)
{
	admission->address->sharers++;
	return (struct admission){ .address = admission->address, .shared = true };
}

void
admission_end(struct doors *doors, const struct admission *admission)
{
	if (admission->shared) {
		admission->address->sharers--;
		return;
	}
	doors->connections--;
	doors->turned_away -= admission->refusal != NULL;
	admission->address->connections--;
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

void
admission_sweep(struct doors *doors, int64_t ticks)
{
	for (struct address *address = doors->addresses, *next; address; address = next) {
		const struct origin *origin = &address->origin;

		next = address->hh.next;
		if (address->connections || address->sharers || origin->players.full_at > ticks ||
		    origin->tables.full_at > ticks || origin->guesses.full_at > ticks)
			continue;
		HASH_DEL(doors->addresses, address); /* NOLINT(*.Malloc): misreads uthash */
		free(address);
	}
}

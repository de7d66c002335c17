/* The addresses that people are told to use. */
#ifndef DOORS_INVITATION_H
#define DOORS_INVITATION_H

#include "server/doors/core/settings.h"

/* What a friend must type or open; NULL where there is no such door. It owns its strings. */
struct invitation {
	char *client_address, *telnet_address, *ssh_address, *page_url;
};

struct invitation invitation_make(const struct doors_settings *settings);
void invitation_free(struct invitation *invitation);

#endif

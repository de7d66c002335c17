/* The way from one page of a list to another. */
#ifndef SCREENS_PAGING_H
#define SCREENS_PAGING_H

#include "server/house/view/draft.h"

struct paging {
	uint32_t page; /* from 0 */
	bool has_next;
	int64_t next_cursor, previous_cursor;
	const char *board; /* or NULL */
};

/* Offers nothing for a list that has only one page. */
void paging_offer(struct draft *draft, Screen screen, struct paging paging);

/* Finds the session's page of `count` rows, or the last page if the list has shrunk. */
struct paging paging_find(const struct session *session, size_t count, size_t page_size);

#endif

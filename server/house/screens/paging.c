#include "server/house/screens/paging.h"

static void
aim(Open *open, const struct paging *paging, int64_t cursor)
{
	open->game = (uint64_t)cursor;
	open->board = lend(paging->board ? paging->board : "");
}

void
paging_offer(struct draft *draft, Screen screen, struct paging paging)
{
	if (!paging.page && !paging.has_next)
		return;
	aim(draft_offer_step(draft, "n", "Next page", ROLE_NEXT, screen, paging.page + 1), &paging,
	    paging.next_cursor);
	draft_dim_unless(draft, paging.has_next);
	aim(draft_offer_step(draft, "p", "Previous page", ROLE_PREVIOUS, screen, paging.page - 1),
	    &paging, paging.page > 1 ? paging.previous_cursor : 0);
	draft_dim_unless(draft, paging.page > 0);
}

struct paging
paging_find(const struct session *session, size_t count, size_t page_size)
{
	const uint32_t last = count ? (uint32_t)((count - 1) / page_size) : 0;

	return (struct paging){ .page = session->open.list.page < last ? session->open.list.page
		                                                       : last,
		                .has_next = session->open.list.page < last };
}

/* A view under construction. Everything in it lasts until the next draft_clear(). */
#ifndef VIEW_DRAFT_H
#define VIEW_DRAFT_H

#include "server/house/state/state.h"

/* All zeros is an empty one, once it has been cleared. It grows to hold whatever is added. */
struct draft {
	View view;
	uint64_t game; /* what the offers' actions name */
	Group group;   /* of the offers and notes that are added next */
	Empty empty;
	struct draft_block *blocks; /* the newest first */
	char *free, *end;           /* what is left of the newest */
	void *newest;               /* what draft_alloc() last returned */
};

/* This assigns in place, because a memcpy() of the literal was slower. */
/* NOLINTBEGIN(bugprone-macro-parentheses): an initializer cannot have them */
#define DRAFT_NEW(draft, Type, ...)                                                                \
	(*(Type *)draft_alloc(draft, sizeof(Type)) = (Type)__VA_ARGS__, (Type *)(draft)->newest)
/* NOLINTEND(bugprone-macro-parentheses) */
#define DRAFT_PRINTF(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))

void draft_clear(struct draft *draft);
void draft_free(struct draft *draft);

/* Cuts rows from the view's lists, and says so, until it fits in a frame. */
void draft_fit_frame(struct draft *draft);

void *draft_alloc(struct draft *draft, size_t size);
char *draft_text(struct draft *draft, const char *format, ...) DRAFT_PRINTF(2);

/* Joins strings. The sentences of every move use this, because printf was too slow for them. */
#define DRAFT_JOIN(draft, ...) draft_join(draft, (const char *const[]){ __VA_ARGS__, NULL })
char *draft_join(struct draft *draft, const char *const *parts);

/* A key as people see it, in groups of four. */
char *draft_key(struct draft *draft, const char *key);

Note *draft_note(struct draft *draft, Tone tone, const char *format, ...) DRAFT_PRINTF(3);

/* Adds a note, and borrows `text`. */
Note *draft_add_note(struct draft *draft, Tone tone, const char *text);

/* "`name`: `value`". Borrows both. */
Note *draft_pair(struct draft *draft, Tone tone, const char *name, const char *value);

/* "`name` 12 s.", which clients count down. Borrows `name`. */
Note *draft_countdown(struct draft *draft, Tone tone, const char *name, int64_t ms);

/* Adds a row to the last sheet. Cells are separated by tabs, which no name can hold. */
Row *draft_row(struct draft *draft, const char *format, ...) DRAFT_PRINTF(2);
Sheet *draft_sheet(struct draft *draft, const char *heading);

/* Borrows the strings. */
Card *draft_card(struct draft *draft, const char *title, const char *detail, const char *badge);

/* Borrows the strings. The caller fills in the action's details, if its kind has any. */
Offer *draft_offer(struct draft *draft, const char *hotkey, const char *label,
                   Action__KindCase kind);
Open *draft_offer_open(struct draft *draft, const char *hotkey, const char *label, Screen screen);
Offer *draft_last_offer(const struct draft *draft);
/* Gives the last offer's action its details, of the kind that the action's is, and returns them. */
#define DRAFT_DETAILS(draft, member, Type, initial)                                                \
	(draft_last_offer(draft)->action->member = DRAFT_NEW(draft, Type, initial))
Offer *draft_offer_back(struct draft *draft);

/* Offers a step to another page of the screen that is being drafted. */
Open *draft_offer_step(struct draft *draft, const char *hotkey, const char *label, Role role,
                       Screen screen, uint32_t page);

/* Unless `is_on_offer`, takes back the last offer, and leaves it dimmed in its place. */
void draft_dim_unless(struct draft *draft, bool is_on_offer);

/* Whether one of the offers is `action` (untrusted), answers aside. */
bool draft_offers(const struct draft *draft, const Action *action);

/* Makes a link with its QR code, and borrows `url`. */
Link *draft_link(struct draft *draft, const char *url);

#endif

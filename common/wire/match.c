#include "common/wire/match.h"

#include <stdbool.h>
#include <stdlib.h>

#include "common/base/text.h"

/* People leave out the commas and colons of a label. */
static bool
folds_to(const char *text, const char *folded)
{
	char *own = text_fold(text);
	const char *rest = own;

	for (; *rest && (*rest == *folded || *rest == ',' || *rest == ':'); rest++)
		folded += *rest == *folded;

	const bool same = *own && !*rest && !*folded;

	free(own);
	return same;
}

Offer *
match_offer(const View *view, const char *folded)
{
	for (size_t i = 0; i < view->n_offers; i++) {
		Offer *offer = view->offers[i];

		if (folds_to(offer->hotkey, folded) || folds_to(offer->label, folded) ||
		    folds_to(offer->alias, folded))
			return offer;
	}
	return NULL;
}

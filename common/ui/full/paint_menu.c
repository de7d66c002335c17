/* The offers of a screen with no board, in one column or in two. */
#include <string.h>

#include "common/base/text.h"
#include "common/ui/full/painting.h"

enum { LONGEST_HOME_COLUMN = 12, LONGEST_CRAMPED_COLUMN = 7, LABEL_INDENT = 5 };

/* Such an offer is picked from its row in a sheet. */
static bool
has_row(const View *view, const Offer *offer)
{
	for (size_t i = 0; i < view->n_sheets; i++)
		for (size_t row = 0; row < view->sheets[i]->n_rows; row++)
			if (strcmp(view->sheets[i]->rows[row]->hotkey, offer->hotkey) == 0)
				return true;
	return false;
}

static void
paint_detail(const struct painting *painting, size_t index, int x, int y)
{
	const Offer *offer = painting->view->offers[index];
	const int start = LABEL_INDENT + text_width(offer->label) + 2;

	if (start + text_width(offer->detail) <= MENU_WIDTH)
		canvas_text(painting->canvas, x + start, y, MENU_WIDTH - start,
		            index == painting->full->cursor ? STYLE_CURSOR : STYLE_FAINT,
		            offer->detail);
}

int
paint_menu(const struct painting *painting, struct area area, bool is_cramped, int *cursor_y)
{
	const View *view = painting->view;
	const bool is_roomy_home = painting->roomy && view->screen == SCREEN_HOME;
	const bool may_split = area.width > 2 * MENU_WIDTH && painting->roomy && !view->n_sheets;
	const size_t longest = is_cramped      ? LONGEST_CRAMPED_COLUMN
	                       : is_roomy_home ? LONGEST_HOME_COLUMN
	                                       : SIZE_MAX;
	const int columns = may_split && view->n_offers > longest ? 2 : 1;
	const int length = ((int)view->n_offers + columns - 1) / columns;
	const int left = painting->roomy ? (area.width - columns * (MENU_WIDTH + 1) + 1) / 2 : 0;
	int count = 0;

	painting->full->column_length = columns > 1 ? (size_t)length : 0;
	for (size_t i = 0; i < view->n_offers; i++) {
		if (has_row(view, view->offers[i]))
			continue;

		const int x = area.x + left + count / length * (MENU_WIDTH + 1);
		const int y = area.y + count++ % length;

		if (i == painting->full->cursor)
			*cursor_y = y;
		paint_offer(painting, i, x, y, MENU_WIDTH);
		if (is_roomy_home)
			paint_detail(painting, i, x, y);
	}
	return count < length ? count : length;
}

#include "common/ui/full/painting.h"

#include "common/base/text.h"

enum style
paint_tone(Tone tone)
{
	if (tone == TONE_WARNING)
		return STYLE_ACCENT;
	return tone == TONE_SECRET || tone == TONE_NEWS ? STYLE_STRONG : STYLE_PLAIN;
}

const char *
paint_key_note(const struct painting *painting)
{
	const bool wanted = painting->full->shows_key && *painting->ui->key_note &&
	                    painting->full->overlay == OVERLAY_NONE;

	return wanted && !painting->view->identity ? painting->ui->key_note : NULL;
}

void
paint_offer(const struct painting *painting, size_t index, int x, int y, int width)
{
	struct canvas *canvas = painting->canvas;
	const Offer *offer = painting->view->offers[index];
	const bool current = index == painting->full->cursor;
	const struct area line = { x, y, width, 1 };
	const int key_width = painting->roomy ? 2 : 0;
	const int indent =
		key_width > text_width(offer->hotkey) ? key_width - text_width(offer->hotkey) : 0;
	int used = 1 + indent;

	canvas_fill(canvas, line, current ? STYLE_CURSOR : STYLE_PLAIN, " ");
	canvas_target(canvas, line, index + 1);
	if (current)
		canvas_text(canvas, x, y, 1, STYLE_CURSOR, canvas_symbol(canvas, "›", ">"));
	used += canvas_text(canvas, x + used, y, width - used,
	                    current ? STYLE_CURSOR : STYLE_ACCENT, offer->hotkey);
	used += 1 + painting->roomy;
	used += canvas_text(canvas, x + used, y, width - used, current ? STYLE_CURSOR : STYLE_PLAIN,
	                    offer->label);
	if (offer->current)
		canvas_text(canvas, x + used, y, width - used, current ? STYLE_CURSOR : STYLE_X,
		            canvas_symbol(canvas, " ✓", " *"));
}

#include "common/ui/full/painting.h"

#include "common/base/text.h"
#include "common/ui/full/overlay.h"

/* Has the screen painted again when the seconds that are left of it next change. */
static void
follow_countdown(const struct painting *painting, uint32_t given_ms)
{
	const int64_t left = given_ms - (painting->now - painting->ui->view_time);

	if (left > 0)
		painting->full->next_tick = ticks_sooner(painting->full->next_tick,
		                                         painting->now + (left - 1) % SECOND + 1);
}

int
paint_seconds_left(const struct painting *painting, uint32_t given_ms)
{
	follow_countdown(painting, given_ms);
	return ui_seconds_left(painting->ui, given_ms, painting->now);
}

const char *
paint_note_text(const struct painting *painting, const Note *note, char room[UI_TEXT_SIZE])
{
	follow_countdown(painting, note->countdown_ms);
	return ui_note_text(painting->ui, note, painting->now, room);
}

const Offer *
paint_current(const struct painting *painting)
{
	return painting->full->cursor < painting->view->n_offers
	               ? painting->view->offers[painting->full->cursor]
	               : NULL;
}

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
	const bool dimmed = overlay_is_dimmed(painting->ui, offer);
	const bool current = index == painting->full->cursor && !dimmed;
	const struct area line = { x, y, width, 1 };
	const int key_width = painting->roomy ? 2 : 0;
	const int indent =
		key_width > text_width(offer->hotkey) ? key_width - text_width(offer->hotkey) : 0;
	int used = 1 + indent;

	canvas_fill(canvas, line, current ? STYLE_CURSOR : STYLE_PLAIN, " ");
	canvas_target(canvas, line, index + 1);
	if (index == painting->full->cursor)
		canvas_text(canvas, x, y, 1, current ? STYLE_CURSOR : STYLE_FAINT,
		            canvas_symbol(canvas, "›", ">"));
	if (dimmed) { /* with no hotkey, for those who cannot see that it is faint */
		used += text_width(offer->hotkey) + 1 + painting->roomy;
		canvas_text(canvas, x + used, y, width - used, STYLE_FAINT, offer->label);
		return;
	}
	used += canvas_text(canvas, x + used, y, width - used,
	                    current ? STYLE_CURSOR : STYLE_ACCENT, offer->hotkey);
	used += 1 + painting->roomy;
	used += canvas_text(canvas, x + used, y, width - used, current ? STYLE_CURSOR : STYLE_PLAIN,
	                    offer->label);
	if (offer->current)
		canvas_text(canvas, x + used, y, width - used, current ? STYLE_CURSOR : STYLE_X,
		            canvas_symbol(canvas, " ✓", " *"));
}

/* They are dressed as views, so that the same code draws and picks them. */
#include "common/ui/full/overlay.h"

#include <string.h>

static const char keys_help[] = "Press a hotkey, move with the arrows and press Enter, or click. "
				"Escape goes back, and q quits.";

static void
add_offer(struct dressed_view *own, const char *hotkey, const char *label)
{
	Offer *offer = &own->offers[own->offer_count++];

	offer__init(offer);
	offer->hotkey = lend(hotkey);
	offer->label = lend(label);
	offer->action = &own->no_action;
	own->offer_list[own->view.n_offers++] = offer;
}

static void
add_note(struct dressed_view *own, const char *text)
{
	Note *note = &own->notes[own->view.n_notes];

	note__init(note);
	note->text = lend(text);
	own->note_list[own->view.n_notes++] = note;
}

static void
make_help(const struct ui *ui, struct dressed_view *own)
{
	const struct buffer *help = &ui->full->help;

	view__init(&own->view);
	own->view.title = lend("Help");
	own->view.notes = own->note_list;
	for (size_t at = 0; at < help->length && own->view.n_notes < MOST_HELP_NOTES - 1;
	     at += strlen((char *)help->bytes + at) + 1)
		add_note(own, (char *)help->bytes + at);
	add_note(own, keys_help);
	add_offer(own, "b", "Back");
	add_offer(own, "l", "Line mode, for screen readers");
	add_offer(own, "a", ui->options.ascii ? "Draw with lines and blocks" : "Draw in ASCII");
	add_offer(own, "s", ui->options.bell ? "Turn the bell off" : "Turn the bell on");
}

static void
make_question(const struct ui *ui, struct dressed_view *own)
{
	const Offer *cautioned = ui->full->overlay == OVERLAY_CAUTION
	                                 ? view_match(&own->view, ui->full->cautioned)
	                                 : NULL;

	own->view.status = cautioned ? cautioned->caution : lend("Quit in the middle of the game?");
	own->view.n_offers = 0;
	add_offer(own, "y", "Yes");
	add_offer(own, "n", "No");
}

View *
overlay_view(const struct ui *ui)
{
	const View *view = ui_view(ui);
	struct dressed_view *own = &ui->scratch->dressed;

	if (!view)
		return NULL;
	own->offer_count = 0;
	own->view = *view;
	action__init(&own->no_action);
	for (size_t i = 0; i < view->n_offers; i++)
		own->offer_list[i] = view->offers[i];

	if (ui->full->overlay == OVERLAY_HELP)
		make_help(ui, own);
	else if (ui->full->overlay != OVERLAY_NONE)
		make_question(ui, own);
	else if (view->screen == SCREEN_HOME)
		add_offer(own, "q", "Quit");
	own->view.offers = own->offer_list;
	return &own->view;
}

void
overlay_set(struct ui *ui, enum overlay overlay)
{
	struct full_screen *full = ui->full;

	full->overlay = overlay;
	full->cursor = 0;
	full->scroll = 0;
	full->pending[0] = '\0';
	full->follow_cursor = false;
	full->stale = true;
}

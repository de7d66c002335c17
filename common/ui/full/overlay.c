/* They are dressed as views, so that the same code draws and picks them. */
#include "common/ui/full/overlay.h"
#include "common/wire/match.h"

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
	                                 ? match_offer(&own->view, ui->full->cautioned)
	                                 : NULL;

	own->view.status = cautioned ? cautioned->caution : lend("Quit in the middle of the game?");
	own->view.n_offers = 0;
	add_offer(own, "y", "Yes");
	add_offer(own, "n", "No");
}

/* A small window has room only for the dimmed controls that the cursor is likely to be on. */
static void
list_controls(const struct ui *ui, const View *view, struct dressed_view *own)
{
	const bool roomy = terminal_is_roomy(&ui->full->terminal);
	size_t dimmed = 0;

	action__init(&own->dimmed_action);
	own->view.n_offers = 0;
	for (size_t i = 0; i <= view->n_offers; i++) {
		for (; dimmed < view->n_dimmed && view->dimmed[dimmed]->before <= i; dimmed++) {
			view->dimmed[dimmed]->action = &own->dimmed_action;
			if (roomy || view->dimmed[dimmed]->role)
				own->offer_list[own->view.n_offers++] = view->dimmed[dimmed];
		}
		if (i < view->n_offers)
			own->offer_list[own->view.n_offers++] = view->offers[i];
	}
}

static uint64_t
rank_of(const Offer *offer)
{
	return 2 * (uint64_t)offer->group + (offer->role != ROLE_MAIN);
}

static void
sort_by_group(Offer **offers, size_t count)
{
	for (size_t i = 1; i < count; i++) {
		Offer *offer = offers[i];
		size_t place = i;

		for (; place && rank_of(offers[place - 1]) > rank_of(offer); place--)
			offers[place] = offers[place - 1];
		offers[place] = offer;
	}
}

bool
overlay_is_dimmed(const struct ui *ui, const Offer *offer)
{
	return offer->action == &ui->scratch->dressed.dimmed_action;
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
	list_controls(ui, view, own);
	if (view->screen == SCREEN_HOME)
		sort_by_group(own->offer_list, own->view.n_offers);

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

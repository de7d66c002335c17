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

static Note *
add_note(struct dressed_view *own, const char *text)
{
	Note *note = &own->notes[own->view.n_notes];

	note__init(note);
	note->text = lend(text);
	own->note_list[own->view.n_notes++] = note;
	return note;
}

static void
make_help(const struct ui *ui, struct dressed_view *own)
{
	const struct buffer *help = &ui->full->help;

	view__init(&own->view);
	own->view.title = lend("Help");
	own->view.notes = own->note_list;
	for (size_t at = 0; at < help->length && own->view.n_notes < MOST_OWN_NOTES - 1;
	     at += strlen((char *)help->bytes + at) + 1)
		add_note(own, (char *)help->bytes + at);
	add_note(own, keys_help);
	add_offer(own, "b", "Back");
	add_offer(own, "l", "Line mode");
	add_offer(own, "w", "Words only, for screen readers");
	add_offer(own, "a", ui->options.ascii ? "Draw with lines and blocks" : "Draw in ASCII");
	add_offer(own, "s", ui->options.bell ? "Turn the bell off" : "Turn the bell on");
}

static void
make_key_page(const struct ui *ui, struct dressed_view *own)
{
	view__init(&own->view);
	own->view.title = lend("Before you go on");
	own->view.notes = own->note_list;
	add_note(own, ui->key_note)->tone = TONE_SECRET;
	add_note(own, "Write your key down, and keep it secret.")->tone = TONE_WARNING;
	add_note(own, "It lets you come back as the same player. My record shows it again.");
	add_note(own, "The next screen has no key on it, so you can show it to others.");
	add_offer(own, "c", "Continue");
}

/* The warning that follows the key goes with it. */
static void
leave_out_key(const struct ui *ui, const View *view, struct dressed_view *own)
{
	bool follows_key = false;

	own->view.notes = own->note_list;
	own->view.n_notes = 0;
	for (size_t i = 0; i < view->n_notes && own->view.n_notes < MOST_NOTES; i++) {
		const bool is_key = strcmp(view->notes[i]->text, ui->key_note) == 0;

		if (!is_key && !(follows_key && view->notes[i]->tone == TONE_WARNING))
			own->note_list[own->view.n_notes++] = view->notes[i];
		follows_key = is_key;
	}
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

/* This is the page's order. Requests from others come last, so that the rest stay put. */
static uint64_t
rank_of(const Offer *offer)
{
	enum { OWN_GAMES, MAIN, LEAD, TOOL, BY_GROUP };

	if (offer->group == GROUP_NONE)
		return OWN_GAMES;
	if (offer->group == GROUP_CALL)
		return (uint64_t)BY_GROUP + GROUP_CALL;
	if (offer->role == ROLE_MAIN)
		return MAIN;
	if (offer->slot == SLOT_LEAD)
		return LEAD;
	return offer->slot == SLOT_TOOL ? TOOL : BY_GROUP + (uint64_t)offer->group;
}

static void
sort_for_home(Offer **offers, size_t count)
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
		sort_for_home(own->offer_list, own->view.n_offers);
	if (view->identity && *ui->key_note && view_is_for_showing(view))
		leave_out_key(ui, view, own);

	if (ui->full->overlay == OVERLAY_HELP)
		make_help(ui, own);
	else if (ui->full->overlay == OVERLAY_KEY)
		make_key_page(ui, own);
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

#include "server/house/view/draft.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"
#include "common/wire/field.h"

void
draft_clear(struct draft *draft)
{
	view__init(&draft->view);
	empty__init(&draft->empty);
	draft->view.offers = draft->offers;
	draft->view.notes = draft->notes;
	draft->view.sheets = draft->sheets;
	draft->view.dimmed = draft->dimmed;
	draft->group = GROUP_NONE;
	draft->game = 0;
	draft->used = 0;
}

/* Names and lists are bounded, so no input can make a view outgrow the space. */
void *
draft_alloc(struct draft *draft, size_t size)
{
	draft->newest = draft->space + draft->used;

	draft->used += (size + alignof(void *) - 1) & ~(alignof(void *) - 1);
	assert(draft->used <= DRAFT_SPACE);
	return draft->newest;
}

static char *__attribute__((format(printf, 2, 0)))
format_text(struct draft *draft, const char *format, va_list arguments)
{
	const int length =
		vsnprintf(draft->space + draft->used, DRAFT_SPACE - draft->used, format, arguments);

	return draft_alloc(draft, (size_t)length + 1);
}

char *
draft_text(struct draft *draft, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	char *text = format_text(draft, format, arguments);
	va_end(arguments);
	return text;
}

char *
draft_key(struct draft *draft, const char *key)
{
	return secret_group(key, draft_alloc(draft, KEY_TEXT_SIZE));
}

char *
draft_join(struct draft *draft, const char *const *parts)
{
	size_t length = 0;

	for (const char *const *part = parts; *part; part++)
		length += strlen(*part);

	char *text = draft_alloc(draft, length + 1);

	for (char *end = text; *parts; parts++)
		end = stpcpy(end, *parts);
	return text;
}

Note *
draft_add_note(struct draft *draft, Tone tone, const char *text)
{
	Note *note = DRAFT_NEW(draft, Note, NOTE__INIT);

	note->text = lend(text);
	note->tone = tone;
	assert(draft->view.n_notes < DRAFT_MOST_NOTES);
	note->group = draft->group;
	return draft->notes[draft->view.n_notes++] = note;
}

void
draft_pair(struct draft *draft, Tone tone, const char *name, const char *value)
{
	Note *note = draft_add_note(draft, tone, DRAFT_JOIN(draft, name, ": ", value));

	note->name = lend(name);
	note->value = lend(value);
}

void
draft_countdown(struct draft *draft, Tone tone, const char *name, int64_t ms)
{
	Note *note = draft_add_note(draft, tone, "");

	note->name = lend(name);
	note->countdown_ms = ms > 1 ? (uint32_t)ms : 1;
	note->value = text_duration((note->countdown_ms - 1) / SECOND + 1,
	                            draft_alloc(draft, TEXT_DURATION_SIZE));
	note->text = DRAFT_JOIN(draft, note->name, " ", note->value, ".");
}

void
draft_note(struct draft *draft, Tone tone, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	draft_add_note(draft, tone, format_text(draft, format, arguments));
	va_end(arguments);
}

static Row *
split_row(struct draft *draft, char *text)
{
	Row *row = DRAFT_NEW(draft, Row, ROW__INIT);

	/* One allocation follows another, so the pointers make an array. */
	row->cells = draft_alloc(draft, 0);
	for (; text; row->n_cells++)
		*(char **)draft_alloc(draft, sizeof(char *)) = strsep(&text, "\t");
	return row;
}

void
draft_sheet(struct draft *draft, const char *heading)
{
	Sheet *sheet = DRAFT_NEW(draft, Sheet, SHEET__INIT);

	sheet->heading = split_row(draft, draft_text(draft, "%s", heading));
	sheet->rows = draft_alloc(draft, DRAFT_MOST_ROWS * sizeof(Row *));
	assert(draft->view.n_sheets < DRAFT_MOST_SHEETS);
	draft->sheets[draft->view.n_sheets++] = sheet;
}

Row *
draft_row(struct draft *draft, const char *format, ...)
{
	Sheet *sheet = draft->sheets[draft->view.n_sheets - 1];
	va_list arguments;

	va_start(arguments, format);
	Row *row = split_row(draft, format_text(draft, format, arguments));
	va_end(arguments);
	assert(sheet->n_rows < DRAFT_MOST_ROWS);
	return sheet->rows[sheet->n_rows++] = row;
}

Offer *
draft_offer(struct draft *draft, const char *hotkey, const char *label, Action__KindCase kind)
{
	Offer *offer = DRAFT_NEW(draft, Offer, OFFER__INIT);

	offer->hotkey = lend(hotkey);
	offer->label = lend(label);
	offer->group = draft->group;
	offer->action = DRAFT_NEW(draft, Action, ACTION__INIT);
	offer->action->game = draft->game;
	offer->action->kind_case = kind;
	offer->action->back = &draft->empty; /* a union: this serves every kind with no details */
	assert(draft->view.n_offers < DRAFT_MOST_OFFERS);
	return draft->offers[draft->view.n_offers++] = offer;
}

Open *
draft_offer_open(struct draft *draft, const char *hotkey, const char *label, Screen screen)
{
	Action *action = draft_offer(draft, hotkey, label, ACTION__KIND_OPEN)->action;

	action->open = DRAFT_NEW(draft, Open, OPEN__INIT);
	action->open->screen = screen;
	return action->open;
}

void
draft_offer_back(struct draft *draft)
{
	draft_offer(draft, "b", "Back", ACTION__KIND_BACK);
}

Open *
draft_offer_step(struct draft *draft, const char *hotkey, const char *label, Role role,
                 Screen screen, uint32_t page)
{
	Open *open = draft_offer_open(draft, hotkey, label, screen);

	draft->offers[draft->view.n_offers - 1]->role = role;
	open->page = page;
	return open;
}

void
draft_dim_unless(struct draft *draft, bool is_on_offer)
{
	if (is_on_offer)
		return;

	Offer *offer = draft->offers[--draft->view.n_offers];

	offer->action = NULL;
	offer->alias = offer->caution = lend("");
	offer->before = (uint32_t)draft->view.n_offers;
	assert(draft->view.n_dimmed < DRAFT_MOST_DIMMED);
	draft->dimmed[draft->view.n_dimmed++] = offer;
}

bool
draft_offers(const struct draft *draft, const Action *action)
{
	for (size_t i = 0; i < draft->view.n_offers; i++) {
		const Action *offered = draft->offers[i]->action;

		if (offered->kind_case == action->kind_case && offered->game == action->game &&
		    (!offered->move || offered->move == action->move) &&
		    fields_are_equal(&offered->back->base, &action->back->base))
			return true;
	}
	return false;
}

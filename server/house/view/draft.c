#include "server/house/view/draft.h"

#include <qrencode.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"
#include "common/wire/field.h"

enum {
	BLOCK_SIZE = 32 * 1024,
	FIRST_LIST_SIZE = 16,
	/* Room for the refusal that a view may come in. */
	LARGEST_VIEW = LIMIT_REPLY - 2 * LIMIT_LINE,
};

struct draft_block {
	struct draft_block *earlier;
	size_t size;
	alignas(void *) char bytes[];
};

static void
use_block(struct draft *draft, struct draft_block *block)
{
	draft->blocks = block;
	draft->free = block->bytes;
	draft->end = block->bytes + block->size;
}

static void
add_block(struct draft *draft, size_t size)
{
	struct draft_block *block = must(malloc(sizeof *block + size));

	block->earlier = draft->blocks;
	block->size = size;
	use_block(draft, block);
}

/* The first block is kept, and nearly every view fits in it. */
void
draft_clear(struct draft *draft)
{
	view__init(&draft->view);
	empty__init(&draft->empty);
	draft->group = GROUP_NONE;
	draft->game = 0;
	if (!draft->blocks)
		add_block(draft, BLOCK_SIZE);
	for (struct draft_block *block; (block = draft->blocks)->earlier; free(block))
		draft->blocks = block->earlier;
	use_block(draft, draft->blocks);
}

void
draft_free(struct draft *draft)
{
	draft_clear(draft);
	free(draft->blocks);
	free(draft);
}

void *
draft_alloc(struct draft *draft, size_t size)
{
	size = (size + alignof(void *) - 1) & ~(alignof(void *) - 1);
	if (size > (size_t)(draft->end - draft->free))
		add_block(draft, size + BLOCK_SIZE);
	draft->newest = draft->free;
	draft->free += size;
	return draft->newest;
}

/* Returns `list`, or a copy of it, with room after its `count` pointers for one more. */
static void *
with_room(struct draft *draft, void *list, size_t count)
{
	const bool is_full = count >= FIRST_LIST_SIZE && !(count & (count - 1));

	if (!list)
		return draft_alloc(draft, FIRST_LIST_SIZE * sizeof(void *));
	return is_full ? memcpy(draft_alloc(draft, 2 * count * sizeof(void *)), list,
	                        count * sizeof(void *))
	               : list;
}

/* Adds `item` to the repeated field `list` of `message`. */
#define APPEND(draft, message, list, item)                                                         \
	((message)->list = with_room(draft, (message)->list, (message)->n_##list),                 \
	 (message)->list[(message)->n_##list++] = (item))

static Sheet *
longest_sheet(const View *view)
{
	Sheet *longest = NULL;

	for (size_t i = 0; i < view->n_sheets; i++)
		if (view->sheets[i]->n_rows > (longest ? longest->n_rows : 0))
			longest = view->sheets[i];
	return longest;
}

void
draft_fit_frame(struct draft *draft)
{
	/* A view packs to less than its draft and the few strings that it borrows. */
	if (!draft->blocks->earlier || view__get_packed_size(&draft->view) <= LARGEST_VIEW)
		return;
	draft_add_note(draft, TONE_WARNING, "This list is too long to show whole.");
	for (Sheet *sheet; view__get_packed_size(&draft->view) > LARGEST_VIEW &&
	                   (sheet = longest_sheet(&draft->view));)
		sheet->n_rows--;
}

static char *__attribute__((format(printf, 2, 0)))
format_text(struct draft *draft, const char *format, va_list arguments)
{
	const size_t room = (size_t)(draft->end - draft->free);
	va_list again;

	va_copy(again, arguments);

	const size_t size = (size_t)vsnprintf(draft->free, room, format, arguments) + 1;
	char *text = draft_alloc(draft, size);

	if (size > room)
		vsnprintf(text, size, format, again);
	va_end(again);
	return text;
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
	note->group = draft->group;
	return APPEND(draft, &draft->view, notes, note);
}

Note *
draft_pair(struct draft *draft, Tone tone, const char *name, const char *value)
{
	Note *note = draft_add_note(draft, tone, DRAFT_JOIN(draft, name, ": ", value));

	note->name = lend(name);
	note->value = lend(value);
	return note;
}

Note *
draft_countdown(struct draft *draft, Tone tone, const char *name, int64_t ms)
{
	Note *note = draft_add_note(draft, tone, "");

	note->name = lend(name);
	note->countdown_ms = ms > 1 ? (uint32_t)ms : 1;
	note->value = text_duration((note->countdown_ms - 1) / SECOND + 1,
	                            draft_alloc(draft, TEXT_DURATION_SIZE));
	note->text = DRAFT_JOIN(draft, note->name, " ", note->value, ".");
	return note;
}

Note *
draft_note(struct draft *draft, Tone tone, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	Note *note = draft_add_note(draft, tone, format_text(draft, format, arguments));
	va_end(arguments);
	return note;
}

static Row *
split_row(struct draft *draft, char *text)
{
	Row *row = DRAFT_NEW(draft, Row, ROW__INIT);

	while (text)
		APPEND(draft, row, cells, strsep(&text, "\t"));
	return row;
}

Sheet *
draft_sheet(struct draft *draft, const char *heading)
{
	Sheet *sheet = DRAFT_NEW(draft, Sheet, SHEET__INIT);

	sheet->heading = split_row(draft, draft_text(draft, "%s", heading));
	return APPEND(draft, &draft->view, sheets, sheet);
}

Row *
draft_row(struct draft *draft, const char *format, ...)
{
	Sheet *sheet = draft->view.sheets[draft->view.n_sheets - 1];
	va_list arguments;

	va_start(arguments, format);
	Row *row = split_row(draft, format_text(draft, format, arguments));
	va_end(arguments);
	return APPEND(draft, sheet, rows, row);
}

Card *
draft_card(struct draft *draft, const char *title, const char *detail, const char *badge)
{
	Card *card = DRAFT_NEW(draft, Card, CARD__INIT);

	card->title = lend(title);
	card->detail = lend(detail);
	card->badge = lend(badge);
	return card;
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
	return APPEND(draft, &draft->view, offers, offer);
}

Offer *
draft_last_offer(const struct draft *draft)
{
	return draft->view.offers[draft->view.n_offers - 1];
}

Open *
draft_offer_open(struct draft *draft, const char *hotkey, const char *label, Screen screen)
{
	Action *action = draft_offer(draft, hotkey, label, ACTION__KIND_OPEN)->action;

	action->open = DRAFT_NEW(draft, Open, OPEN__INIT);
	action->open->screen = screen;
	return action->open;
}

Offer *
draft_offer_back(struct draft *draft)
{
	return draft_offer(draft, "b", "Back", ACTION__KIND_BACK);
}

Open *
draft_offer_step(struct draft *draft, const char *hotkey, const char *label, Role role,
                 Screen screen, uint32_t page)
{
	Open *open = draft_offer_open(draft, hotkey, label, screen);

	draft_last_offer(draft)->role = role;
	open->page = page;
	return open;
}

void
draft_dim_unless(struct draft *draft, bool is_on_offer)
{
	if (is_on_offer)
		return;

	Offer *offer = draft->view.offers[--draft->view.n_offers];

	offer->action = NULL;
	offer->alias = offer->caution = lend("");
	if (!offer->current)
		offer->caption = lend("");
	offer->before = (uint32_t)draft->view.n_offers;
	APPEND(draft, &draft->view, dimmed, offer);
}

bool
draft_offers(const struct draft *draft, const Action *action)
{
	for (size_t i = 0; i < draft->view.n_offers; i++) {
		const Action *offered = draft->view.offers[i]->action;

		if (offered->kind_case == action->kind_case && offered->game == action->game &&
		    (!offered->move || offered->move == action->move) &&
		    fields_are_equal(&offered->back->base, &action->back->base))
			return true;
	}
	return false;
}

Link *
draft_link(struct draft *draft, const char *url)
{
	QRcode *code = must(QRcode_encodeString8bit(url, 0, QR_ECLEVEL_L));
	const size_t width = (size_t)code->width;
	Link *link = DRAFT_NEW(draft, Link, LINK__INIT);

	link->url = lend(url);
	link->n_qr = width;
	link->qr = draft_alloc(draft, width * sizeof *link->qr);
	for (size_t y = 0; y < width; y++) {
		char *row = link->qr[y] = draft_alloc(draft, width + 1);

		for (size_t x = 0; x < width; x++)
			row[x] = code->data[y * width + x] & 1 ? '#' : ' ';
		row[width] = '\0';
	}
	QRcode_free(code);
	return link;
}

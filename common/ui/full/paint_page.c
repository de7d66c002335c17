/* The layout of screens with no board: a scrolling column of notes, sheets, a field and offers. */
#include <stdio.h>
#include <string.h>
#include <sys/param.h>

#include "common/base/text.h"
#include "common/ui/full/painting.h"

enum {
	TEXT_WIDTH = 72,
	TALL = 10000,
	LETTER_COLUMNS = 8,
	LETTER_PIXELS = 6,
	KEPT_COLUMNS =
		8, /* a sheet with more is a cross-table, whose last columns may be left out */
};

static const char *const logo[][LETTER_PIXELS + 1] = {
	{ "##  ##", "### ##", "######", "## ###", "##  ##", "##  ##" },
	{ " #### ", "##  ##", "##  ##", "##  ##", "##  ##", " #### " },
	{ "##  ##", "##  ##", "##  ##", "##  ##", "##  ##", " #### " },
	{ " #####", "##    ", "## ###", "##  ##", "##  ##", " #####" },
	{ "##  ##", "##  ##", "######", "##  ##", "##  ##", "##  ##" },
	{ "######", "  ##  ", "  ##  ", "  ##  ", "  ##  ", "  ##  " },
	{ " #####", "##    ", " #### ", "    ##", "    ##", "##### " },
};

/* The page is laid out twice: once unseen, to measure it, and then for real. */
struct page {
	const struct painting *painting;
	struct canvas *canvas;
	int columns;  /* that it may use, from the left */
	int x, width; /* of its text */
	int y;        /* the next free line */
	int cursor_y;
	enum { ROOM_CRAMPED, ROOM_FOR_TEXT, ROOM_FOR_GAPS, ROOM_FOR_LOGO } room;
};

static void
add_gap(struct page *page)
{
	page->y += page->room >= ROOM_FOR_GAPS;
}

static void
add_text(struct page *page, enum style style, const char *text)
{
	struct flow flow = { .area = { page->x, page->y, page->width, TALL } };

	if (!text || !*text)
		return;
	if (page->painting->roomy && page->painting->full->overlay != OVERLAY_HELP &&
	    text_width(text) <= page->width)
		canvas_centre(page->canvas, page->x, page->y, page->width, style, text);
	else
		canvas_flow(page->canvas, &flow, style, text);
	page->y += flow.y + 1;
}

static void
add_title(struct page *page)
{
	const int letters = sizeof logo / sizeof *logo;
	const int x = (page->columns - letters * LETTER_COLUMNS + 2) / 2;
	const bool is_home = page->painting->view->screen == SCREEN_HOME;

	if (is_home && page->room == ROOM_FOR_LOGO && page->painting->roomy &&
	    !page->canvas->ascii) {
		for (int i = 0; i < letters; i++)
			canvas_pixels(page->canvas, x + i * LETTER_COLUMNS, page->y, 1,
			              i == 1 ? STYLE_O : STYLE_X, logo[i]);
		page->y += LETTER_PIXELS / 2;
		add_text(page, STYLE_FAINT, page->painting->view->title);
	} else {
		add_text(page, STYLE_STRONG, page->painting->view->title);
	}
	add_gap(page);
}

/* "Name: number", as a line of a scoreboard. */
static void
add_figure(struct page *page, const Note *note, enum style style)
{
	const char *figure = note->value;
	const int x = (page->columns - MENU_WIDTH) / 2;
	char name[UI_TEXT_SIZE];

	snprintf(name, sizeof name, "%s%s", *figure ? note->name : note->text, *figure ? ":" : "");
	canvas_fill(page->canvas, (struct area){ x, page->y, MENU_WIDTH, 1 }, style, " ");
	canvas_text(page->canvas, x + 2, page->y, MENU_WIDTH - 5 - text_width(figure), style, name);
	canvas_text(page->canvas, x + MENU_WIDTH - 2 - text_width(figure), page->y++, MENU_WIDTH,
	            style, figure);
}

static void
add_secret(struct page *page, const char *text)
{
	const int width = text_width(text) + 6;

	if (!page->painting->roomy || width > page->width) {
		add_text(page, STYLE_ACCENT, text);
		return;
	}
	canvas_box(page->canvas,
	           (struct area){ page->x + (page->width - width) / 2, page->y++, width, 3 },
	           STYLE_ACCENT);
	add_text(page, STYLE_STRONG, text);
	page->y++;
}

/* Such a note is shown at the foot, while the cursor is on an offer of its group. */
static bool
explains(const Note *note)
{
	return note->group && note->group != GROUP_CALL;
}

static void
add_notes(struct page *page)
{
	static const enum style figure_styles[] = { STYLE_TILE_X, STYLE_TILE_O, STYLE_TILE_FREE };
	const View *view = page->painting->view;
	const int top = page->y;
	size_t figures = 0;
	char room[UI_TEXT_SIZE];

	add_text(page, STYLE_STRONG, page->painting->ui->remark);
	if (paint_key_note(page->painting))
		add_secret(page, paint_key_note(page->painting));
	for (size_t i = 0; i < view->n_notes; i++) {
		const Note *note = view->notes[i];

		if (explains(note))
			continue;
		if (i && (page->painting->full->overlay == OVERLAY_HELP ||
		          note->tone != view->notes[i - 1]->tone))
			add_gap(page);
		if (note->tone == TONE_FIGURE)
			add_figure(page, note, figure_styles[figures < 2 ? figures++ : 2]);
		else if (note->tone == TONE_SECRET)
			add_secret(page, note->text);
		else
			add_text(page, paint_tone(note->tone),
			         paint_note_text(page->painting, note, room));
	}
	if (page->y > top)
		add_gap(page);
}

/* The offer that a row stands for, from 1, or 0. */
static size_t
target_of(const View *view, const Row *row)
{
	for (size_t i = 0; *row->hotkey && i < view->n_offers; i++)
		if (strcmp(view->offers[i]->hotkey, row->hotkey) == 0)
			return i + 1;
	return 0;
}

static void
add_row(struct page *page, const Row *row, const int *widths, struct area line, enum style style)
{
	const size_t target = target_of(page->painting->view, row);
	const bool current = target && target - 1 == page->painting->full->cursor;

	line.y = page->y++;
	if (current) {
		page->cursor_y = line.y;
		style = STYLE_CURSOR;
		canvas_fill(page->canvas, line, style, " ");
		canvas_text(page->canvas, line.x, line.y, 1, style,
		            canvas_symbol(page->canvas, "›", ">"));
	}
	canvas_target(page->canvas, line, target);
	line.x += 1 + page->painting->roomy;
	for (size_t i = 0; i < row->n_cells && line.x < page->columns; i++) {
		canvas_text(page->canvas, line.x, line.y, widths[i],
		            target && !i && !current ? STYLE_ACCENT : style, row->cells[i]);
		line.x += widths[i] + 1 + page->painting->roomy;
	}
}

static void
add_sheet(struct page *page, const Sheet *sheet)
{
	const int gap = 1 + page->painting->roomy;
	size_t columns = sheet->heading->n_cells;
	int widths[VIEW_MOST_COLUMNS] = { 0 };
	int total = gap;

	sheet_measure(sheet, widths);
	for (size_t i = 0; i < columns; i++) {
		widths[i] = widths[i] < CANVAS_COLUMNS ? widths[i] : CANVAS_COLUMNS;
		total += widths[i] + gap;
	}
	for (; total > page->columns && sheet->heading->n_cells > KEPT_COLUMNS && columns > 3;
	     widths[columns] = 0)
		total -= widths[--columns] + gap;
	/* The widest column gives way, until the sheet fits. */
	for (; total > page->columns; total--) {
		size_t widest = 0;

		for (size_t i = 1; i < columns; i++)
			widest = widths[i] >= widths[widest] ? i : widest;
		widths[widest]--;
	}

	const struct area line = { page->painting->roomy ? (page->columns - total) / 2 : 0, 0,
		                   total, 1 };

	add_row(page, sheet->heading, widths, line, STYLE_FAINT);
	for (size_t i = 0; i < sheet->n_rows; i++)
		add_row(page, sheet->rows[i], widths, line,
		        sheet->rows[i]->yours ? STYLE_X : STYLE_PLAIN);
	add_gap(page);
}

static void
add_field(struct page *page, const Field *field)
{
	struct canvas *canvas = page->canvas;
	const struct area box = { (canvas->columns - MENU_WIDTH) / 2, page->y, MENU_WIDTH, 3 };
	const char *text = page->painting->ui->typed;
	const int room = box.width - 5;

	while (text_width(text) > room)
		text_next(&text);
	canvas_box(canvas, box, STYLE_ACCENT);
	canvas_fill(canvas,
	            (struct area){ box.x + 1, box.y,
	                           text_width(field->label) < room ? text_width(field->label) + 2
	                                                           : room,
	                           1 },
	            STYLE_PLAIN, " ");
	canvas_text(canvas, box.x + 2, box.y, room, STYLE_STRONG, field->label);

	const int used = canvas_text(canvas, box.x + 2, box.y + 1, room, STYLE_PLAIN, text);

	canvas_text(canvas, box.x + 2 + used, box.y + 1, 1, STYLE_CURSOR, " ");
	page->cursor_y = box.y + 1;
	page->y += box.height;
	add_text(page, STYLE_FAINT, field->advice);
	add_gap(page);
}

/* Hotkeys would be text in a field, so its offers are buttons to click. */
static void
add_buttons(struct page *page)
{
	const View *view = page->painting->view;
	int x = (page->columns - MENU_WIDTH) / 2;

	for (size_t i = 0; i < view->n_offers && x < page->columns; i++) {
		const struct area button = { x, page->y, MENU_WIDTH / 2 - 1, 1 };
		const enum style style = i ? STYLE_TILE_FREE : STYLE_CURSOR;

		canvas_fill(page->canvas, button, style, " ");
		canvas_centre(page->canvas, button.x, button.y, button.width, style,
		              view->offers[i]->label);
		canvas_target(page->canvas, button, i + 1);
		x += button.width + 2;
	}
	page->y++;
}

/* Returns its height. */
static int
lay_out(struct page *page, int top)
{
	const View *view = page->painting->view;
	const bool has_bracket = view->tournament && view->tournament->n_bracket;
	/* A small window then shows the news. A question stays by its answers. */
	const bool leads_with_status =
		view->tournament && page->painting->full->overlay == OVERLAY_NONE;

	page->y = page->cursor_y = top;
	if (view->link && !view->tournament)
		page->y += paint_qr(page->canvas, view->link,
		                    (struct area){ 0, page->y, page->columns,
		                                   page->painting->full->page_lines });
	else
		add_title(page);
	if (leads_with_status)
		add_text(page, STYLE_ACCENT, view->status);
	if (view->link)
		add_text(page, STYLE_ACCENT, view->link->url);
	add_notes(page);
	if (has_bracket)
		page->y += paint_bracket(page->canvas, view->tournament,
		                         (struct area){ 0, page->y, page->columns, TALL });
	for (size_t i = 0; i < view->n_sheets && !has_bracket; i++)
		add_sheet(page, view->sheets[i]);
	if (*view->status && !leads_with_status) {
		add_text(page, STYLE_STRONG, view->status);
		add_gap(page);
	}
	if (view_field(view)) {
		add_field(page, view_field(view));
		add_buttons(page);
	} else {
		page->y +=
			paint_menu(page->painting, (struct area){ 0, page->y, page->columns, TALL },
		                   page->room == ROOM_CRAMPED, &page->cursor_y);
	}
	return page->y - top;
}

static const char *
explanation(const struct painting *painting)
{
	const Offer *offer = paint_current(painting);

	for (size_t i = 0; offer && i < painting->view->n_notes; i++)
		if (explains(painting->view->notes[i]) &&
		    painting->view->notes[i]->group == offer->group)
			return painting->view->notes[i]->text;
	return "";
}

static int
count_lines(struct page page, const char *text)
{
	page.y = -TALL;
	add_text(&page, STYLE_PLAIN, text);
	return page.y + TALL;
}

/*
 * The foot holds the complaint, or else the explanation. It is as tall as the longest explanation,
 * so that the offers stay under the mouse whichever one the cursor is on. Returns its first row.
 */
static int
paint_foot(struct page *page)
{
	const View *view = page->painting->view;
	const char *complaint = page->painting->ui->complaint;
	int lines = MAX(count_lines(*page, complaint), page->painting->roomy ? 2 : 0);

	for (size_t i = 0; i < view->n_notes; i++)
		if (explains(view->notes[i]))
			lines = MAX(lines, count_lines(*page, view->notes[i]->text));

	const int top = page->canvas->rows - 1 - MIN(lines, page->canvas->rows / 3);

	page->canvas->clip_bottom = page->canvas->rows - 1;
	page->y = top;
	add_text(page, *complaint ? STYLE_ALERT : STYLE_FAINT,
	         *complaint ? complaint : explanation(page->painting));
	return top;
}

static void
scroll(struct full_screen *full, int height)
{
	if (full->follow_cursor && full->cursor_line < full->scroll)
		full->scroll = full->cursor_line;
	if (full->follow_cursor && full->cursor_line >= full->scroll + full->page_lines)
		full->scroll = full->cursor_line + 1 - full->page_lines;
	if (full->scroll > height - full->page_lines)
		full->scroll = height - full->page_lines;
	if (full->scroll < 0)
		full->scroll = 0;
}

void
paint_page(const struct painting *painting)
{
	struct canvas *canvas = painting->canvas;
	struct full_screen *full = painting->full;
	const int side = paint_side_width(painting);
	const int columns = canvas->columns - side;
	const int width = painting->roomy && columns > TEXT_WIDTH ? TEXT_WIDTH
	                                                          : columns - 1 - painting->roomy;
	struct page page = { .painting = painting,
		             .canvas = canvas,
		             .columns = columns,
		             .x = (columns - width) / 2,
		             .width = width,
		             .room = ROOM_FOR_LOGO };
	const int top = painting->roomy;
	const int bottom = paint_foot(&page);

	canvas->clip_top = canvas->clip_bottom = top;
	full->page_lines = bottom - top;

	int height = lay_out(&page, 0);

	while (height > full->page_lines && page.room > ROOM_CRAMPED) {
		page.room--;
		height = lay_out(&page, 0);
	}

	const int spare =
		painting->roomy && height < full->page_lines ? full->page_lines - height : 0;

	full->cursor_line = page.cursor_y;
	scroll(full, height);
	canvas->clip_bottom = bottom;
	lay_out(&page, top + (spare + 1) / 2 - full->scroll);
	if (side)
		paint_side(painting, (struct area){ columns, top + 1, side - 1, bottom - top - 1 });
	if (full->scroll)
		canvas_text(canvas, canvas->columns - 1, top, 1, STYLE_ACCENT,
		            canvas_symbol(canvas, "↑", "^"));
	if (full->scroll + full->page_lines < height)
		canvas_text(canvas, canvas->columns - 1, bottom - 1, 1, STYLE_ACCENT,
		            canvas_symbol(canvas, "↓", "v"));
}

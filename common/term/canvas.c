/* Drawing on the canvas. */
#include "common/term/canvas.h"

#include <string.h>

#include "common/base/text.h"

void
canvas_clear(struct canvas *canvas, const struct terminal *terminal, bool ascii, bool colour)
{
	canvas->columns = terminal->columns;
	canvas->rows = canvas->clip_bottom = terminal->rows;
	canvas->clip_top = 0;
	canvas->ascii = ascii;
	canvas->colour = colour;
	for (int y = 0; y < canvas->rows; y++)
		for (int x = 0; x < canvas->columns; x++)
			canvas->cells[y][x] = (struct cell){ .text = " " };
}

const char *
canvas_symbol(const struct canvas *canvas, const char *fancy, const char *plain)
{
	return canvas->ascii ? plain : fancy;
}

static struct cell *
cell_at(struct canvas *canvas, int x, int y)
{
	if (x < 0 || x >= canvas->columns || y < canvas->clip_top || y >= canvas->clip_bottom)
		return NULL;
	return &canvas->cells[y][x];
}

static void
put(struct canvas *canvas, int x, int y, enum style style, const char *text)
{
	struct cell *cell = cell_at(canvas, x, y);

	if (!cell)
		return;
	memcpy(cell->text, text, strlen(text) + 1);
	cell->style = (uint8_t)style;
}

static void
add_accent(struct cell *cell, const char *accent)
{
	const size_t length = cell ? strlen(cell->text) : 0;

	if (length && length + strlen(accent) < sizeof cell->text)
		memcpy(cell->text + length, accent, strlen(accent) + 1);
}

/* Draws glyphs from `*text` up to `end`, as far as `width` allows. Returns the columns used. */
static int
put_glyphs(struct canvas *canvas, int x, int y, int width, enum style style, const char **text,
           const char *end)
{
	int used = 0;
	int last = -1;

	while (*text < end) {
		const char *rest = *text;
		const struct glyph glyph = text_next(&rest);

		if (used + glyph.width > width)
			break;
		*text = rest;
		if (!glyph.width) {
			if (last >= 0 && !canvas->ascii)
				add_accent(cell_at(canvas, x + last, y), glyph.bytes);
			continue;
		}
		put(canvas, x + used, y, style,
		    canvas->ascii ? (char[]){ text_to_ascii(&glyph), '\0' } : glyph.bytes);
		if (glyph.width == 2)
			put(canvas, x + used + 1, y, style, canvas_symbol(canvas, "", "?"));
		last = used;
		used += glyph.width;
	}
	return used;
}

int
canvas_text(struct canvas *canvas, int x, int y, int width, enum style style, const char *text)
{
	const bool cut = width > 0 && text_width(text) > width;
	const int used = put_glyphs(canvas, x, y, width - cut, style, &text, text + strlen(text));

	if (cut)
		put(canvas, x + used, y, style, canvas_symbol(canvas, "…", "~"));
	return used + cut;
}

void
canvas_centre(struct canvas *canvas, int x, int y, int width, enum style style, const char *text)
{
	const int spare = width - text_width(text);

	canvas_text(canvas, x + (spare > 0 ? spare / 2 : 0), y, width, style, text);
}

void
canvas_fill(struct canvas *canvas, struct area area, enum style style, const char *glyph)
{
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			put(canvas, x, y, style, glyph);
}

void
canvas_box(struct canvas *canvas, struct area area, enum style style)
{
	const int right = area.x + area.width - 1;
	const int bottom = area.y + area.height - 1;

	canvas_fill(canvas, area, style, canvas_symbol(canvas, "─", "-"));
	canvas_fill(canvas, (struct area){ area.x, area.y + 1, area.width, area.height - 2 }, style,
	            canvas_symbol(canvas, "│", "|"));
	canvas_fill(canvas,
	            (struct area){ area.x + 1, area.y + 1, area.width - 2, area.height - 2 },
	            STYLE_PLAIN, " ");
	put(canvas, area.x, area.y, style, canvas_symbol(canvas, "╭", "+"));
	put(canvas, right, area.y, style, canvas_symbol(canvas, "╮", "+"));
	put(canvas, area.x, bottom, style, canvas_symbol(canvas, "╰", "+"));
	put(canvas, right, bottom, style, canvas_symbol(canvas, "╯", "+"));
}

void
canvas_target(struct canvas *canvas, struct area area, size_t target)
{
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			if (cell_at(canvas, x, y))
				cell_at(canvas, x, y)->target = (uint8_t)target;
}

void
canvas_pixels(struct canvas *canvas, int x, int y, enum style style, const char *const *rows)
{
	static const char *const blocks[] = { " ", "▀", "▄", "█" };

	for (; rows[0]; rows += 2, y++)
		for (int i = 0; rows[0][i]; i++)
			put(canvas, x + i, y, style,
			    blocks[(rows[0][i] == '#') + 2 * (rows[1][i] == '#')]);
}

static int
word_width(const char *word, const char *end)
{
	int width = 0;

	while (word < end)
		width += text_next(&word).width;
	return width;
}

void
canvas_flow(struct canvas *canvas, struct flow *flow, enum style style, const char *text)
{
	const struct area area = flow->area;

	/* Any glyph fits in two columns, so each round takes at least one. */
	for (text += strspn(text, " "); *text && area.width >= 2; text += strspn(text, " ")) {
		const char *end = text + strcspn(text, " ");

		if (flow->x && flow->x + 1 + word_width(text, end) > area.width) {
			flow->x = 0;
			flow->y++;
		}

		const int y = flow->y < area.height ? area.y + flow->y : -1;

		if (flow->x)
			put(canvas, area.x + flow->x++, y, style, " ");
		flow->x += put_glyphs(canvas, area.x + flow->x, y, area.width - flow->x, style,
		                      &text, end);
	}
}

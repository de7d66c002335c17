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
	memset(canvas->cells, 0, (size_t)canvas->rows * sizeof *canvas->cells);
	memset(canvas->targets, 0, (size_t)canvas->rows * sizeof *canvas->targets);
}

const char *
canvas_symbol(const struct canvas *canvas, const char *fancy, const char *plain)
{
	return canvas->ascii ? plain : fancy;
}

static struct area
clip(const struct canvas *canvas, struct area area)
{
	const int right =
		area.x + area.width < canvas->columns ? area.x + area.width : canvas->columns;
	const int bottom = area.y + area.height < canvas->clip_bottom ? area.y + area.height
	                                                              : canvas->clip_bottom;

	area.x = area.x > 0 ? area.x : 0;
	area.y = area.y > canvas->clip_top ? area.y : canvas->clip_top;
	return (struct area){ area.x, area.y, right - area.x, bottom - area.y };
}

static bool
is_inside(const struct canvas *canvas, int x, int y)
{
	return x >= 0 && x < canvas->columns && y >= canvas->clip_top && y < canvas->clip_bottom;
}

static uint32_t
cell_of(enum style style, int32_t point)
{
	return (uint32_t)style << CELL_STYLE_SHIFT | (point == ' ' ? 0 : (uint32_t)point);
}

static void
put(struct canvas *canvas, int x, int y, enum style style, int32_t point)
{
	if (is_inside(canvas, x, y))
		canvas->cells[y][x] = cell_of(style, point);
}

static void
put_symbol(struct canvas *canvas, int x, int y, enum style style, int32_t fancy, char plain)
{
	put(canvas, x, y, style, canvas->ascii ? plain : fancy);
}

static void
add_accent(struct canvas *canvas, int x, int y, int32_t accent)
{
	uint32_t *cell = &canvas->cells[y][x];
	char *text = canvas->accented[y][x];
	const uint32_t point = *cell & CELL_POINT;
	const size_t length = point & CELL_ACCENTED
	                              ? strlen(text)
	                              : text_encode(point ? (int32_t)point : ' ', text);

	if (length + TEXT_POINT_SIZE > CELL_TEXT_SIZE)
		return;
	text_encode(accent, text + length);
	*cell = (*cell & ~(uint32_t)CELL_POINT) | CELL_ACCENTED |
	        ((point * 0x01000193U ^ (uint32_t)accent) & CELL_POINT);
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
			if (last >= 0 && !canvas->ascii && is_inside(canvas, x + last, y))
				add_accent(canvas, x + last, y, glyph.point);
			continue;
		}
		put(canvas, x + used, y, style,
		    canvas->ascii ? text_to_ascii(glyph.point) : glyph.point);
		if (glyph.width == 2)
			put_symbol(canvas, x + used + 1, y, style, CELL_RIGHT_HALF, '?');
		last = used;
		used += glyph.width;
	}
	return used;
}

int
canvas_text(struct canvas *canvas, int x, int y, int width, enum style style, const char *text)
{
	const size_t length = strlen(text); /* no glyph is wider than it is long */
	const bool cut = width > 0 && length > (size_t)width && text_width(text) > width;
	const int used = put_glyphs(canvas, x, y, width - cut, style, &text, text + length);

	if (cut)
		put_symbol(canvas, x + used, y, style, U'…', '~');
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
	const uint32_t cell = cell_of(style, text_next(&glyph).point);

	area = clip(canvas, area);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			canvas->cells[y][x] = cell;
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
	put_symbol(canvas, area.x, area.y, style, U'╭', '+');
	put_symbol(canvas, right, area.y, style, U'╮', '+');
	put_symbol(canvas, area.x, bottom, style, U'╰', '+');
	put_symbol(canvas, right, bottom, style, U'╯', '+');
}

void
canvas_target(struct canvas *canvas, struct area area, size_t target)
{
	area = clip(canvas, area);
	for (int y = area.y; y < area.y + area.height; y++)
		for (int x = area.x; x < area.x + area.width; x++)
			canvas->targets[y][x] = (uint16_t)target;
}

void
canvas_pixels(struct canvas *canvas, int x, int y, int scale, enum style style,
              const char *const *rows)
{
	static const int32_t blocks[] = { ' ', U'▀', U'▄', U'█' };

	for (int half = 0; rows[half / scale]; half += 2, y++) {
		const char *upper = rows[half / scale];
		const char *lower = rows[(half + 1) / scale];

		for (int i = 0; *upper; upper++, lower++)
			for (const int end = i + scale; i < end; i++)
				put(canvas, x + i, y, style,
				    blocks[(*upper == '#') + 2 * (*lower == '#')]);
	}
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
			put(canvas, area.x + flow->x++, y, style, ' ');
		flow->x += put_glyphs(canvas, area.x + flow->x, y, area.width - flow->x, style,
		                      &text, end);
	}
}

/* A review's graph: X's chances from the first move to the last. */
#include <stdio.h>

#include "common/ui/full/painting.h"

enum { EIGHTHS = 8, SCALE_WIDTH = 5 };

static void
paint_bar(struct canvas *canvas, struct area bar, uint32_t chances, enum style style)
{
	static const char *const blocks[] = { " ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█" };
	int left = 1 + (int)(chances < 100 ? chances : 100) * (bar.height * EIGHTHS - 1) / 100;

	for (int y = bar.y + bar.height - 1; left > 0; y--, left -= EIGHTHS)
		canvas_fill(canvas, (struct area){ bar.x, y, bar.width, 1 }, style,
		            canvas_symbol(canvas, blocks[left < EIGHTHS ? left : EIGHTHS],
		                          left > EIGHTHS / 2 ? "#" : "_"));
}

static void
paint_title(struct canvas *canvas, const Review *review, struct area line)
{
	struct flow flow = { .area = line };
	char number[sizeof "4294967295,"];

	canvas_flow(canvas, &flow, STYLE_FAINT, "X's chances.");
	canvas_flow(canvas, &flow, STYLE_FAINT,
	            review->n_mistakes ? "Key moves:" : "No great mistake.");
	for (size_t i = 0; i < review->n_mistakes; i++) {
		snprintf(number, sizeof number, "%u%s", review->mistakes[i],
		         i + 1 < review->n_mistakes ? "," : "");
		canvas_flow(canvas, &flow, STYLE_ACCENT, number);
	}
}

/* The bar, over the line of even chances; and below it, whether it is proved. */
static void
paint_column(struct canvas *canvas, const Review *review, size_t move, bool is_shown,
             struct area column)
{
	const uint32_t chances = review->chances[move];
	const struct area bar = { column.x, column.y, 1, column.height - 1 };
	const char *foot = move < review->n_proved && review->proved[move]
	                           ? canvas_symbol(canvas, "─", "-")
	                           : canvas_symbol(canvas, "·", ".");

	canvas_text(canvas, bar.x, bar.y + bar.height / 2 - 1, 1, STYLE_FAINT, "_");
	paint_bar(canvas, bar, chances,
	          is_shown       ? STYLE_ACCENT
	          : chances > 50 ? STYLE_X
	          : chances < 50 ? STYLE_O
	                         : STYLE_FAINT);
	canvas_text(canvas, bar.x, bar.y + bar.height, 1, is_shown ? STYLE_ACCENT : STYLE_FAINT,
	            is_shown ? "^" : foot);
}

void
paint_graph(const struct painting *painting, struct area area)
{
	struct canvas *canvas = painting->canvas;
	const Review *review = painting->view->review;
	const size_t shown = painting->view->table->move - 1;
	const size_t width = (size_t)area.width - SCALE_WIDTH;
	const size_t count = review->n_chances;

	paint_title(canvas, review, (struct area){ area.x, area.y - 1, area.width, 1 });
	canvas_text(canvas, area.x, area.y, SCALE_WIDTH, STYLE_FAINT, "100%");
	canvas_text(canvas, area.x, area.y + area.height - 2, SCALE_WIDTH, STYLE_FAINT, "  0%");
	/* Where moves share a column, the one that is shown comes first. */
	for (size_t column = 0; column < width && count; column++) {
		const size_t first = column * count / width;
		const bool is_shown =
			shown == first || (shown > first && shown < (column + 1) * count / width);

		paint_column(canvas, review, is_shown ? shown : first, is_shown,
		             (struct area){ area.x + SCALE_WIDTH + (int)column, area.y, 1,
		                            area.height });
	}
}

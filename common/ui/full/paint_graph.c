/* A review's graph: X's chances from the first move to the last. */
#include <stdio.h>

#include "common/ui/full/painting.h"

enum { EIGHTHS = 8 };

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
paint_key_moves(struct canvas *canvas, const Review *review, struct area line)
{
	struct flow flow = { .area = line };
	char number[sizeof "4294967295"];

	canvas_flow(canvas, &flow, STYLE_FAINT,
	            review->n_mistakes ? "It turned on moves:" : "No great mistake was found.");
	for (size_t i = 0; i < review->n_mistakes; i++) {
		snprintf(number, sizeof number, "%u", review->mistakes[i]);
		canvas_flow(canvas, &flow, STYLE_ACCENT, number);
	}
}

void
paint_graph(const struct painting *painting, struct area area)
{
	const Review *review = painting->view->review;
	const size_t shown = painting->view->table->move - 1;
	const size_t width = (size_t)area.width;
	const size_t count = review->n_chances;

	paint_key_moves(painting->canvas, review,
	                (struct area){ area.x, area.y - 1, area.width, 1 });
	/* Where moves share a column, the one that is shown comes first. */
	for (size_t column = 0; column < width && count; column++) {
		const size_t first = column * count / width;
		const bool is_shown =
			shown == first || (shown > first && shown < (column + 1) * count / width);
		const uint32_t chances = review->chances[is_shown ? shown : first];

		paint_bar(painting->canvas,
		          (struct area){ area.x + (int)column, area.y, 1, area.height - 1 },
		          chances,
		          is_shown       ? STYLE_ACCENT
		          : chances > 50 ? STYLE_X
		          : chances < 50 ? STYLE_O
		                         : STYLE_FAINT);
		if (is_shown)
			canvas_text(painting->canvas, area.x + (int)column,
			            area.y + area.height - 1, 1, STYLE_ACCENT, "^");
	}
	canvas_text(painting->canvas, shown < count / 2 ? area.x + area.width - 11 : area.x,
	            area.y + area.height - 1, 11, STYLE_FAINT, "X's chances");
}

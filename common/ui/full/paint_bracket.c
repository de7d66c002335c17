/* A knock-out's bracket, in which a name gives way before its tag or its points do. */
#include "common/ui/full/painting.h"

#include <inttypes.h>
#include <stdio.h>

#include "common/base/text.h"

enum { WIDEST_ROUND = 30, MOST_PAIRINGS = 31 };

static void
paint_contender(struct canvas *canvas, struct area line, const char *brace, const Contender *side)
{
	const enum style style = side->won ? STYLE_ACCENT : STYLE_PLAIN;
	char tag[24] = "";
	char ending[UI_TEXT_SIZE];

	if (side->tag)
		snprintf(tag, sizeof tag, " #%" PRIu64, side->tag);
	snprintf(ending, sizeof ending, "%s%s%.8s %.5s%s", tag, *side->mark ? " " : "", side->mark,
	         side->points, side->won ? "*" : " ");

	const int room = line.width - 2 - text_width(ending);

	canvas_text(canvas, line.x, line.y, 1, STYLE_FAINT, brace);
	if (room > 0)
		canvas_text(canvas, line.x + 1, line.y, room, style, side->name);
	canvas_text(canvas, line.x + 1 + (room > 0 ? room : 0), line.y, line.width - 1, style,
	            ending);
}

int
paint_bracket(struct canvas *canvas, const Tournament *tournament, struct area area)
{
	const size_t count = tournament->n_bracket;
	int rounds = 0;

	if (count > MOST_PAIRINGS || count & (count + 1))
		return 0;
	for (size_t pairs = count; pairs; pairs /= 2)
		rounds++;

	const int width =
		rounds && area.width / rounds < WIDEST_ROUND ? area.width / rounds : WIDEST_ROUND;
	Pairing *const *pairing = tournament->bracket;

	area.x += (area.width - rounds * width) / 2;
	for (int round = 0; round < rounds; round++, area.x += width) {
		const int span = 2 << round;

		canvas_text(canvas, area.x + 1, area.y, width - 2, STYLE_FAINT, (*pairing)->round);
		for (int y = span / 2; y <= (int)count; y += span, pairing++)
			for (size_t side = 0; side < 2 && side < (*pairing)->n_sides; side++)
				paint_contender(
					canvas,
					(struct area){ area.x, area.y + y + (int)side, width, 1 },
					side ? canvas_symbol(canvas, "╰", "\\")
					     : canvas_symbol(canvas, "╭", "/"),
					(*pairing)->sides[side]);
	}
	return (int)count + 2;
}

/* The notes of a screen with a board, fitted into the little room that it leaves. */
#include "common/base/text.h"
#include "common/ui/full/painting.h"

/* Which notes are shown, and how. */
struct fit {
	size_t first; /* those before it are left out, unless they must not be missed */
	bool keeps_asides;
	bool keeps_whole; /* a note that would be split begins a line instead */
};

static bool
is_kept(const struct painting *painting, struct fit fit, size_t index)
{
	const Tone tone = painting->view->notes[index]->tone;

	if (tone == TONE_ASIDE)
		return fit.keeps_asides;
	return index >= fit.first || tone == TONE_SECRET || tone == TONE_WARNING ||
	       (tone == TONE_MOVE && painting->roomy && fit.first <= painting->view->n_notes);
}

/* Returns the lines that they take. */
static int
flow_notes(const struct painting *painting, struct flow flow, struct fit fit)
{
	const View *view = painting->view;

	if (paint_key_note(painting))
		canvas_flow(painting->canvas, &flow, STYLE_STRONG, paint_key_note(painting));
	canvas_flow(painting->canvas, &flow, STYLE_STRONG, painting->ui->remark);
	for (size_t i = 0; i < view->n_notes; i++) {
		char room[UI_TEXT_SIZE];

		if (!is_kept(painting, fit, i))
			continue;

		const char *text = paint_note_text(painting, view->notes[i], room);

		if (fit.keeps_whole && flow.x && flow.x + 1 + text_width(text) > flow.area.width)
			flow = (struct flow){ .area = flow.area, .y = flow.y + 1 };
		canvas_flow(painting->canvas, &flow, paint_tone(view->notes[i]->tone), text);
	}
	return flow.y + 1;
}

/* Asides go first, then the neat lines, then the earliest notes, and the move last. */
static bool
tighten(struct fit *fit, const View *view)
{
	if (fit->keeps_asides)
		fit->keeps_asides = false;
	else if (fit->keeps_whole)
		fit->keeps_whole = false;
	else
		fit->first++;
	return fit->first <= view->n_notes && fit->first < CANVAS_ROWS;
}

void
paint_messages(const struct painting *painting, struct flow flow)
{
	struct fit fit = { .keeps_asides = true, .keeps_whole = painting->roomy };
	struct flow unseen = flow;

	if (*painting->ui->complaint) {
		canvas_flow(painting->canvas, &flow, STYLE_ALERT, painting->ui->complaint);
		return;
	}
	unseen.area.height = 0;
	while (flow_notes(painting, unseen, fit) > flow.area.height &&
	       tighten(&fit, painting->view))
		continue;
	flow_notes(painting, flow, fit);
}

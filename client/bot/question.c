#include "client/bot/question.h"

#include "common/ui/core/view.h"

struct question
question_from_view(const View *view, struct rng *rng)
{
	const Board *board = view->table->board;
	struct question question = { .move = view->table->move, .last = board->last };
	unsigned *numbers = question.allowed.numbers;

	for (size_t i = 0, count = view_count_moves(view); i < count; i++)
		squares_add(&question.allowed, offer_cell(view->offers[i]));
	for (size_t left = question.allowed.count; left > 1; left--) {
		const unsigned drawn = rng_below(rng, (unsigned)left);
		const unsigned number = numbers[drawn];

		numbers[drawn] = numbers[left - 1];
		numbers[left - 1] = number;
	}
	question.listed = board->hint ? (struct squares){ 1, { board->hint } } : question.allowed;
	return question;
}

struct question
question_from_past(const struct squares *moves, uint32_t move)
{
	const struct squares made = { 1, { moves->numbers[move - 1] } };

	return (struct question){ move, move > 1 ? moves->numbers[move - 2] : 0, made, made };
}

char *
question_text(const struct question *question, const struct diagram *diagram, const char *gap)
{
	struct buffer text = { 0 };

	buffer_printf(&text, "%s%s%zu", diagram_name(diagram, question->last), gap,
	              question->listed.count);
	for (size_t i = 0; i < question->listed.count; i++)
		buffer_printf(&text, "%s%s", gap,
		              diagram_name(diagram, question->listed.numbers[i]));
	buffer_add(&text, "", 1);
	return (char *)text.bytes;
}

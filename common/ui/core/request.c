#include "common/ui/core/request.h"

#include <string.h>

static ClientMessage *
request(struct ui *ui, ClientMessage__KindCase kind)
{
	client_message__init(&ui->scratch->request);
	ui->scratch->request.kind_case = kind;
	ui->awaiting = true;
	return &ui->scratch->request;
}

const ClientMessage *
ui_request_offer(struct ui *ui, const Offer *offer, const char *answer)
{
	struct ui_scratch *scratch = ui->scratch;
	ClientMessage *message = request(ui, CLIENT_MESSAGE__KIND_ACTION);

	scratch->action = *offer->action;
	message->action = &scratch->action;
	scratch->action.stay |= ui->full != NULL;
	scratch->action.at_mistake = ui->full && ui->glance.screen != SCREEN_REVIEW &&
	                             offer->action->kind_case == ACTION__KIND_OPEN &&
	                             offer->action->open->screen == SCREEN_REVIEW;
	if (answer) {
		answer__init(&scratch->answer);
		scratch->answer.field = offer->fields[0]->id;
		scratch->answer.text = strcpy(scratch->text, answer);
		scratch->answers[0] = &scratch->answer;
		message->action->answers = scratch->answers;
		message->action->n_answers = 1;
	}
	return message;
}

const ClientMessage *
ui_request_cause(struct ui *ui, const char *unmatched)
{
	ClientMessage *message = request(ui, CLIENT_MESSAGE__KIND_UNMATCHED);

	/* Folding can lengthen text, and whatever is too long to send whole is no choice anyway. */
	message->unmatched =
		strcpy(ui->scratch->text, strlen(unmatched) <= LIMIT_LINE ? unmatched : "?");
	message->may_pick = !ui->full; /* A stray key must not pick what is not yet shown. */
	return message;
}

const ClientMessage *
ui_request_help(struct ui *ui)
{
	ClientMessage *message = request(ui, CLIENT_MESSAGE__KIND_HELP);

	empty__init(&ui->scratch->empty);
	message->help = &ui->scratch->empty;
	return message;
}

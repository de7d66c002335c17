#include "server/house/form.h"

#include "server/house/lobby.h"
#include "server/house/naming.h"
#include "server/house/picture.h"
#include "server/house/player.h"
#include "server/house/reply.h"
#include "server/house/screen.h"
#include "server/house/session.h"

#define NAME_ADVICE "Words only, each beginning with a capital letter, as in \"Mary Jane\"."

/* `check` tidies the typed text into `answer`, or refuses. */
static const struct {
	const char *id, *label, *pattern, *advice;
	bool (*check)(struct session *session, const char *typed, char *answer);
} fields[FIELD_COUNT] = {
	[FIELD_CODE] = { "code", "Code", "", "The six letters and digits of your friend's invite.",
	                 lobby_check_code },
	[FIELD_KEY] = { "key", "Key", "", "The sixteen letters and digits that you were given.",
	                player_check_key },
	[FIELD_NAME] = { "name", "Your name", name_pattern, NAME_ADVICE, naming_check },
	[FIELD_NAME_X] = { "name_x", "Name for X", name_pattern, NAME_ADVICE, naming_check },
	[FIELD_NAME_O] = { "name_o", "Name for O", name_pattern, NAME_ADVICE, naming_check },
};

/* A set of fields, one bit each. */
static unsigned
fields_wanted(const struct session *session, Action__KindCase kind)
{
	const unsigned name_once =
		session->player && *session->player->row.name ? 0 : 1U << FIELD_NAME;

	switch (kind) {
	case ACTION__KIND_PLAY_COMPUTER:
	case ACTION__KIND_INVITE:
	case ACTION__KIND_QUICK_MATCH:
		return name_once;
	case ACTION__KIND_JOIN:
		return 1U << FIELD_CODE | name_once;
	case ACTION__KIND_PLAY_KEYBOARD:
		return 1U << FIELD_NAME_X | 1U << FIELD_NAME_O;
	case ACTION__KIND_SIGN_IN:
		return 1U << FIELD_KEY;
	case ACTION__KIND_RENAME:
		return 1U << FIELD_NAME;
	default:
		return 0;
	}
}

static unsigned
fields_missing(const struct session *session, Action__KindCase kind, const struct form *form)
{
	unsigned missing = fields_wanted(session, kind);

	for (enum field field = 0; form && field < FIELD_COUNT; field++)
		if (*form->answers[field])
			missing &= ~(1U << field);
	return missing;
}

static const struct form *
form_in_progress(const struct session *session)
{
	return session->open.screen == SCREEN_FORM ? session->form : NULL;
}

static const char *
answer_to(const Action *action, enum field field)
{
	for (size_t i = 0; i < action->n_answers; i++)
		if (strcmp(action->answers[i]->field, fields[field].id) == 0)
			return action->answers[i]->text;
	return NULL;
}

static bool
take_answer(struct session *session, struct form *form, enum field field, const char *typed)
{
	const char *other = form->answers[field == FIELD_NAME_X ? FIELD_NAME_O : FIELD_NAME_X];
	bool good = fields[field].check(session, typed, form->answers[field]);

	if (good && name_same(form->answers[field], other))
		good = refuse(session, CAUSE_BAD_NAME, "the two names must differ.");
	if (!good)
		session->refusal->field = fields[field].id;
	return good;
}

static unsigned
choice_of(const Action *action)
{
	if (action->kind_case == ACTION__KIND_PLAY_COMPUTER)
		return picture_skill(action->play_computer->level);
	return action->kind_case == ACTION__KIND_QUICK_MATCH
	               ? board_named(action->quick_match->board)
	               : 0;
}

bool
form_fill(struct session *session, const Action *action, struct form *form)
{
	const unsigned wanted = fields_wanted(session, action->kind_case);
	const struct form *earlier = form_in_progress(session);

	form->kind = action->kind_case;
	form->choice = choice_of(action);
	form->opened_from = earlier ? earlier->opened_from : session->open.screen;
	for (enum field field = 0; field < FIELD_COUNT; field++)
		strcpy(form->answers[field], earlier ? earlier->answers[field] : "");

	/* An answer that is not wanted is ignored, so a program may always send its name. */
	for (enum field field = 0; field < FIELD_COUNT; field++) {
		const char *typed = wanted >> field & 1 ? answer_to(action, field) : NULL;

		if (typed && !take_answer(session, form, field, typed))
			return false;
	}
	if (!fields_missing(session, form->kind, form)) {
		if (form->kind != ACTION__KIND_JOIN ||
		    lobby_check_invite(session, form->answers[FIELD_CODE]))
			return true;
		/* The invite went while its guest typed a name, so ask for another code. */
		form->answers[FIELD_CODE][0] = '\0';
		session->refusal->with_view = true;
	}

	if (!session->form)
		session->form = house_alloc(sizeof *session->form);
	*session->form = *form;
	session_open(session, SCREEN_FORM);
	return false;
}

static Field *
draft_field(struct draft *draft, enum field which)
{
	Field *field = DRAFT_NEW(draft, Field, FIELD__INIT);

	field->id = draft_lend(fields[which].id);
	field->label = draft_lend(fields[which].label);
	field->pattern = draft_lend(fields[which].pattern);
	field->advice = draft_lend(fields[which].advice);
	field->secret = which == FIELD_KEY;
	return field;
}

void
form_offer(struct draft *draft, const struct session *session, const char *hotkey,
           const char *label, Action__KindCase kind, unsigned choice)
{
	const unsigned missing = fields_missing(session, kind, form_in_progress(session));
	Offer *offer = draft_offer(draft, hotkey, label, kind);

	if (kind == ACTION__KIND_PLAY_COMPUTER) {
		offer->action->play_computer = DRAFT_NEW(draft, PlayComputer, PLAY_COMPUTER__INIT);
		offer->action->play_computer->level = picture_level(choice);
	} else if (kind == ACTION__KIND_QUICK_MATCH) {
		offer->action->quick_match = DRAFT_NEW(draft, QuickMatch, QUICK_MATCH__INIT);
		offer->action->quick_match->board = draft_lend(boards[choice]->name);
	}
	offer->fields = draft_alloc(draft, FIELD_COUNT * sizeof(Field *));
	for (enum field field = 0; field < FIELD_COUNT; field++)
		if (missing >> field & 1)
			offer->fields[offer->n_fields++] = draft_field(draft, field);
}

void
form_describe_screen(struct draft *draft, const struct session *session)
{
	const struct form *form = session->form;

	if (form->kind == ACTION__KIND_SIGN_IN) {
		draft->view.title = draft_lend("Sign in with your key");
		if (session->player)
			draft_note(draft, TONE_WARNING,
			           "This signs out your present player. To come back to them, you "
			           "will need their key: see My record.");
	} else if (form->kind == ACTION__KIND_JOIN) {
		draft->view.title = draft_lend("Join a friend");
	} else if (form->kind == ACTION__KIND_PLAY_KEYBOARD) {
		draft->view.title = draft_lend("Who is playing?");
	}
}

void
form_offer_screen(struct draft *draft, const struct session *session)
{
	form_offer(draft, session, "1", "Continue", session->form->kind, session->form->choice);
	draft_offer_back(draft);
}

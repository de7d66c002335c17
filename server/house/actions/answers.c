#include "server/house/actions/answers.h"

#include "server/game/forbidden.h"
#include "server/house/actions/codes.h"
#include "server/house/actions/identity.h"
#include "server/house/screens/form.h"
#include "server/house/state/load.h"
#include "server/house/state/refusal.h"
#include "server/house/state/session.h"
#include "server/house/state/tournament.h"
#include "server/house/view/encode.h"

static const char *const name_faults[] = {
	[NAME_NOT_UTF8] = "that name is not valid UTF-8; check your terminal's encoding",
	[NAME_EMPTY] = "a name needs at least one letter",
	[NAME_TOO_LONG] = "a name has at most 32 characters",
	[NAME_INVISIBLE] = "a name cannot have control or invisible characters",
	[NAME_DIGIT] = "a name is words only, with no digits",
	[NAME_FIRST_DIGIT] = "a name begins with a letter",
	[NAME_SYMBOL] = "a name is words only, with no symbols",
	[NAME_LOOSE_JOINER] = "an apostrophe or a hyphen must stand between letters",
	[NAME_LOWER_CASE] = "start each word with a capital letter",
	[NAME_RESERVED] = ("the name " NAME_COMPUTER " is taken"),
};

static bool
has_forbidden_word(const struct house *house, const char *name)
{
	return house->forbidden_words && forbidden_finds(house->forbidden_words, name);
}

static bool
judge_name(struct session *session, enum name_fault fault, const char *name)
{
	if (has_forbidden_word(session->house, name))
		return refuse(session, CAUSE_BAD_NAME,
		              "that name has a word that this server does not allow.");
	if (forbidden_finds(forbidden_reserved, name))
		return refuse(session, CAUSE_BAD_NAME,
		              "that name is kept for those who run the server.");
	if (fault == NAME_OK)
		return true;
	if (!*name)
		return refuse(session, CAUSE_BAD_NAME, "%s.", name_faults[fault]);
	return refuse(session, CAUSE_BAD_NAME, "%s, as in \"%s\".", name_faults[fault], name);
}

/* Puts the tidied name in `name`, or the nearest one that would do. */
static enum name_fault
spell_name(const struct session *session, enum field field, const char *typed, char *name)
{
	if (field == FIELD_TITLE)
		return name_check_as(NAME_OF_TOURNAMENT, typed, name);
	return name_check_as(session->client.is_bot ? NAME_OF_BOT : NAME_OF_PERSON, typed, name);
}

/* Tidies the typed text into the form, or refuses. */
static bool
check_answer(struct session *session, struct form *form, enum field field, const char *typed)
{
	char *answer = form->answers[field];

	if (field == FIELD_CODE && form->kind == ACTION__KIND_WATCH_TOURNAMENT)
		return codes_find_tournament(session, typed) &&
		       secret_read(typed, answer, CODE_LENGTH);
	if (field == FIELD_CODE)
		return codes_check(session, typed, answer);
	if (field == FIELD_KEY)
		return identity_check_key(session, typed, answer);
	return judge_name(session, spell_name(session, field, typed, answer), answer);
}

static const char *
answer_to(const Action *action, enum field field)
{
	for (size_t i = 0; i < action->n_answers; i++)
		if (strcmp(action->answers[i]->field, form_field_id(field)) == 0)
			return action->answers[i]->text;
	return NULL;
}

static bool
take_answer(struct session *session, struct form *form, enum field field, const char *typed)
{
	const char *other = form->answers[field == FIELD_NAME_X ? FIELD_NAME_O : FIELD_NAME_X];
	bool good = check_answer(session, form, field, typed);

	if (good && name_same(form->answers[field], other))
		good = refuse(session, CAUSE_BAD_NAME, "the two names must differ.");
	if (!good)
		session->refusal->field = field;
	return good;
}

/* Adds to the refusal a spelling for each of the wanted names that needs one and has one. */
static void
suggest_names(struct session *session, const Action *action, unsigned wanted)
{
	for (enum field field = FIELD_NAME; field < FIELD_COUNT; field++) {
		const char *typed = wanted >> field & 1 ? answer_to(action, field) : NULL;
		char name[NAME_SIZE];

		if (typed && spell_name(session, field, typed, name) != NAME_OK &&
		    !has_forbidden_word(session->house, name) &&
		    !forbidden_finds(forbidden_reserved, name))
			strcpy(session->refusal->suggestions[field], name);
	}
}

static uint64_t
choice_of(const Action *action)
{
	if (action->kind_case == ACTION__KIND_CHALLENGE)
		return action->challenge->tag;
	if (action->kind_case == ACTION__KIND_PLAY_COMPUTER)
		return decode_skill(action->play_computer->level);
	return action->kind_case == ACTION__KIND_QUICK_MATCH
	               ? board_named(action->quick_match->board)
	               : 0;
}

static void
name_inviter(struct house *house, struct form *form)
{
	const char *code = form->answers[FIELD_CODE];
	const struct coded found = *code ? load_by_code(house, code) : (struct coded){ 0 };

	form->is_entering = found.tournament != NULL;
	form->is_slow = found.table && found.table->row.is_slow;
	strcpy(form->inviter, found.table        ? found.table->row.seats[SIDE_X].name
	                      : found.tournament ? found.tournament->row.name
	                                         : "Someone");
}

bool
answers_gather(struct session *session, const Action *action, struct form *form)
{
	const unsigned wanted = form_missing(session, action->kind_case, NULL);
	const struct form *earlier = form_in_progress(session);

	form->kind = action->kind_case;
	form->keyholder = 0;
	form->choice = choice_of(action);
	form->opened_from = earlier ? earlier->opened_from : session->open.screen;
	for (enum field field = 0; field < FIELD_COUNT; field++)
		strcpy(form->answers[field], earlier ? earlier->answers[field] : "");

	/* An answer that is not wanted is ignored, so a program may always send its name. */
	for (enum field field = 0; field < FIELD_COUNT; field++) {
		const char *typed = wanted >> field & 1 ? answer_to(action, field) : NULL;

		if (typed && !take_answer(session, form, field, typed)) {
			suggest_names(session, action, wanted);
			return false;
		}
	}
	if (!form_missing(session, form->kind, form)) {
		if (form->kind != ACTION__KIND_JOIN ||
		    codes_check_open(session, form->answers[FIELD_CODE]))
			return true;
		/* The invite went while its guest typed a name, so ask for another code. */
		form->answers[FIELD_CODE][0] = '\0';
		session->refusal->with_view = true;
	}
	name_inviter(session->house, form);
	session_open_form(session, SCREEN_FORM, form);
	return false;
}

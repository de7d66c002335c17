#include "server/house/screens/form.h"

#include <inttypes.h>

#include "server/house/screens/screen.h"
#include "server/house/state/load.h"
#include "server/house/state/session.h"
#include "server/house/state/tournament.h"
#include "server/house/view/encode.h"

#define NAME_ADVICE "Words only, each beginning with a capital letter, as in \"Mary Jane\"."

static const struct {
	const char *id, *label, *pattern, *advice;
} fields[FIELD_COUNT] = {
	[FIELD_CODE] = { "code", "Code", "",
	                 "The six letters and digits of an invite or a tournament." },
	[FIELD_KEY] = { "key", "Key", "", "Sixteen letters and digits, in any case." },
	[FIELD_NAME] = { "name", "Your name", name_pattern, NAME_ADVICE },
	[FIELD_NAME_X] = { "name_x", "Name for X", name_pattern, NAME_ADVICE },
	[FIELD_NAME_O] = { "name_o", "Name for O", name_pattern, NAME_ADVICE },
	[FIELD_TITLE] = { "title", "Name of the tournament", "",
	                  "Words with capital letters, and digits, as in \"7B Cup\"." },
};

const char *
form_field_id(enum field field)
{
	return fields[field].id;
}

/* A set of fields, one bit each. */
static unsigned
fields_wanted(const struct session *session, Action__KindCase kind)
{
	const unsigned name_once =
		session->player && *session->player->row.name ? 0 : 1U << FIELD_NAME;

	switch (kind) {
	case ACTION__KIND_PLAY_COMPUTER:
	case ACTION__KIND_INVITE:
	case ACTION__KIND_INVITE_OVER_DAYS:
	case ACTION__KIND_QUICK_MATCH:
	case ACTION__KIND_CHALLENGE:
	case ACTION__KIND_ENTER:
	case ACTION__KIND_ENTER_NEXT:
		return name_once;
	case ACTION__KIND_NAME_TOURNAMENT:
		return 1U << FIELD_TITLE;
	case ACTION__KIND_WATCH_TOURNAMENT:
		return 1U << FIELD_CODE;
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

unsigned
form_missing(const struct session *session, Action__KindCase kind, const struct form *form)
{
	unsigned missing = fields_wanted(session, kind);

	for (enum field field = 0; form && field < FIELD_COUNT; field++)
		if (*form->answers[field])
			missing &= ~(1U << field);
	return missing;
}

const struct form *
form_in_progress(const struct session *session)
{
	return session->open.screen == SCREEN_FORM || session->open.screen == SCREEN_SIGN_IN
	               ? session->form
	               : NULL;
}

static const char *
present_value(const struct session *session, enum field field)
{
	const struct tournament *tournament =
		field == FIELD_TITLE ? load_tournament_in_view(session) : NULL;

	if (tournament)
		return tournament->row.name;
	return session->player && (field == FIELD_NAME || field == FIELD_NAME_X)
	               ? session->player->row.name
	               : "";
}

static Field *
draft_field(struct draft *draft, const struct session *session, enum field which)
{
	Field *field = DRAFT_NEW(draft, Field, FIELD__INIT);

	field->id = lend(fields[which].id);
	field->label = lend(fields[which].label);
	field->pattern = lend(session->client.is_bot ? "" : fields[which].pattern);
	field->advice = lend(fields[which].advice);
	field->secret = which == FIELD_KEY;
	field->value = lend(present_value(session, which));
	return field;
}

void
form_offer(struct draft *draft, const struct session *session, const char *hotkey,
           const char *label, Action__KindCase kind, uint64_t choice)
{
	const unsigned missing = form_missing(session, kind, form_in_progress(session));
	Offer *offer = draft_offer(draft, hotkey, label, kind);

	if (kind == ACTION__KIND_PLAY_COMPUTER) {
		offer->action->play_computer = DRAFT_NEW(draft, PlayComputer, PLAY_COMPUTER__INIT);
		offer->action->play_computer->level = encode_level((enum skill)choice);
	} else if (kind == ACTION__KIND_QUICK_MATCH) {
		offer->action->quick_match = DRAFT_NEW(draft, QuickMatch, QUICK_MATCH__INIT);
		offer->action->quick_match->board = lend(boards[choice]->name);
	} else if (kind == ACTION__KIND_CHALLENGE) {
		DRAFT_DETAILS(draft, challenge, Challenge, CHALLENGE__INIT)->tag = choice;
	}
	offer->fields = draft_alloc(draft, FIELD_COUNT * sizeof(Field *));
	for (enum field field = 0; field < FIELD_COUNT; field++)
		if (missing >> field & 1)
			offer->fields[offer->n_fields++] = draft_field(draft, session, field);
}

void
form_offer_challenge(struct draft *draft, const struct session *session, const char *hotkey,
                     const struct player *player)
{
	const uint64_t tag = tag_of_player(player->row.id);

	form_offer(draft, session, hotkey, DRAFT_JOIN(draft, "Challenge ", player->row.name),
	           ACTION__KIND_CHALLENGE, tag);
	draft_last_offer(draft)->caption = lend("Challenge");
	draft_last_offer(draft)->alias =
		draft_text(draft, "Challenge %s #%" PRIu64, player->row.name, tag);
}

const char *
form_help(const struct session *session)
{
	const unsigned missing = form_missing(session, session->form->kind, session->form);

	if (missing >> FIELD_KEY & 1)
		return "Your key is sixteen letters and digits. Any device where you are signed in "
		       "shows it under My record, then Show my key, with a link and a QR code that "
		       "save the typing.";
	if (missing >> FIELD_CODE & 1)
		return "Your friend gets a code, of six letters and digits, by picking Invite a "
		       "friend. A tournament has one too, which its host can give you.";
	if (missing >> FIELD_TITLE & 1)
		return fields[FIELD_TITLE].advice;
	return "A name is words only, in any script, each beginning with a capital letter.";
}

static bool
may_be_for_watching(const struct form *form)
{
	return form->kind == ACTION__KIND_JOIN &&
	       (form->is_entering || !*form->answers[FIELD_CODE]);
}

static void
describe_form(struct draft *draft, const struct session *session)
{
	const struct form *form = session->form;

	draft->view.address =
		draft_text(draft, "form=%u&choice=%" PRIu64, form->kind, form->choice);
	if (form->kind == ACTION__KIND_SIGN_IN) {
		draft->view.title = lend("Sign in with your key");
		draft_add_note(draft, TONE_PLAIN,
		               "On a device where you are signed in, your key is under My record, "
		               "then Show my key.");
		if (session->player)
			draft_note(draft, TONE_WARNING,
			           "This signs out your present player. To come back to them, you "
			           "will need their key: see My record.");
	} else if (form->kind == ACTION__KIND_JOIN) {
		draft->view.title =
			lend(form->is_entering ? "Enter a tournament" : "Join a friend");
		if (*form->answers[FIELD_CODE]) {
			draft_note(draft, TONE_PLAIN,
			           form->is_entering ? "You are entering %s."
			           : form->is_slow   ? "%s has invited you to a game over days."
			                             : "%s has invited you to play.",
			           form->inviter);
			draft->view.address = DRAFT_JOIN(draft, "join=", form->answers[FIELD_CODE]);
		}
	} else if (form->kind == ACTION__KIND_PLAY_KEYBOARD) {
		draft->view.title = lend("Who is playing?");
	} else if (form->kind == ACTION__KIND_NAME_TOURNAMENT) {
		draft->view.title = lend("Name the tournament");
	} else if (form->kind == ACTION__KIND_WATCH_TOURNAMENT) {
		draft->view.title = lend("Watch a tournament");
	}
	if (may_be_for_watching(form))
		draft_add_note(draft, TONE_ASIDE,
		               "To look on at a tournament without playing, type \"just watch\".")
			->slot = SLOT_OMITTED;
}

static void
offer_form(struct draft *draft, const struct session *session)
{
	form_offer(draft, session, "1", "Continue", session->form->kind, session->form->choice);
	draft->view.offers[0]->role = ROLE_MAIN;
	draft_offer_back(draft);
	if (session->form->kind == ACTION__KIND_SIGN_IN && session->player)
		draft_offer_open(draft, "k", "Show my key", SCREEN_KEY);
	if (may_be_for_watching(session->form))
		form_offer(draft, session, "w", "Just watch", ACTION__KIND_WATCH_TOURNAMENT, 0);
}

static bool
form_applies(const struct session *session)
{
	return session->form &&
	       (session->form->kind != ACTION__KIND_RENAME || session_has_player(session));
}

const struct screen screen_form = {
	.title = "What is your name?",
	.applies = form_applies,
	.describe = describe_form,
	.offer = offer_form,
	.asks = true,
};

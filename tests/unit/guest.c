/* The guests of a rig, and the places that tests begin from. */
#include "common/base/memory.h"
#include "tests/unit/rig.h"

void
guest_submit(struct guest *guest, const ClientMessage *message)
{
	guest->replies = guest->pushes = 0;
	house_receive(guest->session, message);
}

void
guest_visit(struct guest *guest, const char *address)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;

	message.kind_case = CLIENT_MESSAGE__KIND_VISIT;
	message.visit = lend(address);
	guest_submit(guest, &message);
}

void
guest_set_sight(struct guest *guest, Sight sight)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;

	message.kind_case = CLIENT_MESSAGE__KIND_SIGHT;
	message.sight = guest->sight = sight;
	guest_submit(guest, &message);
}

void
guest_subscribe(struct guest *guest, const char *endpoint)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;
	Subscription subscription = SUBSCRIPTION__INIT;

	subscription.endpoint = lend(endpoint);
	message.kind_case = CLIENT_MESSAGE__KIND_SUBSCRIBE;
	message.subscribe = &subscription;
	guest_submit(guest, &message);
}

void
guest_disconnect(struct guest *guest)
{
	if (guest->session)
		house_leave(guest->session);
	guest->session = NULL;
}

void
guest_connect(struct guest *guest)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;
	Hello hello = HELLO__INIT;

	guest_disconnect(guest);
	guest->closed = guest->is_deaf = false;
	guest->session = house_enter(guest->rig->house, guest,
	                             (struct arrival){ .origin = &guest->origin,
	                                               .door = "terminal",
	                                               .ssh_key = guest->ssh_key });
	hello.version = PROTOCOL_VERSION;
	*(guest->device ? &hello.device_key : &hello.key) =
		guest->device ? guest->device->key : guest->key;
	hello.bot = guest->bot;
	hello.serves = guest->serves;
	hello.refuses_challenges = guest->refuses_challenges;
	hello.shares = guest->shares;
	hello.sight = guest->sight;
	hello.address = lend(guest->address ? guest->address : "");
	hello.saves_key = true;
	message.kind_case = CLIENT_MESSAGE__KIND_HELLO;
	message.hello = &hello;
	guest_submit(guest, &message);
}

void
guest_send(struct guest *guest, const Action *action, const char *name, const char *other)
{
	const char *const given[][2] = { { "name", name },  { "name_x", name }, { "name_o", other },
		                         { "code", other }, { "key", other },   { "title", name } };
	Answer answers[ROWS(given)];
	Answer *list[ROWS(given)];
	ClientMessage message = CLIENT_MESSAGE__INIT;
	Action sent = *action;

	sent.answers = list;
	for (size_t i = 0; i < ROWS(given); i++) {
		answer__init(&answers[i]);
		answers[i].field = lend(given[i][0]);
		answers[i].text = lend(given[i][1]);
		if (given[i][1])
			list[sent.n_answers++] = &answers[i];
	}
	message.kind_case = CLIENT_MESSAGE__KIND_ACTION;
	message.action = &sent;
	guest_submit(guest, &message);
}

void
guest_return(struct guest *guest)
{
	guest_connect(guest);
	rig_pass(guest->rig, 0);
}

struct guest *
rig_guest_on(struct rig *rig, struct device *device)
{
	struct guest *guest = &rig->guests[rig->guest_count++];

	guest->rig = rig;
	guest->device = device;
	if (device && !*device->key) {
		char key[KEY_LENGTH + 1];

		rig->ports.random(rig, key, KEY_LENGTH);
		secret_spell(key, KEY_LENGTH);
		secret_group(key, device->key);
	}
	guest_return(guest);
	return guest;
}

struct guest *
rig_guest(struct rig *rig)
{
	return rig_guest_on(rig, NULL);
}

Action *
guest_offer(const struct guest *guest, const char *label)
{
	for (size_t i = 0; i < guest->view->n_offers; i++)
		if (strcmp(guest->view->offers[i]->label, label) == 0)
			return guest->view->offers[i]->action;
	return NULL;
}

Cause
guest_answer(struct guest *guest, const char *label, const char *name, const char *other)
{
	if (!guest_offer(guest, label))
		fail_msg("no offer \"%s\" on:\n%s", label, guest_screen(guest));
	guest_send(guest, must(guest_offer(guest, label)), name, other);
	rig_pass(guest->rig, 0);
	assert_int_equal(guest->replies, 1);
	return guest->cause;
}

void
guest_pick(struct guest *guest, const char *label)
{
	guest_answer(guest, label, NULL, NULL);
	assert_string_equal(guest->refusal, "");
}

void
guest_put(struct guest *guest, unsigned cell)
{
	const struct game *game = &guest->session->table->game;
	char label[32];

	snprintf(label, sizeof label, "Put %c on %u", game->position.turn == SIDE_X ? 'X' : 'O',
	         boards[game->board]->number(cell));
	guest_pick(guest, label);
}

void
guest_ask(struct guest *guest, const char *label)
{
	guest_pick(guest, label);
	rig_think(guest->rig);
	rig_pass(guest->rig, 0);
}

void
guest_move(struct guest *guest, unsigned cell)
{
	guest_put(guest, cell);
	rig_think(guest->rig);
	rig_pass(guest->rig, 0);
}

const char *
guest_screen(const struct guest *guest)
{
	static char text[LIMIT_REPLY];
	const View *view = guest->view;
	FILE *out = must(fmemopen(text, sizeof text, "w"));

	for (size_t i = 0; i < view->n_notes; i++)
		fprintf(out, "%s\n", view->notes[i]->text);
	for (size_t sheet = 0; sheet < view->n_sheets; sheet++) {
		for (size_t i = 0; i < view->sheets[sheet]->n_rows; i++) {
			const Row *row = view->sheets[sheet]->rows[i];

			for (size_t cell = 0; cell < row->n_cells; cell++)
				fprintf(out, "%s%c", row->cells[cell],
				        cell + 1 < row->n_cells ? '|' : '\n');
		}
	}
	fprintf(out, "%s\n", view->status);
	fclose(out);
	return text;
}

struct guest *
rig_named(struct rig *rig, const char *name)
{
	struct guest *guest = rig_guest(rig);

	assert_false(guest_answer(guest, "Invite a friend", name, NULL));
	guest_pick(guest, "Back");
	return guest;
}

void
rig_friends(struct rig *rig, struct guest **alice, struct guest **bob)
{
	*alice = rig_guest(rig);
	*bob = rig_guest(rig);
	assert_false(guest_answer(*alice, "Invite a friend", "Alice", NULL));
	assert_false(guest_answer(*bob, "Join with a code", "Bob", (*alice)->view->invite->code));
}

void
rig_slow_friends(struct rig *rig, struct guest **alice, struct guest **bob)
{
	*alice = rig_guest(rig);
	*bob = rig_guest(rig);
	assert_false(guest_answer(*alice, "Play a friend over days", "Alice", NULL));
	assert_false(guest_answer(*bob, "Join with a code", "Bob", (*alice)->view->invite->code));
}

void
guest_open_game(struct guest *guest)
{
	guest_return(guest);
	guest_pick(guest, "My games");
	guest_pick(guest, guest->view->offers[0]->label);
}

void
rig_strangers(struct rig *rig, struct guest **alice, struct guest **bob)
{
	*alice = rig_guest(rig);
	*bob = rig_guest(rig);
	assert_false(guest_answer(*alice, "Quick match", "Alice", NULL));
	assert_false(guest_answer(*bob, "Quick match", "Bob", NULL));
}

void
rig_play(struct guest *one, struct guest *other, const char *squares)
{
	for (; *squares; squares++) {
		char label[16];

		snprintf(label, sizeof label, "Put %c on %c",
		         one->view->table->turn == MARK_X ? 'X' : 'O', *squares);
		guest_pick(guest_offer(one, label) ? one : other, label);
	}
}

void
rig_cross(struct guest *first, const char *first_label, struct guest *second,
          const char *second_label)
{
	guest_send(first, guest_offer(first, first_label), NULL, NULL);
	guest_send(second, guest_offer(second, second_label), NULL, NULL);
	rig_pass(first->rig, 0);
}

struct guest *
rig_solo(struct rig *rig)
{
	struct guest *alice = rig_guest(rig);

	guest_pick(alice, "Play the computer");
	assert_false(guest_answer(alice, "Hard", "Alice", NULL));
	guest_pick(alice, "Alice (X) starts");
	return alice;
}

void
rig_rivals(struct rig *rig, struct guest **alice, struct guest **bob)
{
	rig_friends(rig, alice, bob);
	guest_pick(*alice, "Alice (X) starts");
	rig_play(*alice, *bob, "14253");
	guest_pick(*alice, "End the game");
	guest_pick(*bob, "End the game");
	guest_disconnect(*alice);
	guest_disconnect(*bob);
}

void
guest_open_rival(struct guest *guest)
{
	guest_return(guest);
	guest_pick(guest, "My record");
	guest_pick(guest, "Head-to-head");
	for (size_t i = 0; guest->view->screen == SCREEN_RIVALS; i++)
		if (strcmp(guest->view->offers[i]->hotkey, "a") == 0)
			guest_pick(guest, guest->view->offers[i]->label);
}

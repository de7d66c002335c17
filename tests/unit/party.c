#include "tests/unit/party.h"

void
party_set_rule(struct party *party, const char *label)
{
	guest_pick(party->host, "Change the rules");
	guest_pick(party->host, label);
}

struct guest *
party_enter(struct party *party)
{
	static const char *const names[] = {
		"Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"
	};
	struct guest *guest = party->guests[party->count] = rig_guest(party->rig);

	assert_false(guest_answer(guest, "Join with a code", names[party->count++], party->code));
	return guest;
}

struct party
party_gather(struct rig *rig, const char *format, size_t count)
{
	struct party party = { .rig = rig, .host = rig_guest(rig) };

	guest_pick(party.host, "Tournaments");
	guest_pick(party.host, "Host a tournament");
	guest_pick(party.host, format);
	strcpy(party.code, party.host->view->tournament->code);
	while (party.count < count)
		party_enter(&party);
	rig_wait(rig, (int64_t)2 * SECOND);
	return party;
}

void
party_start(struct party *party)
{
	guest_pick(party->host, "Start the tournament");
	rig_wait(party->rig, SECOND);
}

struct guest *
party_opponent_of(const struct party *party, const struct guest *guest)
{
	for (size_t i = 0; i < party->count && guest->view->screen == SCREEN_GAME; i++)
		if (party->guests[i] != guest && party->guests[i]->session &&
		    party->guests[i]->view->screen == SCREEN_GAME &&
		    party->guests[i]->view->table->game == guest->view->table->game)
			return party->guests[i];
	return NULL;
}

void
party_play_games(const struct party *party, bool drawn)
{
	for (size_t i = 0; i < party->count; i++) {
		struct guest *guest = party->guests[i];
		struct guest *other = guest->session ? party_opponent_of(party, guest) : NULL;

		if (other)
			rig_play(guest, other,
			         drawn                                 ? DRAW
			         : guest->view->table->seats[0]->yours ? X_WINS
			                                               : "415293");
		else if (guest->session && guest_offer(guest, "Put X on 5"))
			guest_pick(guest, "Put X on 5");
	}
	rig_wait(party->rig, SECOND);
}

void
party_play_out(const struct party *party, bool drawn)
{
	for (int seconds = 0; party->host->view->tournament->stage == STAGE_RUNNING; seconds++) {
		assert_in_range(seconds, 0, 2000);
		party_play_games(party, drawn);
	}
	rig_wait(party->rig, (int64_t)6 * SECOND);
}

const char *
party_standings(const struct party *party)
{
	static char text[4096];

	guest_pick(party->host, "Standings");
	snprintf(text, sizeof text, "%s", guest_screen(party->host));
	guest_pick(party->host, "Back");
	return text;
}

void
assert_standing(const struct party *party, const char *place_and_name, const char *figures)
{
	const char *all = party_standings(party);

	assert_contains(all, place_and_name);
	all = strchr(strstr(all, place_and_name) + strlen(place_and_name), '|') + 1;
	if (strncmp(all, figures, strlen(figures)) != 0)
		fail_msg("no %s for %s in:\n%s", figures, place_and_name, party_standings(party));
}

void
party_remove(const struct party *party, const char *name)
{
	char *label = must_format("Remove %s #", name);
	Offer *const *offer;

	guest_pick(party->host, "Remove an entrant");
	for (offer = party->host->view->offers; !strstr((*offer)->label, label); offer++)
		assert_true(offer + 1 < party->host->view->offers + party->host->view->n_offers);
	guest_pick(party->host, (*offer)->label);
	if (party->host->view->screen == SCREEN_ENTRANTS)
		guest_pick(party->host, "Back");
	free(label);
}

const char *
party_export(const struct party *party, bool of_games)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;
	Export wanted = EXPORT__INIT;

	wanted.tournament = lend(party->code);
	wanted.games = of_games;
	message.kind_case = CLIENT_MESSAGE__KIND_EXPORT;
	message.export = &wanted;
	guest_submit(party->host, &message);
	rig_pass(party->rig, 0);
	return party->rig->exported;
}

void
party_play_for(const struct party *party, int seconds)
{
	while (seconds--)
		party_play_games(party, false);
}

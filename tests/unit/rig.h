/* A real house on a real store, with a fake clock, seeded randomness, and reads and commits that
 * can fail. */
#ifndef UNIT_RIG_H
#define UNIT_RIG_H

#include <openssl/sha.h>
#include <sqlite3.h>

#include "server/house/house.h"
#include "server/house/state/state.h"
#include "tests/unit/test.h"

enum { RIG_MOST_GUESTS = LIMIT_ARENA + 10, RIG_MOST_SEARCHES = 1024 };

/* A key of its own making, which several guests may share, as the tabs of a browser do. */
struct device {
	char key[KEY_TEXT_SIZE];
};

/* A client, which remembers its key across connections. */
struct guest {
	struct rig *rig;
	struct session *session; /* NULL while not connected */
	struct origin origin;
	bool bot, shares, refuses_challenges;
	Rules *serves; /* or NULL */
	Sight sight;
	char key[KEY_TEXT_SIZE];
	struct device *device; /* if set, it brings that key in place of its own */
	const uint8_t *ssh_key;
	const char *address; /* for its Hello, or NULL */
	bool is_deaf;        /* what it is told in this pass is lost on the way */
	View *view;
	unsigned replies, pushes; /* since it last sent anything */
	Cause cause;              /* of the last reply; CAUSE_UNSPECIFIED unless it was a refusal */
	char refusal[1024];
	bool closed;      /* by the house */
	unsigned told_at; /* how many messages the rig had seen when it was last told one */
};

struct rig {
	struct store *store;
	sqlite3 *db;
	struct house *house;
	struct house_settings settings;
	struct house_ports ports;
	struct moment now;
	struct rng rng;
	char report[LIMIT_REPLY];   /* the body of the last order's, or else its problem */
	char exported[LIMIT_REPLY]; /* the last part of an export that anyone was sent */
	bool commits_fail;
	unsigned reads_until_failure;         /* at 1, the next read fails; at 0, none does */
	uint8_t digest[SHA256_DIGEST_LENGTH]; /* of every message so far */
	unsigned messages, reports;           /* of addresses that were turned away */
	unsigned notifications;
	int64_t notified; /* This and the next two are of the last. */
	char notification[512], notified_route[64];
	size_t guest_count, search_count;
	struct guest guests[RIG_MOST_GUESTS];
	struct search_job searches[RIG_MOST_SEARCHES]; /* asked for, and not yet answered */
};

/* cmocka fixtures. */
int rig_setup(void **state);
int rig_teardown(void **state);
#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, rig_setup, rig_teardown)

/* Ends this pass and begins the next, `ms` later. Returns whether the commit stood. */
bool rig_pass(struct rig *rig, int64_t ms);

/* Lets time go by, with a pass whenever the house asks for one. */
void rig_wait(struct rig *rig, int64_t ms);

/* As part of this pass, answers all that the computer has been asked; or only one of them. */
void rig_think(struct rig *rig);
void rig_think_of(struct rig *rig, size_t index);

/* As after a crash, with the server down for `ms`. Everyone is disconnected. */
void rig_restart(struct rig *rig, int64_t ms);

/* As the operator, and as part of this pass. Each returns whether it was obeyed. */
bool rig_order(struct rig *rig, const char *command, const char *first, const char *second,
               const char *third);
bool rig_remove_player(struct rig *rig, uint64_t tag);
bool rig_ban_player(struct rig *rig, uint64_t tag, const char *seconds, const char *reason);

/* Makes every setting that a screen shows as long as it may be. Do it before anyone connects. */
void rig_use_longest_settings(struct rig *rig);

/* A text of exactly `size` bytes, nearly all in four-byte letters. It lasts until the next call. */
const char *widest_text(size_t size);

/* A name with as many bytes and columns as any can have, which differs for each number. */
const char *widest_name(unsigned number, char name[NAME_SIZE]);

int64_t rig_count(struct rig *rig, const char *sql);

/* These are part of this pass. */
void guest_connect(struct guest *guest);
void guest_disconnect(struct guest *guest);
void guest_submit(struct guest *guest, const ClientMessage *message);
void guest_visit(struct guest *guest, const char *address);
void guest_set_sight(struct guest *guest, Sight sight);
void guest_subscribe(struct guest *guest, const char *endpoint);
void guest_send(struct guest *guest, const Action *action, const char *name, const char *other);

/* These make a pass of their own. `other` answers the offer's code, key or second name. */
struct guest *rig_guest(struct rig *rig);
struct guest *rig_guest_on(struct rig *rig, struct device *device);
void guest_return(struct guest *guest);
void guest_pick(struct guest *guest, const char *label);
Cause guest_answer(struct guest *guest, const char *label, const char *name, const char *other);

/* Picks the move to that cell. */
void guest_put(struct guest *guest, unsigned cell);

/* These are guest_pick() and guest_put(), with another pass in which the computer answers. */
void guest_ask(struct guest *guest, const char *label);
void guest_move(struct guest *guest, unsigned cell);

/* NULL if there is no such offer. It lasts until the guest's next view. */
Action *guest_offer(const struct guest *guest, const char *label);

/* The notes, rows and status on the guest's screen, one to a line. It lasts until the next call. */
const char *guest_screen(const struct guest *guest);

/* A player of that name, on Home. */
struct guest *rig_named(struct rig *rig, const char *name);

/* Alice and Bob at a table of their own, with Alice to pick who starts; or in a quick match. */
void rig_friends(struct rig *rig, struct guest **alice, struct guest **bob);
void rig_strangers(struct rig *rig, struct guest **alice, struct guest **bob);

/* Alice and Bob at a slow table, with Bob to move. */
void rig_slow_friends(struct rig *rig, struct guest **alice, struct guest **bob);

/* Alice and Bob, who have played each other once, and are both offline. */
void rig_rivals(struct rig *rig, struct guest **alice, struct guest **bob);

/* These connect a guest afresh, and open the first of their games, or of their past opponents. */
void guest_open_game(struct guest *guest);
void guest_open_rival(struct guest *guest);

/* Alice, to move against Hard. */
struct guest *rig_solo(struct rig *rig);

/* Both pick from the views that they have, and the two arrive in one pass. */
void rig_cross(struct guest *first, const char *first_label, struct guest *second,
               const char *second_label);

/* Whoever is to move plays each square in turn. */
void rig_play(struct guest *one, struct guest *other, const char *squares);

#endif

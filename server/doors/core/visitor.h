/* One session with the house, through any door. A door's own struct begins with this. */
#ifndef CORE_VISITOR_H
#define CORE_VISITOR_H

#include "server/doors/core/admission.h"

struct visitor;

struct door {
	const char *name; /* as players and the operator see it */
	/* Does a bounded amount of work, and submits one request at most. */
	void (*take)(struct visitor *visitor);
	/* Passes a message on. It must not call the house, or free the visitor. */
	void (*tell)(struct visitor *visitor, const ServerMessage *message);
	/* Lets the last words out, and then calls visitor_drop(). */
	void (*close)(struct visitor *visitor);
	/* A task: shows the client, and any proxy, that a quiet connection is alive. May be NULL.
	 */
	void (*beat)(void *visitor);
	/* Frees the door's struct, visitor and all. */
	void (*free)(struct visitor *visitor);
	/* It holds no input of its own, so it is done when the socket's ends. */
	bool ends_with_input;
};

struct visitor {
	const struct door *door;
	struct doors *doors;
	struct session *session;
	struct admission admission;
	char *page_url; /* where a browser found the page, or NULL. The visitor owns it */
	const char *program, *system;             /* as in `struct arrival` */
	const uint8_t *ssh_key, *ssh_certificate; /* likewise */
	struct allowance messages;
	int64_t deadline; /* in ticks: for its next sign of life, or for its closing to be over */
	int64_t deadline_in_a_crowd; /* It counts too, while connections are running short. */
	int64_t beat_due;
	struct task task;
	struct event *alarm; /* made when first needed */
	bool ready, closing, dropped;
	LIST_ENTRY(visitor) among_all;
	TAILQ_ENTRY(visitor) among_ready;
};

/* The doors own the visitor from here on. If its admission was refused, its first turn says so. */
void visitor_arrive(struct visitor *visitor, const struct door *door, struct doors *doors,
                    struct admission admission);

/* Asks for a turn: in the next pass, or in the first after `ticks`. */
void visitor_wake(struct visitor *visitor);
void visitor_wake_at(struct visitor *visitor, int64_t ticks);

/* Has `run` called with the visitor when there is time, in place of any task that it had waiting.
 */
void visitor_put_off(struct visitor *visitor, void (*run)(void *visitor));

/* Only from `take`. Borrows `message`. */
void visitor_submit(struct visitor *visitor, const ClientMessage *message);

/* Only from `take`: the Hello of a door whose clients do not send their own. */
void visitor_submit_hello(struct visitor *visitor, Hello hello);

/* Passes a message on, and closes after a closing refusal. */
void visitor_tell(struct visitor *visitor, const ServerMessage *message);

/* These three are safe anywhere: the session is left, and the visitor freed, in a later pass. */
void visitor_refuse(struct visitor *visitor, Cause cause, const char *text);
void visitor_close(struct visitor *visitor);
void visitor_drop(struct visitor *visitor);

/* Gives one turn to each visitor who has asked for one. Returns how many. */
size_t visitor_take_turns(struct doors *doors, int64_t ticks);

/* Acts on the deadlines that have passed. */
void visitor_sweep(struct doors *doors, int64_t ticks);

void visitor_free(struct visitor *visitor);

#endif

/* What telnet and ssh share: the same UI as `noughts`, run on the server. */
#ifndef TERMINAL_TERMINAL_H
#define TERMINAL_TERMINAL_H

#include "common/ui/ui.h"
#include "server/doors/core/connection.h"

struct terminal_door;

/* How one of the two carries keys and text. */
struct dialect {
	/* Gives the UI input while its backlog is under LIMIT_LINE, adding any answer to `out`.
	 * Returns how many bytes it took. */
	size_t (*read)(struct terminal_door *terminal, struct buffer *out);
	bool (*has_input)(const struct terminal_door *terminal);
	/* Adds what the UI shows, which may be nothing, to `out`. */
	void (*write)(struct terminal_door *terminal, const struct buffer *shown,
	              struct buffer *out);
};

/* A door's own struct begins with this. */
struct terminal_door {
	struct connection connection;
	const struct dialect *dialect;
	struct ui *ui;
	size_t unheeded; /* bytes read since the last request */
};

void terminal_open(struct terminal_door *terminal, const struct dialect *dialect,
                   const struct door *door, struct doors *doors, struct admission admission,
                   struct channel channel);

/* Only from `take`, for its first turn; and for each turn after that. */
void terminal_say_hello(struct terminal_door *terminal, Hello hello);
void terminal_take(struct terminal_door *terminal);

/* In place of a screen, prints only a view's rows, or a refusal. The connection then closes. */
void terminal_print_and_end(struct terminal_door *terminal, const ServerMessage *message);

/* For `struct door`. */
void terminal_tell(struct visitor *visitor, const ServerMessage *message);
void terminal_free(struct visitor *visitor);

#endif

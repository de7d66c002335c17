#include "client/bot/reviewer.h"

#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

#include "client/bot/diagram.h"
#include "client/link/link.h"
#include "common/ui/core/view.h"

enum { EVEN_CHANCES = 50, ALL_CHANCES = 100 };

struct loss {
	int number;
	char *id, *names[2];
	Mark loser;
	uint32_t move; /* the one on which it turned, once that is known */
	STAILQ_ENTRY(loss) queue;
};

struct reviewer {
	struct console *console;
	const struct bot_options *options;
	struct link *link;
	bool is_connected, is_busy;
	STAILQ_HEAD(, loss) losses;
};

void
reviewer_add(struct reviewer *reviewer, int number, const struct record *game, Mark loser)
{
	struct loss *loss = must_alloc(sizeof *loss);

	*loss = (struct loss){ .number = number,
		               .id = must(strdup(game->id)),
		               .names = { must(strdup(game->names[0])),
		                          must(strdup(game->names[1])) },
		               .loser = loser };
	STAILQ_INSERT_TAIL(&reviewer->losses, loss, queue);
}

static void
drop_first(struct reviewer *reviewer)
{
	struct loss *loss = STAILQ_FIRST(&reviewer->losses);

	STAILQ_REMOVE_HEAD(&reviewer->losses, queue);
	free(loss->id);
	free(loss->names[0]);
	free(loss->names[1]);
	free(loss);
	reviewer->is_busy = false;
}

static void
visit(struct reviewer *reviewer, const struct loss *loss)
{
	char *address = must_format("game=%s&review=%u", loss->id, loss->move);
	ClientMessage message = CLIENT_MESSAGE__INIT;
	Hello hello = HELLO__INIT;

	message.kind_case = CLIENT_MESSAGE__KIND_VISIT;
	message.visit = hello.address = address;
	hello.bot = true;
	reviewer->is_busy = true;
	if (reviewer->is_connected) {
		link_send(reviewer->link, &message);
	} else {
		reviewer->is_connected = true;
		link_open(reviewer->link, hello);
	}
	free(address);
}

bool
reviewer_work(struct reviewer *reviewer)
{
	while (!reviewer->is_busy && !STAILQ_EMPTY(&reviewer->losses))
		visit(reviewer, STAILQ_FIRST(&reviewer->losses));
	return reviewer->is_busy;
}

static void
give_up(struct reviewer *reviewer, const char *problem)
{
	if (!reviewer->is_busy)
		return;
	console_say(reviewer->console, "Game %d could not be reviewed: %s",
	            STAILQ_FIRST(&reviewer->losses)->number, problem);
	drop_first(reviewer);
}

static void
on_lost(void *context, const char *problem, bool final)
{
	struct reviewer *reviewer = context;

	(void) final;
	reviewer->is_connected = false;
	give_up(reviewer, problem);
}

static int
chances_after(const Review *review, size_t move, Mark mark)
{
	const int chances = (int)(review->chances[move] % (ALL_CHANCES + 1));

	return mark == MARK_X ? chances : ALL_CHANCES - chances;
}

/* It is the loser's costliest move since the game was last even, so an error that was forgiven is
 * passed over. */
static uint32_t
find_turning_move(const Review *review, Mark starter, Mark loser)
{
	uint32_t found = mark_of_move(starter, 1) == loser ? 1 : 2;
	int greatest = 0;

	for (uint32_t move = found; move < review->n_chances; move += 2) {
		const int before = chances_after(review, move - 1, loser);
		const int cost = before - chances_after(review, move, loser);

		if (cost > 0 && (cost > greatest || before >= EVEN_CHANCES)) {
			found = move;
			greatest = cost;
		}
	}
	return found;
}

static void
print_review(const struct reviewer *reviewer, const struct loss *loss, const View *view,
             const struct diagram *diagram)
{
	struct console *console = reviewer->console;
	const Table *table = view->table;
	const uint32_t played = table->moves[loss->move - 1];
	const uint32_t better = table->board->hint;
	struct record game = { .starter = table->starter };

	for (size_t i = 0; i < loss->move; i++)
		squares_add(&game.moves, table->moves[i]);
	console_print(console, "Game %d, which %s (%s) lost to %s, %s move %u.", loss->number,
	              loss->names[loss->loser == MARK_O], mark_letter(loss->loser),
	              loss->names[loss->loser != MARK_O],
	              better ? "turned on" : "had no one great mistake. The costliest was",
	              loss->move);
	console_print(console, "  It played %s (square %u)%s.", diagram_name(diagram, played),
	              played,
	              loss->move <= (uint32_t)reviewer->options->opening ? ", in the random opening"
	                                                                 : "");
	if (better)
		console_print(console, "  Better was %s (square %u), which is marked +.",
		              diagram_name(diagram, better), better);
	for (size_t i = 0; i < view->n_notes; i++)
		if (view->notes[i]->tone == TONE_WARNING && !view->notes[i]->group)
			console_print(console, "  %s", view->notes[i]->text);
	diagram_draw(diagram, console_clear(console, stdout), &game, game.moves.count,
	             &(struct squares){ 1, { better } });
}

/* The first view of a review says where the game turned, and the second is of that move. */
static void
follow(struct reviewer *reviewer, const View *view)
{
	struct loss *loss = STAILQ_FIRST(&reviewer->losses);
	const Table *table = view->table;
	struct diagram diagram;

	if (view_is_thinking(view) ||
	    (view->pushed && (loss->move || !strstr(view->address, loss->id))))
		return;
	if (!view->review || !view_board(view) || table->n_moves < 2 ||
	    table->n_moves < loss->move || !diagram_read(&diagram, table->board)) {
		give_up(reviewer, "the server does not have it");
	} else if (!loss->move) {
		loss->move = find_turning_move(view->review, table->starter, loss->loser);
		visit(reviewer, loss);
	} else {
		print_review(reviewer, loss, view, &diagram);
		drop_first(reviewer);
	}
}

static void
on_heard(void *context, const ServerMessage *message)
{
	struct reviewer *reviewer = context;

	if (message->kind_case == SERVER_MESSAGE__KIND_REFUSAL) {
		link_close(reviewer->link);
		on_lost(reviewer, message->refusal->text, false);
	} else if (message->kind_case == SERVER_MESSAGE__KIND_VIEW && reviewer->is_busy) {
		view_mend(message->view);
		follow(reviewer, message->view);
	}
}

struct reviewer *
reviewer_new(struct event_base *base, struct console *console, const struct bot_options *options,
             const struct address *address)
{
	struct reviewer *reviewer = must_alloc(sizeof *reviewer);

	reviewer->console = console;
	reviewer->options = options;
	STAILQ_INIT(&reviewer->losses);
	reviewer->link = link_new(base, address, options->ca_file,
	                          (struct link_events){ reviewer, on_heard, on_lost });
	if (reviewer->link)
		return reviewer;
	free(reviewer);
	return NULL;
}

void
reviewer_free(struct reviewer *reviewer)
{
	if (!reviewer)
		return;
	if (!STAILQ_EMPTY(&reviewer->losses))
		console_say(reviewer->console,
		            "The run was cut short before game %d, or any later one, was reviewed.",
		            STAILQ_FIRST(&reviewer->losses)->number);
	while (!STAILQ_EMPTY(&reviewer->losses))
		drop_first(reviewer);
	link_free(reviewer->link);
	free(reviewer);
}

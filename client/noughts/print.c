#include "client/noughts/print.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/link/keyring.h"
#include "client/link/link.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/ui/ui.h"
#include "common/wire/arena.h"
#include "proto/limits.h"

/* A login script must not hang on a server that is silent. */
enum { STATUS_PATIENCE = 5 * SECOND };

struct printer {
	bool shows_status;
	struct event_base *base;
	struct link *link;
	struct keyring *keyring;
	Export next;
	bool has_begun, has_ended, is_whole;
};

static void
greet(struct printer *printer)
{
	Hello hello = HELLO__INIT;

	hello.address = lend(printer->shows_status ? ADDRESS_OF_STATUS : "export");
	keyring_greet(printer->keyring, &hello);
	link_open(printer->link, hello);
}

/* `problem` is untrusted, or NULL. */
static void
end(struct printer *printer, const char *problem)
{
	if (problem)
		log_failure("%s%s", printer->next.cursor ? "the export was cut short: " : "",
		            problem);
	link_close(printer->link);
	printer->has_ended = true;
	printer->is_whole = !problem;
}

static void
on_lost(void *context, const char *problem, bool final)
{
	(void) final;
	end(context, problem);
}

static void
print_status(struct printer *printer, const View *view)
{
	struct buffer lines = { 0 };

	if (view->screen != SCREEN_WAITING) {
		end(printer, "that server is too old to have games over days");
		return;
	}
	ui_add_rows(&lines, view);
	end(printer,
	    lines.length && (!fwrite(lines.bytes, lines.length, 1, stdout) || fflush(stdout))
	            ? strerror(errno)
	            : NULL);
	buffer_clear(&lines);
}

static void
on_heard(void *context, const ServerMessage *message)
{
	struct printer *printer = context;
	ClientMessage request = CLIENT_MESSAGE__INIT;
	const Export *part =
		message->kind_case == SERVER_MESSAGE__KIND_EXPORT ? message->export : NULL;

	request.kind_case = CLIENT_MESSAGE__KIND_EXPORT;
	request.export = &printer->next;
	if (message->kind_case == SERVER_MESSAGE__KIND_REFUSAL) {
		if (message->refusal->cause == CAUSE_BAD_KEY && keyring_guessed(printer->keyring))
			greet(printer);
		else
			end(printer, message->refusal->text);
	} else if (printer->shows_status && message->kind_case == SERVER_MESSAGE__KIND_VIEW) {
		print_status(printer, message->view);
	} else if (part && (fputs(part->text, stdout) < 0 || fflush(stdout))) {
		end(printer, strerror(errno));
	} else if (part && !part->cursor) {
		end(printer, NULL);
	} else if (part || !printer->has_begun) {
		printer->has_begun = true;
		printer->next.cursor = part ? part->cursor : 0;
		link_send(printer->link, &request);
	}
}

/* A name that no person's player has here may be that of a bot. */
static struct keyring *
open_keyring(const struct options *options)
{
	struct keyring *own = keyring_open(&options->address, options->profile, true);
	struct keyring *bot = keyring_open_bot(&options->address, options->profile);
	const bool is_bot = !keyring_has_player(own) && keyring_has_player(bot);

	keyring_close(is_bot ? own : bot);
	return is_bot ? bot : own;
}

int
print_run(const struct options *options)
{
	struct printer printer = { .base = must(event_base_new()),
		                   .keyring = open_keyring(options),
		                   .shows_status = options->shows_status,
		                   .next = EXPORT__INIT };

	printer.next.games = options->exports_games;
	printer.next.format = options->format;
	printer.next.tournament = lend(options->watch_code ? options->watch_code : "");
	printer.link = link_new(printer.base, &options->address, options->ca_file,
	                        (struct link_events){ &printer, on_heard, on_lost });
	if (printer.link)
		greet(&printer);
	if (printer.shows_status)
		event_base_loopexit(printer.base,
		                    &(struct timeval){ .tv_sec = STATUS_PATIENCE / SECOND });
	while (printer.link && !printer.has_ended) {
		event_base_loop(printer.base, EVLOOP_ONCE);
		if (event_base_got_exit(printer.base) && !printer.has_ended)
			end(&printer, "the server did not answer within 5 seconds");
	}
	link_free(printer.link);
	keyring_close(printer.keyring);
	event_base_free(printer.base);
	return printer.is_whole ? EXIT_SUCCESS : EXIT_FAILURE;
}

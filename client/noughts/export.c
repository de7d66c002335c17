#include "client/noughts/export.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/link/keyring.h"
#include "client/link/link.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/wire/arena.h"

struct exporter {
	struct event_base *base;
	struct link *link;
	struct keyring *keyring;
	Export next;
	bool has_begun, has_ended, is_whole;
};

static void
greet(struct exporter *exporter)
{
	Hello hello = HELLO__INIT;

	hello.address = lend("export");
	keyring_greet(exporter->keyring, &hello);
	link_open(exporter->link, hello);
}

/* `problem` is untrusted, or NULL. */
static void
end(struct exporter *exporter, const char *problem)
{
	if (problem)
		log_failure("%s%s", exporter->next.cursor ? "the export was cut short: " : "",
		            problem);
	link_close(exporter->link);
	exporter->has_ended = true;
	exporter->is_whole = !problem;
}

static void
on_lost(void *context, const char *problem, bool final)
{
	(void) final;
	end(context, problem);
}

static void
on_heard(void *context, const ServerMessage *message)
{
	struct exporter *exporter = context;
	ClientMessage request = CLIENT_MESSAGE__INIT;
	const Export *part =
		message->kind_case == SERVER_MESSAGE__KIND_EXPORT ? message->export : NULL;

	request.kind_case = CLIENT_MESSAGE__KIND_EXPORT;
	request.export = &exporter->next;
	if (message->kind_case == SERVER_MESSAGE__KIND_REFUSAL) {
		if (message->refusal->cause == CAUSE_BAD_KEY && keyring_guessed(exporter->keyring))
			greet(exporter);
		else
			end(exporter, message->refusal->text);
	} else if (part && (fputs(part->text, stdout) < 0 || fflush(stdout))) {
		end(exporter, strerror(errno));
	} else if (part && !part->cursor) {
		end(exporter, NULL);
	} else if (part || !exporter->has_begun) {
		exporter->has_begun = true;
		exporter->next.cursor = part ? part->cursor : 0;
		link_send(exporter->link, &request);
	}
}

int
export_run(const struct options *options)
{
	struct exporter exporter = { .base = must(event_base_new()),
		                     .keyring = keyring_open(&options->address, options->profile,
		                                             true),
		                     .next = EXPORT__INIT };

	exporter.next.format = options->format;
	exporter.next.tournament = lend(options->watch_code ? options->watch_code : "");
	exporter.link = link_new(exporter.base, &options->address, options->ca_file,
	                         (struct link_events){ &exporter, on_heard, on_lost });
	if (exporter.link)
		greet(&exporter);
	while (exporter.link && !exporter.has_ended)
		event_base_loop(exporter.base, EVLOOP_ONCE);
	link_free(exporter.link);
	keyring_close(exporter.keyring);
	event_base_free(exporter.base);
	return exporter.is_whole ? EXIT_SUCCESS : EXIT_FAILURE;
}

#include "server/doors/web/download.h"

#include "common/base/secret.h"
#include "server/doors/web/browser.h"

struct download {
	struct browser browser;
	Export next;
	char code[CODE_LENGTH + 1];
};

static void
download_take(struct visitor *visitor)
{
	struct download *download = (struct download *)visitor;
	ClientMessage request = CLIENT_MESSAGE__INIT;

	request.kind_case = CLIENT_MESSAGE__KIND_EXPORT;
	request.export = &download->next;
	if (connection_is_backed_up(&download->browser.connection))
		return;
	visitor->deadline = visitor->doors->ticks + LIMIT_DEAD_LINK;
	if (visitor->session)
		visitor_submit(visitor, &request);
	else
		browser_say_hello(&download->browser);
}

/* It is sent in chunks, so that a file which is cut short is seen to be. */
static void
download_tell(struct visitor *visitor, const ServerMessage *message)
{
	struct download *download = (struct download *)visitor;
	struct connection *connection = &download->browser.connection;

	if (message->kind_case == SERVER_MESSAGE__KIND_REFUSAL)
		visitor_close(visitor);
	visitor_wake(visitor);
	if (message->kind_case != SERVER_MESSAGE__KIND_EXPORT)
		return;

	const Export *part = message->export;
	struct buffer *out = connection_begin_send(connection);

	if (*part->text)
		buffer_printf(out, "%zx\r\n%s\r\n", strlen(part->text), part->text);
	if (!part->cursor)
		buffer_add_text(out, "0\r\n\r\n");
	connection_end_send(connection);
	download->next.cursor = part->cursor;
	if (!part->cursor)
		visitor_close(visitor);
}

void
download_open(struct http_link *link)
{
	static const struct door door = { .name = "browser",
		                          .take = download_take,
		                          .tell = download_tell,
		                          .close = connection_close,
		                          .free = browser_free,
		                          .ends_with_input = true };
	char *format = http_parameter(link, "format");
	const bool is_csv = strncmp(format, "json", strlen("json")) != 0;
	char *typed = http_parameter(link, "tournament");
	char code[CODE_LENGTH + 1] = "";
	const bool is_good = !*typed || secret_read(typed, code, CODE_LENGTH);

	free(format);
	free(typed);
	if (!is_good) {
		http_reply_text(link, HTTP_NOTFOUND, "Sorry: no tournament has that code.");
		return;
	}
	if (!*code && !house_look_up_key(link->doors->house, device_read(link).key).player) {
		http_reply_text(link, HTTP_NOTFOUND,
		                "Sorry: you have no player here, and so no games.");
		return;
	}

	struct download *download = must_alloc(sizeof *download);

	export__init(&download->next);
	download->next.tournament = strcpy(download->code, code);
	download->next.format = is_csv ? FORMAT_CSV : FORMAT_JSON_LINES;
	http_add_header(link, "Content-Type",
	                is_csv ? "text/csv; charset=utf-8" : "application/jsonl");
	http_add_header(link, "Content-Disposition",
	                is_csv ? "attachment; filename=noughts.csv"
	                       : "attachment; filename=noughts.jsonl");
	http_add_header(link, "Transfer-Encoding", "chunked");
	if (!browser_open_stream(&download->browser, &door, link)) {
		free(download);
		return;
	}
	free(download->browser.address);
	download->browser.address = must(strdup("export"));
}

#include "server/doors/web/download.h"

#include <stdio.h>

#include "common/wire/names.h"
#include "server/doors/web/browser.h"

enum { LONGEST_TYPED_CODE = 63 };

struct download {
	struct browser browser;
	Export next;
	char code[LONGEST_TYPED_CODE + 1];
	bool has_begun, is_chunked;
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

static const char *
status_of(Cause cause)
{
	switch (cause) {
	case CAUSE_BAD_CODE:
	case CAUSE_BAD_KEY:
		return "404 Not Found";
	case CAUSE_BANNED:
		return "403 Forbidden";
	case CAUSE_LIMIT:
		return "429 Too Many Requests";
	default:
		return "503 Service Unavailable";
	}
}

/* Once the file has begun, all that can be done is to cut it short. */
static void
send_refusal(struct download *download, const Refusal *refusal)
{
	struct browser *browser = &download->browser;

	if (!download->has_begun) {
		buffer_printf(&browser->headers,
		              "Content-Type: text/plain; charset=utf-8\r\nContent-Length: %zu\r\n",
		              strlen(refusal->text) + 1);
		browser_answer(browser, status_of(refusal->cause));
		buffer_printf(connection_begin_send(&browser->connection), "%s\n", refusal->text);
		connection_end_send(&browser->connection);
		download->has_begun = true;
	}
	visitor_close(&browser->connection.visitor);
}

/* It is sent in chunks if it can be, so that a file which is cut short is seen to be. */
static void
send_part(struct download *download, const Export *part)
{
	struct browser *browser = &download->browser;
	const bool is_csv = part->format == FORMAT_CSV;

	if (!download->has_begun) {
		char *name = must(evhttp_uriencode(part->name, -1, false));
		const char *ending = is_csv ? "csv" : "jsonl";

		buffer_printf(&browser->headers,
		              "Content-Type: %s\r\n%s"
		              "Content-Disposition: attachment; filename=noughts.%s; "
		              "filename*=UTF-8''%s.%s\r\n",
		              is_csv ? "text/csv; charset=utf-8" : "application/jsonl",
		              download->is_chunked ? "Transfer-Encoding: chunked\r\n" : "", ending,
		              name, ending);
		free(name);
		browser_answer(browser, "200 OK");
		download->has_begun = true;
	}

	struct buffer *out = connection_begin_send(&browser->connection);

	if (!download->is_chunked)
		buffer_add_text(out, part->text);
	else if (*part->text)
		buffer_printf(out, "%zx\r\n%s\r\n", strlen(part->text), part->text);
	if (download->is_chunked && !part->cursor)
		buffer_add_text(out, "0\r\n\r\n");
	connection_end_send(&browser->connection);
	download->next.cursor = part->cursor;
	if (!part->cursor)
		visitor_close(&browser->connection.visitor);
}

/* A refusal with a view is of the cookie's key, which a tournament's standings do not need. */
static void
download_tell(struct visitor *visitor, const ServerMessage *message)
{
	if (message->kind_case == SERVER_MESSAGE__KIND_REFUSAL && !message->refusal->view)
		send_refusal((struct download *)visitor, message->refusal);
	else if (message->kind_case == SERVER_MESSAGE__KIND_EXPORT)
		send_part((struct download *)visitor, message->export);
	visitor_wake(visitor);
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
	struct download *download = must_alloc(sizeof *download);
	char *format = http_parameter(link, "format");
	char *code = http_parameter(link, "tournament");

	download->is_chunked = http_takes_chunks(link);
	export__init(&download->next);
	snprintf(download->code, sizeof download->code, "%s", code);
	download->next.tournament = download->code;
	download->next.games = http_flag(link, "games");
	download->next.format =
		names_find_format(format) == FORMAT_JSON_LINES ? FORMAT_JSON_LINES : FORMAT_CSV;
	free(format);
	free(code);
	if (!browser_open_stream(&download->browser, &door, link)) {
		free(download);
		return;
	}
	free(download->browser.address);
	download->browser.address = must(strdup("export"));
}

#include "server/doors/web/browser.h"

#include "common/wire/json.h"
#include "server/doors/web/origin.h"
#include "server/doors/web/user_agent.h"

static void
read_query(struct browser *browser, const struct http_link *link)
{
	char *tab = http_parameter(link, "tab");

	browser->address = http_parameter(link, "address");
	browser->tab = strtoull(tab, NULL, 10);
	browser->yields = http_flag(link, "yields");
	browser->resumes = http_flag(link, "resumes");
	browser->shares = http_flag(link, "shares");
	browser->sight = http_flag(link, "hidden")  ? SIGHT_HIDDEN
	                 : http_flag(link, "shown") ? SIGHT_SHOWN
	                                            : SIGHT_UNKNOWN;
	free(tab);
}

bool
browser_open(struct browser *browser, const struct door *door, struct http_link *link)
{
	struct connection *connection = &browser->connection;
	struct doors *doors = link->doors;
	char *page_url = origin_page_url(link);
	struct http_takeover taken;

	browser->device = device_read(link);
	read_query(browser, link);
	connection->visitor.program = user_agent_program(http_header(link, "User-Agent"));
	connection->visitor.system = user_agent_system(http_header(link, "User-Agent"));
	if (*browser->device.key && !browser->device.has_own_key)
		cookie_set(link, COOKIE_DEALT,
		           browser->device.key); /* so that it lasts while it is used */
	if (!http_take_over(link, &taken)) {
		free(page_url);
		free(browser->address);
		return false;
	}
	connection->visitor.page_url = page_url;
	connection->input = taken.input;
	connection_open(connection, door, doors, taken.admission, taken.channel);
	browser->headers = taken.headers;
	return true;
}

bool
browser_open_stream(struct browser *browser, const struct door *door, struct http_link *link)
{
	http_add_header(link, "X-Content-Type-Options", "nosniff");
	http_add_header(link, "Cache-Control", "no-store");
	http_add_header(link, "Connection", "close");
	http_add_header(link, "X-Accel-Buffering", "no"); /* for nginx */
	return browser_open(browser, door, link);
}

void
browser_answer(struct browser *browser, const char *status)
{
	buffer_printf(connection_begin_send(&browser->connection), "HTTP/1.1 %s\r\n%.*s\r\n",
	              status, (int)browser->headers.length, (const char *)browser->headers.bytes);
	connection_end_send(&browser->connection);
	buffer_clear(&browser->headers);
}

void
browser_say_hello(struct browser *browser)
{
	struct device *device = &browser->device;
	Hello hello = HELLO__INIT;

	*(device->has_own_key ? &hello.device_key : &hello.key) = device->key;
	hello.saves_key = true;
	hello.bot = device->bot;
	hello.address = browser->address;
	hello.tab = browser->tab;
	hello.yields = browser->yields;
	hello.resumes = browser->resumes;
	hello.shares = browser->shares;
	hello.sight = browser->sight;
	visitor_submit_hello(&browser->connection.visitor, hello);
}

void
browser_add_json(struct browser *browser, struct buffer *out, const ServerMessage *message,
                 bool deals_by_cookie)
{
	struct device *device = &browser->device;
	ServerMessage sent = *message;
	View view;

	if (message->kind_case == SERVER_MESSAGE__KIND_VIEW && message->view->identity) {
		const char *key = device_key_in(message->view->identity);

		view = *message->view;
		sent.view = &view;
		if (deals_by_cookie || (*key && strcmp(key, device->key) == 0))
			view.identity = NULL;
		snprintf(device->key, sizeof device->key, "%s", key);
	}
	json_add(out, &sent.base);
}

void
browser_free(struct visitor *visitor)
{
	struct browser *browser = (struct browser *)visitor;

	free(browser->address);
	buffer_clear(&browser->headers);
	connection_free(visitor);
}

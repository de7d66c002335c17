#include "server/doors/web/metrics.h"

#include <inttypes.h>

static void
add_heading(struct buffer *out, const char *name, const char *help)
{
	buffer_printf(out, "# HELP noughts_%s %s\n# TYPE noughts_%s %s\n", name, help, name,
	              strstr(name, "_total") ? "counter" : "gauge");
}

static void
add_metric(struct buffer *out, const char *name, const char *help, uint64_t value)
{
	add_heading(out, name, help);
	buffer_printf(out, "noughts_%s %" PRIu64 "\n", name, value);
}

static void
serve_metrics(struct http_link *link, const struct house_census *census)
{
	struct buffer out = { 0 };

	add_metric(&out, "connections", "Open connections.", link->doors->connections);
	add_metric(&out, "sessions", "Players and visitors who are online.", census->sessions);
	add_metric(&out, "tables", "Open tables.", census->tables);
	add_metric(&out, "moves_total", "Moves saved.", census->moves);
	add_metric(&out, "games_total", "Games finished.", census->games);
	add_metric(&out, "commits_total", "Transactions committed.", census->commits);
	add_metric(&out, "failed_commits_total", "Transactions that failed.",
	           census->failed_commits);
	add_metric(&out, "store_failing", "1 while the database cannot be written.",
	           census->stalled);
	add_metric(&out, "allowances_spent_total", "Refusals of new players, tables and guesses.",
	           census->over_limit);
	add_metric(&out, "thoughts_waiting",
	           "Moves, hints and reviews that the computer has in hand.", census->searches_out);
	add_metric(&out, "thoughts_total", "Those that it has finished.", census->searches);
	add_heading(&out, "thought_wait_seconds_total", "The time that they waited for a turn.");
	buffer_printf(&out, "noughts_thought_wait_seconds_total %.3f\n",
	              (double)census->search_wait_ms / 1000);
	add_heading(&out, "limits_reached_total", "Times that a limit on connections was reached.");
	for (size_t i = 0; i < LIMIT_HIT_COUNT; i++)
		buffer_printf(&out, "noughts_limits_reached_total{limit=\"%s\"} %" PRIu64 "\n",
		              limit_names[i], link->doors->limits_hit[i]);
	http_reply(link, HTTP_OK, "text/plain; version=0.0.4", out.bytes, out.length);
	buffer_clear(&out);
}

void
metrics_handle(struct http_link *link)
{
	const struct house_census census = house_census(link->doors->house);

	if (strcmp(http_path(link), "/metrics") == 0)
		serve_metrics(link, &census);
	else if (strcmp(http_path(link), "/healthz") != 0)
		http_reply_text(link, HTTP_NOTFOUND,
		                "Sorry: this port has only /metrics and /healthz.");
	else if (census.stalled)
		http_reply_text(link, HTTP_SERVUNAVAIL, "the database cannot be written");
	else
		http_reply_text(link, HTTP_OK, "ok");
}

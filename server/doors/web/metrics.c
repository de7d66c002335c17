#include "server/doors/web/metrics.h"

#include <inttypes.h>
#include <time.h>

#include "server/doors/core/tls.h"
#include "version.h"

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

/* With no backup the age is infinite, so that an alert on it goes off. */
static void
add_upkeep(struct buffer *out, const struct doors *doors)
{
	add_heading(out, "build_info", "The server's version, as a label.");
	buffer_add_text(out, "noughts_build_info{version=\"" NOUGHTS_VERSION "\"} 1\n");
	add_heading(out, "backup_age_seconds", "The time since the last backup.");
	if (doors->backed_up_at)
		buffer_printf(out, "noughts_backup_age_seconds %" PRId64 "\n",
		              (int64_t)time(NULL) - doors->backed_up_at);
	else
		buffer_add_text(out, "noughts_backup_age_seconds +Inf\n");
	if (doors->tls)
		add_metric(out, "certificate_expiry_timestamp_seconds",
		           "The Unix time at which the TLS certificate expires.",
		           (uint64_t)tls_expiry(doors));
}

static void
add_connections(struct buffer *out, const struct doors *doors)
{
	add_metric(out, "connections", "Open connections.", doors->connections);
	add_heading(out, "door_connections", "Open connections, by the door that they came to.");
	for (enum door_kind kind = 0; kind < DOOR_COUNT; kind++)
		buffer_printf(out, "noughts_door_connections{door=\"%s\"} %u\n", door_names[kind],
		              doors->connections_at[kind]);
}

static void
serve_metrics(struct http_link *link, const struct house_census *census)
{
	struct buffer out = { 0 };

	add_upkeep(&out, link->doors);
	add_connections(&out, link->doors);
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
metrics_report_health(struct http_link *link)
{
	http_add_header(link, "Cache-Control", "no-store");
	if (house_census(link->doors->house).stalled)
		http_reply_text(link, HTTP_SERVUNAVAIL, "the database cannot be written");
	else
		http_reply_text(link, HTTP_OK, "ok");
}

void
metrics_handle(struct http_link *link)
{
	const struct house_census census = house_census(link->doors->house);

	if (strcmp(http_path(link), "/metrics") == 0)
		serve_metrics(link, &census);
	else if (strcmp(http_path(link), "/healthz") == 0)
		metrics_report_health(link);
	else
		http_reply_text(link, HTTP_NOTFOUND,
		                "Sorry: this port has only /metrics and /healthz.");
}

#include "client/ctl/show.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum { MOST_COLUMNS = 8, MINUTE_SECONDS = 60, HOUR_SECONDS = 3600, DAY_SECONDS = 86400 };

/* For the caller to free. */
static char *
text_of(const char *key, const json_t *value)
{
	const long long number = json_integer_value(value);

	if (json_is_boolean(value))
		return must_format("%s", json_is_true(value) ? "yes" : "no");
	if (json_is_string(value) && !json_string_length(value))
		return must_format("%s", strcmp(key, "until") == 0         ? "for good"
		                         : strcmp(key, "last_backup") == 0 ? "never"
		                                                           : "-");
	if (json_is_string(value))
		return must_format("%s", json_string_value(value));
	if (strcmp(key, "uptime_seconds") == 0)
		return must_format("%lld d %lld h %lld min", number / DAY_SECONDS,
		                   number % DAY_SECONDS / HOUR_SECONDS,
		                   number % HOUR_SECONDS / MINUTE_SECONDS);
	return strcmp(key, "database_bytes") == 0 ? must_format("%.1f MB", (double)number / 1e6)
	                                          : must_format("%lld", number);
}

/* "uptime_seconds" is "Uptime". For the caller to free. */
static char *
heading_of(const char *key)
{
	const char *unit =
		strstr(key, "_seconds") ? strstr(key, "_seconds") : strstr(key, "_bytes");
	char *heading = must_format("%c%.*s", toupper((unsigned char)*key),
	                            (int)(unit ? (size_t)(unit - key) : strlen(key)) - 1, key + 1);

	for (char *gap; (gap = strchr(heading, '_'));)
		*gap = ' ';
	return heading;
}

/* Frees `text`. */
static void
print_cell(char *text, int width)
{
	struct buffer safe = { 0 };

	text_add(&safe, text);
	if (width)
		buffer_printf(&safe, "%*s", width + 2 - text_width(text), "");
	buffer_add(&safe, "", 1);
	fputs((const char *)safe.bytes, stdout);
	buffer_clear(&safe);
	free(text);
}

/* Row 0 is the heading. */
static char *
cell_of(const json_t *rows, size_t row, const char *key)
{
	return row ? text_of(key, json_object_get(json_array_get(rows, row - 1), key))
	           : heading_of(key);
}

void
show_table(const json_t *rows, const char *if_none)
{
	const char *keys[MOST_COLUMNS];
	int widths[MOST_COLUMNS] = { 0 };
	size_t count = 0;
	const char *key;
	json_t *value;

	json_object_foreach(json_array_get(rows, 0), key, value)
		if (count < MOST_COLUMNS && strcmp(key, "tag") != 0) /* it is in the name */
			keys[count++] = key;
	for (size_t column = 0; column + 1 < count; column++) {
		for (size_t row = 0; row <= json_array_size(rows); row++) {
			char *cell = cell_of(rows, row, keys[column]);

			widths[column] = text_width(cell) > widths[column] ? text_width(cell)
			                                                   : widths[column];
			free(cell);
		}
	}
	for (size_t row = 0; row <= json_array_size(rows); row++) {
		for (size_t column = 0; column < count; column++)
			print_cell(cell_of(rows, row, keys[column]), widths[column]);
		puts(count ? "" : if_none);
	}
}

void
show_facts(json_t *facts)
{
	const char *key;
	json_t *value;

	json_object_foreach(facts, key, value) {
		if (strstr(key, "limit_reached") && !json_integer_value(value))
			continue;
		print_cell(heading_of(key), (int)strlen("Limit reached per address"));
		print_cell(text_of(key, value), 0);
		puts("");
	}
}

void
show_deed(const json_t *deed)
{
	const char *parts[3] = { "?", "", "" };

	json_unpack((json_t *)deed, "{s:s,s:s,s:s}", "done", &parts[0], "to", &parts[1], "detail",
	            &parts[2]);
	print_cell(must_format("%c%s %s%s%s.", toupper((unsigned char)*parts[0]), parts[0] + 1,
	                       parts[1], *parts[2] ? " " : "", parts[2]),
	           0);
	puts("");
}

void
show_json(const json_t *json)
{
	json_dumpf(json, stdout, JSON_COMPACT);
	puts("");
}

#include "common/wire/columns.h"

#include <string.h>
#include <strings.h>
#include <time.h>

#include "common/wire/json.h"

bool
columns_begin(struct columns *line, const char *name)
{
	buffer_add_text(line->out, line->count++ ? "," : line->form == AS_JSON ? "{" : "");
	if (line->form != AS_CSV)
		buffer_printf(line->out, line->form == AS_JSON ? "\"%s\":" : "%s", name);
	return line->form != AS_HEADING;
}

/* A spreadsheet reads "May 5" and "True" as values, and "=A1" as a formula. */
static bool
is_misread(const char *text)
{
	const char *after_month = strptime(text, "%b", &(struct tm){ 0 });

	if (after_month && *after_month && !after_month[strspn(after_month, " -0123456789")])
		return true;
	return strspn(text, "=+-@") || strcasecmp(text, "true") == 0 ||
	       strcasecmp(text, "false") == 0;
}

static void
add_cell(struct buffer *out, const char *text)
{
	const char *quote = strpbrk(text, ",\"") ? "\"" : "";

	buffer_printf(out, "%s%s", quote, is_misread(text) ? "'" : "");
	for (; *text; text++)
		buffer_add(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
	buffer_add_text(out, quote);
}

void
columns_add_text(struct columns *line, const char *name, const char *text)
{
	if (!columns_begin(line, name))
		return;
	if (line->form == AS_JSON)
		json_add_string(line->out, text);
	else
		add_cell(line->out, text);
}

void
columns_add_number(struct columns *line, const char *name, uint64_t number)
{
	if (!columns_begin(line, name))
		return;
	if (number)
		buffer_add_number(line->out, number);
	else if (line->form == AS_JSON)
		buffer_add_text(line->out, "null");
}

void
columns_add_count(struct columns *line, const char *name, uint64_t count)
{
	if (columns_begin(line, name))
		buffer_add_number(line->out, count);
}

void
columns_add_time(struct columns *line, const char *name, int64_t unix_time)
{
	char text[sizeof "-2147483648-12-31T23:59:59Z"] = "";
	struct tm date;

	if (unix_time && gmtime_r(&(time_t){ unix_time }, &date))
		strftime(text, sizeof text, "%FT%TZ", &date);
	columns_add_text(line, name, text);
}

void
columns_add_flag(struct columns *line, const char *name, bool flag)
{
	static const char *const words[][2] = {
		[AS_CSV] = { "no", "yes" }, [AS_JSON] = { "false", "true" }
	};

	if (columns_begin(line, name))
		buffer_add_text(line->out, words[line->form][flag]);
}

struct columns
columns_open(struct buffer *out, Format format)
{
	return (struct columns){ .out = out, .form = format == FORMAT_CSV ? AS_CSV : AS_JSON };
}

struct columns
columns_open_heading(struct buffer *out)
{
	buffer_add_text(out, "\ufeff"); /* or Excel garbles every name that is not ASCII */
	return (struct columns){ .out = out, .form = AS_HEADING };
}

void
columns_close(const struct columns *line)
{
	buffer_add_text(line->out, line->form == AS_JSON ? "}\n" : "\r\n");
}

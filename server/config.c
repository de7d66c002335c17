#include "server/config.h"

#include <ctype.h>
#include <errno.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/buffer.h"
#include "common/base/log.h"

struct reading {
	FILE *file;
	struct buffer line;
	config_taker *take;
	void *context;
	char *complaint; /* about the first bad line */
	int line_number, complaint_line;
};

/* Without its quotes, or the comment after it. The caller frees it. */
static char *
bare_value(const char *value)
{
	const char *closing = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
	size_t length = 0;

	if (closing && strchr("#;", closing[1 + strspn(closing + 1, " \t")]))
		return must(strndup(value + 1, (size_t)(closing - value) - 1));
	for (size_t i = 0; value[i] && (!strchr("#;", value[i]) || length == i); i++)
		length = isblank((unsigned char)value[i]) ? length : i + 1;
	return must(strndup(value, length));
}

/* CR and CR LF each come back as one LF. */
static int
next_byte(FILE *file)
{
	const int byte = getc(file);

	if (byte != '\r')
		return byte;

	const int following = getc(file);

	if (following != '\n')
		ungetc(following, file);
	return '\n';
}

/*
 * inih cuts a line at 200 bytes, so it is given no more than that, and take_setting() reads the
 * value from the whole. The line is unindented, or inih would take it for more of the one above.
 */
static char *
next_line(char *line, int size, void *context)
{
	struct reading *reading = context;
	int byte = 0;

	reading->line.length = 0;
	reading->line_number++;
	while ((byte = next_byte(reading->file)) != EOF && byte != '\n')
		if (reading->line.length || !isblank(byte))
			*buffer_extend(&reading->line, 1) = (uint8_t)byte;
	*buffer_extend(&reading->line, 1) = '\0';
	snprintf(line, (size_t)size, "%s", (const char *)reading->line.bytes);
	return byte == EOF && reading->line.length == 1 ? NULL : line;
}

static int
take_setting(void *context, const char *section, const char *key, const char *cut_value)
{
	struct reading *reading = context;
	const char *value = strpbrk((const char *)reading->line.bytes, "=:") + 1;
	char *text = bare_value(value + strspn(value, " \t"));
	char *complaint = reading->take(reading->context, key, text);

	(void)section;
	(void)cut_value;
	free(text);
	if (!complaint)
		return true;
	if (reading->complaint) {
		free(complaint);
	} else {
		reading->complaint = complaint;
		reading->complaint_line = reading->line_number;
	}
	return false;
}

bool
config_read(const char *path, config_taker *take, void *context)
{
	struct reading reading = { .file = fopen(path, "re"), .take = take, .context = context };
	const int bad_line =
		reading.file ? ini_parse_stream(next_line, &reading, take_setting, &reading) : 0;
	bool good = true;

	if (!reading.file || ferror(reading.file))
		good = log_failure("cannot read %s: %s", path, strerror(errno));
	else if (bad_line)
		good = log_failure("%s, line %d: %s", path, bad_line,
		                   bad_line == reading.complaint_line
		                           ? reading.complaint
		                           : "expected NAME = VALUE, in UTF-8");
	if (reading.file)
		fclose(reading.file);
	buffer_clear(&reading.line);
	free(reading.complaint);
	return good;
}

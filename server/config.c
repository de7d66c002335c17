#include "server/config.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/buffer.h"
#include "common/base/log.h"

#define NO_BREAK_SPACE "\xc2\xa0"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Text that is copied from a web page may have no-break spaces. */
static size_t
count_blanks(const char *text)
{
	size_t count = 0;

	while (isspace((unsigned char)text[count]) ||
	       strncmp(text + count, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0)
		count += isspace((unsigned char)text[count]) ? 1 : strlen(NO_BREAK_SPACE);
	return count;
}

/* Without its blanks and quotes, or a comment that begins with one of `comment_marks`. */
static char *
bare_value(const char *value, const char *comment_marks)
{
	value += count_blanks(value);

	const char *closing = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
	size_t length = 0;

	if (closing && strchr(comment_marks, closing[1 + count_blanks(closing + 1)]))
		return must(strndup(value + 1, (size_t)(closing - value) - 1));
	for (size_t i = 0; value[i] && (!strchr(comment_marks, value[i]) || length == i);)
		if (count_blanks(value + i))
			i += count_blanks(value + i);
		else
			length = ++i;
	return must(strndup(value, length));
}

/* A line may end in LF, CR LF or CR. Returns false at the end of the file. */
static bool
read_line(FILE *file, struct buffer *line)
{
	int byte;

	line->length = 0;
	while ((byte = getc(file)) != EOF && byte != '\n' && byte != '\r')
		*buffer_extend(line, 1) = (uint8_t)byte;
	if (byte == '\r') {
		const int following = getc(file);

		if (following != '\n')
			ungetc(following, file);
	}
	*buffer_extend(line, 1) = '\0';
	return byte != EOF || line->length > 1;
}

/* Returns NULL, or what is wrong with the line. A heading in brackets means nothing here. */
static char *
take_line(char *line, config_taker *take, void *context)
{
	if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
		line += strlen(BYTE_ORDER_MARK);
	line += count_blanks(line);
	if (strchr("#;", *line) || (*line == '[' && strchr(line, ']')))
		return NULL;

	char *sign = strpbrk(line, "=:");

	if (!sign)
		return must(strdup("expected NAME = VALUE, in UTF-8"));
	*sign = '\0';

	char *name = bare_value(line, "");
	char *value = bare_value(sign + 1, "#;");
	char *complaint = take(context, name, value);

	free(name);
	free(value);
	return complaint;
}

bool
config_read(const char *path, config_taker *take, void *context)
{
	FILE *file = fopen(path, "re");
	struct buffer line = { 0 };
	char *complaint = NULL;
	int number = 0;

	for (; file && !complaint && read_line(file, &line); number++)
		complaint = take_line((char *)line.bytes, take, context);

	const bool is_read = file && !ferror(file);
	const bool is_good = is_read && !complaint;

	if (!is_read)
		log_failure("cannot read %s: %s", path, strerror(errno));
	else if (complaint)
		log_failure("%s, line %d: %s", path, number, complaint);
	if (file)
		fclose(file);
	buffer_clear(&line);
	free(complaint);
	return is_good;
}

char *
config_read_variable(const char *name)
{
	const char *given = getenv(name);
	char *value = bare_value(given ? given : "", "");

	if (*value)
		return value;
	free(value);
	return NULL;
}

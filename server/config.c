#include "server/config.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/buffer.h"
#include "common/base/log.h"

#define BLANKS " \t\r\n"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Without its blanks and quotes, or a comment that begins with one of `comment_marks`. */
static char *
bare_value(const char *value, const char *comment_marks)
{
	value += strspn(value, BLANKS);

	const char *closing = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
	size_t length = 0;

	if (closing && strchr(comment_marks, closing[1 + strspn(closing + 1, BLANKS)]))
		return must(strndup(value + 1, (size_t)(closing - value) - 1));
	for (size_t i = 0; value[i] && (!strchr(comment_marks, value[i]) || length == i); i++)
		length = isspace((unsigned char)value[i]) ? length : i + 1;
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
	line += strspn(line, BLANKS);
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

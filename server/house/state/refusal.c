#include "server/house/state/refusal.h"

#include <stdarg.h>
#include <stdio.h>

#include "server/house/state/touch.h"

bool
refuse(struct session *session, Cause cause, const char *format, ...)
{
	static const char sorry[] = "Sorry: ";
	va_list arguments;

	if (session->dismissed)
		return false;
	va_start(arguments, format);
	char *reason = must_format_list(format, arguments);
	va_end(arguments);

	free(session->refusal);
	session->refusal = must_alloc(sizeof *session->refusal + sizeof sorry + strlen(reason));
	session->refusal->cause = cause;
	session->refusal->field = FIELD_COUNT;
	session->reply = REPLY_REFUSAL;
	stpcpy(stpcpy(session->refusal->text, sorry), reason);
	free(reason);
	return false;
}

void
dismiss(struct session *session, Cause cause, const char *text)
{
	refuse(session, cause, "%s", text);
	session->dismissed = true;
	touch_session(session);
}

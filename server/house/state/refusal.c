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
	free(session->refusal);
	session->refusal = must_alloc(sizeof *session->refusal);
	session->refusal->cause = cause;
	session->reply = REPLY_REFUSAL;

	char *rest = stpcpy(session->refusal->text, sorry);

	va_start(arguments, format);
	vsnprintf(rest, REFUSAL_TEXT_SIZE - strlen(sorry), format, arguments);
	va_end(arguments);
	return false;
}

void
dismiss(struct session *session, Cause cause, const char *text)
{
	refuse(session, cause, "%s", text);
	session->dismissed = true;
	touch_session(session);
}

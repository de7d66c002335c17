#include "common/base/usage.h"

#include "common/base/log.h"

bool
usage_complain(int fault, const char *word)
{
	return log_failure("%s %s; see --help", word,
	                   fault == ':' ? "needs a value" : "is not an option");
}

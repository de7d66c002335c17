#include "server/doors/web/user_agent.h"

#include <string.h>

/* Browsers also claim to be the ones that came before them, so the first row that is found wins. */
struct sign {
	const char *word, *name;
};

static const char *
find(const char *header, const struct sign *sign)
{
	while (sign->word && !(header && strstr(header, sign->word)))
		sign++;
	return sign->name;
}

const char *
user_agent_program(const char *header)
{
	static const struct sign signs[] = {
		{ "Edg", "Edge" },
		{ "OPR/", "Opera" },
		{ "SamsungBrowser/", "Samsung Internet" },
		{ "Firefox/", "Firefox" },
		{ "FxiOS/", "Firefox" },
		{ "Chrome/", "Chrome" },
		{ "CriOS/", "Chrome" },
		{ "Safari/", "Safari" },
		{ "curl/", "curl" },
		{ NULL, NULL },
	};

	return find(header, signs);
}

const char *
user_agent_system(const char *header)
{
	static const struct sign signs[] = {
		{ "iPhone", "iPhone" },   { "iPad", "iPad" },       { "Android", "Android" },
		{ "CrOS", "Chromebook" }, { "Windows", "Windows" }, { "Macintosh", "Mac" },
		{ "Linux", "Linux" },     { NULL, NULL },
	};

	return find(header, signs);
}

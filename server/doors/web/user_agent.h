/* The kind of browser that a User-Agent header names, so that people can tell their devices apart.
 */
#ifndef WEB_USER_AGENT_H
#define WEB_USER_AGENT_H

/* `header` is untrusted, and may be NULL. Each returns a literal, or NULL if it cannot tell. */
const char *user_agent_program(const char *header);
const char *user_agent_system(const char *header);

#endif

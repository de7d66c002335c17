/* Has any Node that a program starts load codingame.cjs first, by NODE_OPTIONS and a temporary
 * file. */
#ifndef BOT_NODE_H
#define BOT_NODE_H

/* The text of that file, which the build embeds. */
extern const char node_prelude[];

/* All zeros until it is prepared. */
struct node {
	char *path;
	int file;
};

/* Call it before each program starts, since a long run may outlast its temporary file. */
void node_prepare(struct node *node);
void node_clear(struct node *node);

#endif

/* This user's files, under the XDG data folder. */
#ifndef LINK_HOME_H
#define LINK_HOME_H

/* Creates the private folder `name` there. Returns its path, to be freed; or NULL, with errno. */
char *home_folder(const char *name);

#endif

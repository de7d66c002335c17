#!/bin/sh
# Prints the C source of assets.h's table, for the files that are named.
set -eu

# The scripts' comments, which are mostly types, are of no use to a browser.
bytes() {
	case $1 in
	*.js) sed -E '/^ *\/\*\*$/,/\*\/$/d; /^ *(\/\/.*|\/\*\*.*\*\/)$/d' "$1" ;;
	*) cat "$1" ;;
	esac
}

echo '#include "server/doors/web/assets.h"'
count=0
for file; do
	echo "static const unsigned char file$((count += 1))[] = {"
	bytes "$file" | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
	echo '};'
done

echo 'const struct asset assets[] = {'
count=0
for file; do
	count=$((count + 1))
	printf '{ "%s", "\\"%s\\"", file%d, sizeof file%d },\n' \
		"${file##*/}" "$(cksum <"$file" | tr ' ' -)" "$count" "$count"
done
echo '{ 0 } };'

#!/bin/sh
# Prints the C source of assets.h's table, for the files that are named.
set -eu

echo '#include "server/doors/web/assets.h"'
count=0
for file; do
	echo "static const unsigned char file$((count += 1))[] = {"
	od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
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

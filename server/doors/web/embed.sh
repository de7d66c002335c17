#!/bin/sh
# Prints the C source of assets.h, for the page that bundle.sh has left in the folder that is named.
set -eu
cd "$1"
set -- *.*

array() {
	echo "static const unsigned char $1[] = {"
	od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
	echo '};'
}

echo '#include "server/doors/web/assets.h"'
echo "const char assets_version[] = \"$(cat version)\";"
count=0
rows=
for file; do
	plain=plain$((count += 1))
	array "$plain" <"$file"
	case $file in
	*.png | *.woff2) packed='0, 0' ;;
	*)
		gzip -9n <"$file" | array "packed$count"
		packed="packed$count, sizeof packed$count"
		;;
	esac
	rows="$rows{ \"$file\", \"W/\\\"$(cksum <"$file" | tr ' ' -)\\\"\", { $plain, sizeof $plain }, { $packed } },
"
done
printf 'const struct asset assets[] = {\n%s{ 0 } };\n' "$rows"

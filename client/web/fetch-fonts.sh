#!/bin/sh
# Puts the page's fonts, their licences and fonts.css in the folder that is named. Without npm, or
# the network, it says so and leaves an empty fonts.css: the page then uses the system's fonts.
set -eu

stylesheet=$(dirname "$0")/fonts.css
folder=$1
version=5.3.0

fetch() (
	cd "$folder" &&
		timeout 60 npm pack --silent --fetch-retries=0 "@fontsource/$1@$version" >/dev/null &&
		archive=fontsource-$1-$version.tgz &&
		echo "$2  $archive" | sha256sum --check --quiet &&
		tar -xzOf "$archive" package/LICENSE >"$1-licence.txt" &&
		shift 2 &&
		for face; do
			tar -xzmf "$archive" --strip-components=2 "package/files/$face-normal.woff2" || exit
		done
)

mkdir -p "$folder"
if command -v npm >/dev/null &&
	fetch jura e17e83715ac05baa65a74ed6fa940ef67b29dd289683f44618f0926a14d66165 \
		jura-latin-700 jura-latin-ext-700 &&
	fetch exo ff272410ff45388a4ca8596633cb3c2c8a5ff95616259d76c86173f06db79a75 \
		exo-latin-400 exo-latin-ext-400; then
	cp "$stylesheet" "$folder/fonts.css"
else
	echo "No npm, or no network: the web page will use the system's fonts, not Jura and Exo." >&2
	rm -f "$folder"/*.woff2 "$folder"/*.txt
	echo >"$folder/fonts.css"
fi

#!/bin/sh
# bundle.sh FONTS FOLDER
# Fills FOLDER with the page as it is served. A file whose name has two dots has a hash of its
# contents there, so a browser may keep it for good, and an upgrade is never half seen.
set -eu

source=$(cd "$(dirname "$0")" && pwd)
fonts=$(cd "$1" && pwd)
rm -rf "$2" && mkdir -p "$2" && cd "$2"
folder=$PWD

bundle() {
	esbuild --bundle --minify --target=es2020 --log-level=warning "$@"
}

bundle --format=esm "$source/main.js" --outfile=page.js
bundle "$source/worker.js" --outfile=worker.js
(cd "$source" && cat "$fonts/fonts.css" base.css page.css board.css table.css projector.css) |
	(cd "$fonts" && bundle --loader=css --loader:.woff2=file '--asset-names=[name].[hash]' \
		--outfile="$folder/page.css")
cp "$source"/icon* "$source/manifest.json" .
find "$fonts" -name '*.txt' -exec cp {} . \;

version=$(cat "$source/index.html" page.js page.css | sha256sum | cut -c1-16)
mv page.js "page.$version.js"
mv page.css "page.$version.css"
sed "s/VERSION/$version/g" "$source/index.html" >index.html
echo "$version" >version

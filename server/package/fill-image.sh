#!/bin/sh
# fill-image.sh ROOT: makes the tree that "make install" left in ROOT into all that a container needs.
set -eu

root=$1

rm -r "${root:?}/usr/share" "$root/usr/bin/noughts-bot" "$root/usr/bin/noughts-engine"
strip "$root"/usr/bin/*
ldd "$root"/usr/bin/* | grep -o '/[^ ]* (0x' | cut -d ' ' -f 1 | sort -u | while read -r library; do
	install -D "$library" "$root$library"
	# The licences ask to go wherever the library does.
	package=$(dpkg -S "*/$(basename "$library")" | sed -n '/^diversion/d; s/:.*//p' | head -n 1)
	install -D -m 644 "/usr/share/doc/$package/copyright" "$root/usr/share/doc/$package/copyright"
done
find build/fonts -name '*-licence.txt' -exec install -D -m 644 -t "$root/usr/share/doc/noughts" {} +

# These are the authorities by which push services are known.
install -D -m 644 /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/certs/ca-certificates.crt"
echo 'noughts:x:7373:7373::/var/lib/noughts:/nonexistent' >"$root/etc/passwd"
echo 'noughts:x:7373:' >"$root/etc/group"

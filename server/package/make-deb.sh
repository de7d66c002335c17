#!/bin/sh
# make-deb.sh ROOT VERSION FOLDER: finishes the tree that "make install" left in ROOT, and packs it.
set -eu
umask 022

here=$(dirname "$0")
root=$1
version=$2
docs=$root/usr/share/doc/noughts
maintainer='Noughts maintainers <noughts@example.org>'

if [ ! -f build/fonts/jura-licence.txt ]; then
	echo 'The package must hold the fonts, and they could not be fetched. Check npm and the network.' >&2
	exit 1
fi

strip --remove-section=.comment "$root"/usr/bin/*
gzip -9n "$root"/usr/share/man/*/*
install -D -m 644 -t "$root/lib/systemd/system" "$here/noughtsd.service"
install -D -m 644 -t "$root/etc/noughts" "$here/noughtsd.conf"
install -D -m 644 -t "$docs" docs/hosting.md docs/limits.md docs/playing.md docs/protocol.md docs/tournaments.md
install -D -t "$root/DEBIAN" "$here/postinst" "$here/prerm" "$here/postrm"
echo /etc/noughts/noughtsd.conf >"$root/DEBIAN/conffiles"
{
	printf 'Copyright 2026 the Noughts maintainers.\n\nnoughtsd holds the fonts Jura and Exo, under these licences.\n\n'
	cat build/fonts/*-licence.txt
} >"$docs/copyright"
printf 'noughts (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
	"$version" "$version" "$maintainer" "$(date -R)" | gzip -9n >"$docs/changelog.gz"

# dpkg-shlibdeps wants a source tree around it.
mkdir -p "$root/../debian"
echo 'Source: noughts' >"$root/../debian/control"
libraries=$(cd "$root/.." && dpkg-shlibdeps -O root/usr/bin/* | sed 's/^shlibs:Depends=//')

# Older builds of evhttp let requests be smuggled, so ask for the one that this was built with.
evhttp=$(dpkg-query -W -f '${db:Status-Status} ${Package} (>= ${Version})\n' 'libevent-extra-*' |
	sed -n 's/^installed //p' | tail -n 1)

cat >"$root/DEBIAN/control" <<END
Package: noughts
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root" | cut -f 1)
Depends: adduser, $(echo "$libraries" | sed "s/libevent-extra-[^,]*/$evhttp/")
Recommends: ca-certificates
Section: net
Priority: optional
Description: networked tic-tac-toe for terminals, telnet and browsers
 noughtsd holds the games and the scores. People play on it with noughts,
 over telnet, or in a browser, against each other or the computer.
 noughts-bot turns a short program into a player.
END
dpkg-deb --root-owner-group --build "$root" "$3"

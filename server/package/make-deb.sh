#!/bin/sh
# make-deb.sh ROOT VERSION FOLDER: splits the tree that "make install" left in ROOT, and packs both parts.
# The service keeps the name "noughts", so that an upgrade keeps its config and leaves it running.
# noughtsd itself goes with the clients, since noughts starts it to play alone.
set -eu
umask 022

here=$(dirname "$0")
client=$1
service=$(dirname "$client")/service
version=$2
folder=$3
split=1.1.20261225212152 # From this version on, the programs are in noughts-client.
maintainer='Noughts maintainers <noughts@example.org>'

if [ ! -f build/fonts/jura-licence.txt ]; then
	echo 'The package must hold the fonts, and they could not be fetched. Check npm and the network.' >&2
	exit 1
fi

# pack TREE NAME DEPENDS: the rest of the control file is read from standard input.
pack() {
	docs=$1/usr/share/doc/$2
	mkdir -p "$docs" "$1/DEBIAN" "$1/../debian"
	{
		printf 'Copyright 2026 the Noughts maintainers.\n\nnoughtsd holds the fonts Jura and Exo, under these licences.\n\n'
		cat build/fonts/*-licence.txt
	} >"$docs/copyright"
	printf 'noughts (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
		"$version" "$version" "$maintainer" "$(date -R)" | gzip -9n >"$docs/changelog.gz"

	# dpkg-shlibdeps wants a source tree around it.
	echo 'Source: noughts' >"$1/../debian/control"
	libraries=$(cd "$1/.." && dpkg-shlibdeps -O "$(basename "$1")"/usr/bin/* </dev/null | sed 's/^shlibs:Depends=//')

	rest=$(cat)
	cat >"$1/DEBIAN/control" <<END
Package: $2
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$1" | cut -f 1)
Depends: $3$(echo "$libraries" | sed "s/libevent-extra-[^,]*/$evhttp/")
Section: net
Priority: optional
$rest
END
	dpkg-deb --root-owner-group --build "$1" "$folder"
}

# Older builds of evhttp let requests be smuggled, so ask for the one that this was built with.
evhttp=$(dpkg-query -W -f '${db:Status-Status} ${Package} (>= ${Version})\n' 'libevent-extra-*' |
	sed -n 's/^installed //p' | tail -n 1)

strip --remove-section=.comment "$client"/usr/bin/*
gzip -9n "$client"/usr/share/man/*/*
install -D -m 644 -t "$client/usr/share/doc/noughts" docs/engine.md docs/hosting.md docs/limits.md \
	docs/alone.md docs/over-days.md docs/playing.md docs/protocol.md docs/tournaments.md \
	docs/container.md docs/operating.md docs/performance.md docs/terminal.md docs/your-player.md

for file in usr/bin/noughtsctl usr/share/man/man8/noughtsctl.8.gz; do
	mkdir -p "$service/$(dirname $file)"
	mv "$client/$file" "$service/$file"
done
install -D -m 644 -t "$service/lib/systemd/system" "$here"/*.service "$here"/*.timer
# Any change to this file makes apt stop and ask on each server that has edited it.
install -D -m 644 -t "$service/etc/noughts" "$here/noughtsd.conf"
# So new settings are shown in this one, which is no conffile, and is replaced without a question.
install -m 644 -t "$service/etc/noughts" "$here/noughtsd.conf.example"
install -D -t "$service/usr/libexec" "$here/noughts-backup"
install -D -t "$service/DEBIAN" "$here/postinst" "$here/prerm" "$here/postrm"
echo /etc/noughts/noughtsd.conf >"$service/DEBIAN/conffiles"

pack "$client" noughts-client '' <<END
Recommends: ca-certificates
Replaces: noughts (<< $split)
Breaks: noughts (<< $split)
Description: networked tic-tac-toe for terminals
 noughts plays on a server, or alone against the computer. noughts-bot turns a
 short program into a player, and noughts-engine is such a program. This
 package starts no service.
END
pack "$service" noughts "adduser, ca-certificates, noughts-client (= $version), " <<END
Description: tic-tac-toe server for browsers, ssh, telnet and terminals
 This runs noughtsd as a service, with a daily backup, and has noughtsctl
 to look after it.
END

# make            build into build/, installing nothing
# make play       install what is missing, build, and play
# make serve      likewise, and run a server; ARGS="--listen 0.0.0.0" opens it to others
# make test       likewise, and run the tests
# docs/development.md lists the rest.

# The last part is when the sources last changed, so each build's version is above those before it.
SOURCES := Makefile proto common server client
CHANGED := $(or $(shell git diff --quiet HEAD -- 2>/dev/null && git log -1 --format=%ct), \
	$(shell find $(SOURCES) -type f -printf '%Ts\n' | sort -n | tail -n 1))
VERSION := 1.1.$(shell date -u -d @$(CHANGED) +%Y%m%d%H%M%S)

PREFIX ?= /usr/local
BUILD ?= build
PYTHON ?= /usr/bin/python3
CFLAGS ?= -O2 -g -flto=auto -fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings $(if $(WERROR),-Werror)
DIALECT := -std=c11 -D_GNU_SOURCE -I. -isystem build/gen
COMPILE = $(CC) $(DIALECT) -fno-math-errno $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) $(CFLAGS) -Wl,--as-needed $(LDFLAGS) -o $@ $^ $(LIBS)
LIBS := -levent_openssl -levent_extra -levent_core -lprotobuf-c -lsqlite3 -lutf8proc -lssl -lcrypto \
	-lssh -lcurl -lqrencode -ljansson -lm -pthread

BUILD_PACKAGES := gcc:$(firstword $(CC)) libc6-dev protobuf-compiler protobuf-c-compiler libprotobuf-c-dev libevent-dev \
	libsqlite3-dev libutf8proc-dev libssl-dev libjansson-dev libqrencode-dev libssh-dev libcurl4-openssl-dev \
	uthash-dev esbuild:esbuild
NODE_PACKAGES := nodejs:node npm:npm
UNIT_PACKAGES := libcmocka-dev
TEST_PACKAGES := $(UNIT_PACKAGES) tf5 libfaketime python3-pytest python3-pytest-xdist \
	python3-protobuf python3-paramiko python3-cryptography \
	inetutils-telnet netcat-openbsd busybox putty-tools openssh-client dropbear-bin tmux strace sqlite3 curl:curl openssl:openssl \
	chromium:chromium chromium-headless-shell firefox-esr webkit2gtk-driver xvfb xauth $(NODE_PACKAGES)
CLANG_PACKAGES := clang libclang-rt-dev
LINT_PACKAGES := clang-format clang-tidy flake8 mypy python3-typeshed shellcheck
DEB_PACKAGES := dpkg-dev $(NODE_PACKAGES)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %/main.c,$(sort $(shell find $(1) -name '*.c'))))
PROTO := build/gen/noughts.pb-c
COMMON := $(call objects,common) $(BUILD)/obj/$(PROTO).o
SERVER := $(call objects,server) $(patsubst %,$(BUILD)/obj/build/gen/%.o,assets weights puzzles)
PAGE := $(filter-out %/fonts.css,$(wildcard $(addprefix client/web/*.,html css js json png svg)))
PROGRAMS := $(BUILD)/noughtsd $(BUILD)/noughts $(BUILD)/noughts-bot $(BUILD)/noughts-engine $(BUILD)/noughtsctl

SUBMAKE = $(MAKE) -s --no-print-directory -j$(shell nproc)
say = @printf '  %-5s %s\n' $(1) $@;

.PHONY: all deps play serve install uninstall deb clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAMS) $(BUILD)/noughts-load

deps:
	@.ci/need install $(BUILD_PACKAGES)

play: deps
	@$(SUBMAKE) $(PROGRAMS) </dev/null
	@$(BUILD)/noughts $(ARGS)

# It opens the ssh door, unless something is listening on port 2222, which is 08AE.
serve: deps
	@$(SUBMAKE) $(PROGRAMS) </dev/null
	@exec $(BUILD)/noughtsd $$(grep -qs ':08AE [0:]* 0A' /proc/net/tcp /proc/net/tcp6 || echo --ssh-port 2222) $(ARGS)

$(BUILD)/noughtsd: $(BUILD)/obj/server/main.o $(SERVER) $(COMMON)
	$(call say,LINK) $(LINK)

$(BUILD)/noughts: $(BUILD)/obj/client/noughts/main.o $(call objects,client/noughts client/link) $(COMMON)
	$(call say,LINK) $(LINK)

$(BUILD)/noughts-bot: $(BUILD)/obj/client/bot/main.o $(call objects,client/bot client/link) $(COMMON) \
		$(BUILD)/obj/build/gen/prelude.o
	$(call say,LINK) $(LINK)

$(BUILD)/noughts-engine: $(BUILD)/obj/client/engine/main.o $(BUILD)/obj/client/link/flags.o $(COMMON) \
		$(call objects,server/game) $(patsubst %,$(BUILD)/obj/build/gen/%.o,weights puzzles)
	$(call say,LINK) $(LINK)

$(BUILD)/noughtsctl: $(BUILD)/obj/client/ctl/main.o $(call objects,client/ctl) $(COMMON) \
		$(patsubst %,$(BUILD)/obj/server/%.o,options settings config push/hosts admin/command doors/sockets doors/core/settings \
			store/backup store/open store/schema store/sql)
	$(call say,LINK) $(LINK)

$(BUILD)/obj/%.o: %.c $(PROTO).h
	$(call say,CC) mkdir -p $(@D) && $(COMPILE) $(if $(filter build/%,$<),-w,$(WARNINGS))

build/gen/version.h: FORCE
	@mkdir -p $(@D) && echo '#define NOUGHTS_VERSION "$(VERSION)"' >$@.new && \
		{ cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }

$(patsubst %,$(BUILD)/obj/%/options.o,server client/noughts client/bot client/ctl) \
	$(patsubst %,$(BUILD)/obj/%.o,server/admin/admin server/doors/web/metrics client/engine/main): build/gen/version.h

# The wire does not carry names, so C gets short ones: View and MARK_X, where protobuf-c would write
# Noughts__V1__View and NOUGHTS__V1__MARK__MARK_X.
$(PROTO).c $(PROTO).h &: proto/noughts.proto
	@.ci/need check $(BUILD_PACKAGES)
	@mkdir -p build/gen && sed '/^package /d' $< >build/gen/noughts.proto
	$(call say,PROTO) protoc -Ibuild/gen --c_out=build/gen build/gen/noughts.proto
	@sed -E -i 's/\b([A-Z_]+)__\1_/\1_/g' $(PROTO).c $(PROTO).h
	@if grep -E 'PROTOBUF_C_TYPE_' $(PROTO).c | grep -vE '_(STRING|MESSAGE|UINT32|UINT64|ENUM|BOOL),'; then \
		echo 'Teach common/wire/field.c and the JSON mapping that type of field first.'; exit 1; fi

# For targets that install npm, since an earlier build may have gone without.
WANT_FONTS := test -f build/fonts/jura-licence.txt || client/web/fetch-fonts.sh build/fonts

build/fonts/fonts.css: client/web/fetch-fonts.sh client/web/fonts.css
	$(call say,FONTS) $< $(@D)

build/gen/assets.c: server/doors/web/embed.sh client/web/bundle.sh $(PAGE) build/fonts/fonts.css
	@.ci/need check $(BUILD_PACKAGES)
	$(call say,EMBED) client/web/bundle.sh build/fonts build/gen/page && $< build/gen/page >$@

build/gen/weights.c: server/game/ultimate/weights.bin
	$(call say,EMBED) mkdir -p $(@D) && { echo '#include "$(<D)/network.h"'; \
		echo '_Static_assert(sizeof(struct network) == '$$(wc -c <$<)', "the weights fit the network");'; \
		echo 'const struct network network_trained = {'; \
		od -An -v -td2 --endian=little $< | sed 's/[0-9]\b/&,/g'; echo '};'; } >$@

build/gen/puzzles.c: server/game/puzzles.txt
	$(call say,EMBED) mkdir -p $(@D) && { echo '#include "$(<D)/puzzle_list.h"'; \
		echo "const unsigned puzzle_count = $$(wc -l <$<);"; \
		echo 'const char *const puzzle_lines[] = {'; sed 's/.*/"&",/' $<; echo '};'; } >$@

build/gen/prelude.c: client/bot/codingame.cjs
	$(call say,EMBED) mkdir -p $(@D) && { echo '#include "$(<D)/node.h"'; echo 'const char node_prelude[] = {'; \
		od -An -v -tu1 $< | sed 's/[0-9]\b/&,/g'; echo '0 };'; } >$@

BOT_KIT := docs/bots.md docs/mine.py proto/noughts.proto
INSTALLED := bin/noughts bin/noughtsd bin/noughts-bot bin/noughts-engine bin/noughtsctl \
	share/man/man8/noughtsctl.8 share/man/man6/noughts.6 share/man/man6/noughts-bot.6 \
	share/man/man6/noughts-engine.6 share/man/man8/noughtsd.8 $(addprefix share/doc/noughts/,$(notdir $(BOT_KIT)))

install: $(PROGRAMS)
	install -D -t "$(DESTDIR)$(PREFIX)/bin" $(PROGRAMS)
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/share/man/man6" docs/noughts.6 docs/noughts-bot.6 docs/noughts-engine.6
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/share/doc/noughts" $(BOT_KIT)
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/share/man/man8" docs/noughtsd.8 docs/noughtsctl.8

uninstall:
	rm -f $(foreach file,$(INSTALLED),"$(DESTDIR)$(PREFIX)/$(file)")

deb:
	@.ci/need install $(BUILD_PACKAGES) $(DEB_PACKAGES)
	@$(WANT_FONTS)
	@rm -rf build/deb/root build/deb/service build/noughts*.deb
	@$(SUBMAKE) BUILD=build/deb LDFLAGS=-Wl,-z,relro,-z,now PREFIX=/usr DESTDIR=build/deb/root install
	@server/package/make-deb.sh build/deb/root $(VERSION) build

clean:
	rm -rf build tests/node_modules

include tests/checks.mk
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

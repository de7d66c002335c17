# Tests, linters, fuzzers, benchmarks and pictures. The Makefile includes this.

.PHONY: check run-unit-tests test test-doors test-sanitized test-container simulate fuzz run-fuzzers lint format \
	bench bench-peers bench-growth bench-page bench-strength train puzzles pictures

LIBRARY := $(BUILD)/libnoughts.a
# The simulation is much the longest, so it starts first.
UNIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/unit/%,tests/unit/simulation_test.c $(wildcard tests/unit/*_test.c))
UNIT_SUPPORT := $(filter-out %_test.o,$(call objects,tests/unit))
FUZZERS := $(patsubst tests/fuzz/%.c,$(BUILD)/fuzz/%,$(wildcard tests/fuzz/*.c))
NODE_TOOLS := tests/node_modules/.package-lock.json
PROMTOOL := build/tools/promtool
NGINX := build/tools/nginx
CADDY := build/tools/caddy
PYTHON_PROTO := build/gen/noughts_pb2.py
RUN_PYTHON := NOUGHTS_BUILD=$(abspath $(BUILD)) PYTHONDONTWRITEBYTECODE=1 \
	PYTHONPATH=$(CURDIR)/build/gen:$(CURDIR)/tests/e2e $(PYTHON)
QUICK := BUILD=build/check CFLAGS="-O1 -g -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2"
SANITIZE := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all
SANITIZED := BUILD=build/sanitized CC=clang CFLAGS="$(SANITIZE)"
PYTHON_PACKAGES := $(BUILD_PACKAGES) python3-protobuf
BROWSER_TESTS ?= *
FUZZ_SECONDS ?= 5
GAMES ?= 400
FROM ?= 0
GENERATIONS ?= 425
C_FILES := $(shell find proto common server client tests train -name node_modules -prune -o -name '*.[ch]' -print)

$(LIBRARY): $(SERVER) $(COMMON) $(patsubst %,$(BUILD)/obj/client/bot/%.o,sprt ratings)
	$(call say,AR) rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/unit/%: $(BUILD)/obj/tests/unit/%.o $(UNIT_SUPPORT) $(LIBRARY)
	$(call say,LINK) mkdir -p $(@D) && $(LINK) -lcmocka

$(BUILD)/fuzz/%: $(BUILD)/obj/tests/fuzz/%.o $(LIBRARY)
	$(call say,LINK) mkdir -p $(@D) && $(LINK) -fsanitize=fuzzer

STOPWATCH := $(BUILD)/obj/tests/bench/stopwatch.o

$(BUILD)/noughts-load: $(call objects,tests/bench/load) $(BUILD)/obj/tests/bench/load/main.o \
		$(STOPWATCH) $(BUILD)/obj/server/doors/web/socket_codec.o $(COMMON)
	$(call say,LINK) $(LINK)

$(BUILD)/noughts-strength: $(call objects,tests/bench/strength) $(BUILD)/obj/tests/bench/strength/main.o $(LIBRARY)
	$(call say,LINK) $(LINK)

$(BUILD)/noughts-train: $(call objects,train) $(BUILD)/obj/train/main.o $(LIBRARY)
	$(call say,LINK) $(LINK)

$(BUILD)/noughts-puzzles: $(BUILD)/obj/train/puzzles/main.o $(LIBRARY)
	$(call say,LINK) $(LINK)

$(BUILD)/noughts-%: $(BUILD)/obj/tests/bench/%.o $(STOPWATCH) $(BUILD)/obj/tests/bench/visitor.o $(LIBRARY)
	$(call say,LINK) $(LINK)

$(PYTHON_PROTO): proto/noughts.proto
	$(call say,PROTO) mkdir -p $(@D) && protoc -Iproto --python_out=$(@D) $<

# Unpacked, not installed: the package that holds promtool would also start a Prometheus server.
$(PROMTOOL):
	$(call say,TOOL) mkdir -p $(@D) && cd $(@D) && { ln -s "$$(command -v promtool)" promtool 2>/dev/null || { \
		{ apt-get download -qq promtool || apt-get download -qq prometheus; } 2>/dev/null && \
		dpkg-deb --fsys-tarfile prom*.deb | tar -xm --strip-components=3 ./usr/bin/promtool; }; }

# Likewise, since their packages would start web servers on port 80.
$(NGINX) $(CADDY):
	$(call say,TOOL) mkdir -p $(@D) && cd $(@D) && { ln -s "$$(command -v $(@F))" $(@F) 2>/dev/null || { \
		apt-get download -qq $(@F) 2>/dev/null && \
		dpkg-deb --fsys-tarfile $(@F)_*.deb | tar -xm --strip-components=3 --wildcards './usr/*bin/$(@F)'; }; }

$(NODE_TOOLS): tests/package-lock.json
	cd tests && npm ci --ignore-scripts --no-audit --no-fund

# Without LTO, which would compile the whole server again for each test that is linked.
check:
	@.ci/need install $(BUILD_PACKAGES) $(UNIT_PACKAGES)
	@$(SUBMAKE) run-unit-tests $(QUICK)

run-unit-tests: $(addsuffix .run,$(UNIT_TESTS))

$(BUILD)/unit/%.run: $(BUILD)/unit/%
	@$< >$<.log 2>&1 || { cat $<.log; exit 1; }
	@echo "$$(tail -n 1 $<.log) $*"

test:
	@.ci/need install $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(WANT_FONTS)
	@$(MAKE) --no-print-directory check
	@$(MAKE) --no-print-directory test-doors

test-doors:
	@$(SUBMAKE) all $(PYTHON_PROTO) $(NODE_TOOLS) $(PROMTOOL) $(NGINX) $(CADDY)
	$(RUN_PYTHON) -m pytest -c tests/setup.cfg -n 4 tests/e2e $(ARGS)
	NOUGHTS_BUILD=$(abspath $(BUILD)) node --test --test-concurrency=3 --test-reporter=spec \
		tests/e2e/browser/$(BROWSER_TESTS).test.js

# The sanitizers watch only the server, so the browsers need do no more than use each wire.
test-sanitized:
	@.ci/need install $(BUILD_PACKAGES) $(TEST_PACKAGES) $(CLANG_PACKAGES)
	@$(SUBMAKE) run-unit-tests $(SANITIZED)
	@$(MAKE) --no-print-directory test-doors $(SANITIZED) BROWSER_TESTS=wires \
		ARGS="--ignore tests/e2e/test_engines.py"

# It needs root, but no container engine, and takes no image from a registry. ARGS go to the build.
test-container:
	@.ci/need install buildah mmdebstrap debian-archive-keyring
	$(RUN_PYTHON) tests/container.py build/container $(ARGS)

simulate:
	@$(SUBMAKE) build/check/unit/simulation_test $(QUICK)
	SIMULATION_FIRST=$(or $(FIRST),1) SIMULATION_SEEDS=$(or $(SEEDS),50) build/check/unit/simulation_test

fuzz:
	@.ci/need install $(PYTHON_PACKAGES) $(CLANG_PACKAGES)
	@$(SUBMAKE) $(PROGRAMS) $(PYTHON_PROTO)
	@$(RUN_PYTHON) tests/fuzz/seed.py build/fuzzing/corpus
	@$(SUBMAKE) run-fuzzers BUILD=build/fuzzing CC=clang CFLAGS="$(SANITIZE) -fsanitize=fuzzer-no-link"

run-fuzzers: $(addsuffix .run,$(FUZZERS))

$(BUILD)/fuzz/%.run: $(BUILD)/fuzz/%
	@$< -seed=1 -max_total_time=$(FUZZ_SECONDS) -max_len=8192 -timeout=20 -artifact_prefix=$<- \
		$(BUILD)/corpus/$* >$<.log 2>&1 || { tail -n 60 $<.log; exit 1; }
	@echo "fuzz $*: $$(tail -n 1 $<.log)"

lint:
	@.ci/need install $(BUILD_PACKAGES) $(TEST_PACKAGES) $(LINT_PACKAGES)
	@$(SUBMAKE) $(PROTO).h $(PYTHON_PROTO) $(NODE_TOOLS)
	@$(SUBMAKE) BUILD=build/lint CFLAGS=-O0 all
	$(PYTHON) tests/layers.py build/lint/obj
	@echo clang-format && clang-format --dry-run --Werror $(C_FILES)
	@echo clang-tidy && printf '%s\n' $(filter %.c,$(C_FILES)) | \
		xargs -P $(shell nproc) -I FILE .ci/tidy FILE $(DIALECT) $(WARNINGS)
	$(PYTHON) -m flake8 --config tests/setup.cfg docs tests/bench tests/e2e tests/fuzz tests/*.py
	protoc -Iproto --pyi_out=build/gen proto/noughts.proto
	MYPYPATH=build/gen:tests/e2e $(PYTHON) -m mypy --config-file tests/setup.cfg docs tests/bench tests/*.py
	shellcheck .ci/* $$(find client server -name '*.sh') server/package/p*[tm] server/package/*-backup
	tests/node_modules/.bin/eslint -c tests/eslint.config.js client tests
	tests/node_modules/.bin/tsc -p tests/tsconfig.json
	tests/node_modules/.bin/tsc --allowJs --checkJs --noEmit --strict --skipLibCheck --target es2022 --module node16 \
		--typeRoots tests/node_modules/@types --types node client/bot/codingame.cjs

format:
	clang-format -i $(C_FILES)

bench bench-peers bench-growth:
	@.ci/need install $(PYTHON_PACKAGES) $(if $(filter %peers,$@),$(NODE_PACKAGES))
	@$(SUBMAKE) all $(addprefix $(BUILD)/noughts-,floor fill slow mover sshers) $(PYTHON_PROTO)
	@$(RUN_PYTHON) tests/bench/$(if $(filter %growth,$@),growth,compare).py \
		$(if $(filter %peers,$@),--peers) $(ARGS)

bench-page:
	@.ci/need install $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(WANT_FONTS)
	@$(SUBMAKE) all $(NODE_TOOLS)
	NOUGHTS_BUILD=$(abspath $(BUILD)) node tests/e2e/browser/opening.js $(ARGS)

WEIGHTS := server/game/ultimate/weights.bin
bench-strength: $(BUILD)/noughts-strength
	printf '%s\n' '$(WEIGHTS):24000 playouts $(GAMES)' '$(WEIGHTS):500000 playouts $(GAMES)' \
		'$(WEIGHTS):500000 playouts $(GAMES) most-boards' 'hard $(WEIGHTS):24000 1000 from-the-start' \
		'master $(WEIGHTS):24000 80 from-the-start' 'ladder 2000' 'follow medium 20' 'follow tricky 20' \
		'follow hard 20' | xargs -L 1 -P $(shell nproc) $<

# It goes on from its last checkpoint in build/train, or else from weights.bin as generation FROM.
train: deps
	@$(SUBMAKE) BUILD=build/train CFLAGS="-O3 -march=native -flto -ffast-math -fno-finite-math-only" build/train/noughts-train
	build/train/noughts-train build/train $(FROM) $(GENERATIONS)
	cp build/train/$(GENERATIONS).bin $(WEIGHTS)

# It only adds to the file, so raise EACH and give a new SEED.
puzzles: deps
	@$(SUBMAKE) $(BUILD)/noughts-puzzles
	$(BUILD)/noughts-puzzles server/game/puzzles.txt $(or $(EACH),400) $(or $(SEED),1)

pictures:
	@.ci/need install $(BUILD_PACKAGES) $(TEST_PACKAGES) python3-pil python3-pyte fonts-dejavu-core
	@$(WANT_FONTS)
	@$(SUBMAKE) $(NODE_TOOLS) && node tests/e2e/browser/icons.js client/web
	@$(SUBMAKE) all $(PYTHON_PROTO)
	$(RUN_PYTHON) docs/pictures/record.py
	NOUGHTS_BUILD=$(abspath $(BUILD)) node tests/e2e/browser/screenshots.js docs/pictures/browser.png
	NOUGHTS_BUILD=$(abspath $(BUILD)) node tests/e2e/browser/projector-picture.js docs/pictures/projector.png

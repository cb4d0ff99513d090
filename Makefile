# `make` builds build/hoist; `make run [FILE=x.cs]` and `make test` build it first.

MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
BUILD ?= build
CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
WARNINGS = -Wall -Wextra -Wmissing-prototypes -Wstrict-prototypes
# Contraction would fuse a*b+c and change results that .NET rounds twice.
REQUIRED = -std=c11 -D_DEFAULT_SOURCE -I. -ffp-contract=off -fno-strict-aliasing
LDLIBS = -lm
# Loading shared libraries is a fifth of a small program's time, so link statically where that can be done.
ifeq ($(origin LDFLAGS),undefined)
LDFLAGS := $(shell echo 'int main(void){}' | $(CC) -x c -static-pie - $(LDLIBS) -o /dev/null 2>/dev/null && echo -static-pie)
endif

sources_in = $(sort $(shell find $(wildcard $(1)) -name '*.c'))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))

SHARED_SOURCES := $(call sources_in,vm/base vm/image)
COMPILER_SOURCES := $(filter-out compiler/bootstrap.c,$(call sources_in,compiler))
LIBRARY_SOURCES := $(call sources_in,vm asm bench) $(COMPILER_SOURCES)
CORLIB_SOURCES := $(sort $(shell find vm/corlib -name '*.cs'))
UNIT_SOURCES := $(call sources_in,tests/unit tests/tools)
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(UNIT_SOURCES))
FUZZ_SOURCES := $(call sources_in,tests/fuzz)
ALL_SOURCES := main.c compiler/bootstrap.c $(LIBRARY_SOURCES) $(UNIT_SOURCES) $(FUZZ_SOURCES)
FILE ?= docs/examples/counters.cs
CORLIB ?= $(BUILD)/corlib.dll
RELEASE = hoist-$(shell sed -n 's/^.define VERSION "\(.*\)"/\1/p' main.c)
ARM64_CC ?= aarch64-linux-gnu-gcc
FUZZ_CC ?= clang
FUZZ_SECONDS ?= 1200
FUZZ_TARGETS ?= $(basename $(notdir $(FUZZ_SOURCES)))

.PHONY: all run test test-cycles test-arm64 coverage against-dotnet round-trip unit-tests bench growth fuzz lint install uninstall dist install-check clean
.DELETE_ON_ERROR:
all: $(BUILD)/hoist

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	@echo "  cc $<"
	@$(CC) $(REQUIRED) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# The compiler is linked alone first, to build the core library that hoist then embeds.
$(BUILD)/bootstrap: $(call objects_of,compiler/bootstrap.c $(COMPILER_SOURCES) $(SHARED_SOURCES))
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

$(BUILD)/corlib.dll: $(BUILD)/bootstrap $(CORLIB_SOURCES)
	@echo "  compile the core library"
	@$(BUILD)/bootstrap $@ $(CORLIB_SOURCES)

$(BUILD)/bench/bench.o: bench/catalogue.cs
$(BUILD)/bench/measure/dotnet.o: bench/measure/harness.cs bench/measure/launcher.il
$(BUILD)/bench/report/page.o: bench/report/page.css
$(BUILD)/bench/explain/report_html.o: bench/explain/page.css bench/explain/page.js
$(BUILD)/tests/tools/generate.o: tests/tools/generate_prelude.cs
$(BUILD)/vm/corlib/embedded.o: $(CORLIB)
$(BUILD)/vm/corlib/embedded.o: REQUIRED += -DCORLIB_PATH='"$(CORLIB)"'

$(BUILD)/libhoist.a: $(call objects_of,$(LIBRARY_SOURCES))
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/hoist: $(BUILD)/main.o $(BUILD)/libhoist.a
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

run: $(BUILD)/hoist
	@$(BUILD)/hoist run --allocs "$(FILE)"

$(UNIT_TESTS): $(BUILD)/%: $(BUILD)/%.o $(BUILD)/libhoist.a
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

unit-tests: $(UNIT_TESTS)

test: $(BUILD)/hoist unit-tests
	@sh tests/run.sh $(BUILD) $(TESTS)

test-cycles: $(BUILD)/hoist
	@WAYS='collecting collecting-optimized' sh tests/run.sh $(BUILD) $(or $(TESTS),tests/run)

# The core library is the same on any processor, so this one's is used.
test-arm64: $(BUILD)/hoist
	@$(MAKE) -s BUILD=$(BUILD)/arm64 CORLIB=$(CORLIB) CC='$(ARM64_CC)' AR=aarch64-linux-gnu-ar \
	    CFLAGS='-O1 -Werror' LDFLAGS=-static all unit-tests
	@sh tests/emulate.sh qemu-aarch64 $(BUILD)/arm64 $(TESTS)

coverage: $(BUILD)/hoist
	@find $(BUILD) -name '*.gcda' -delete
	@$(MAKE) -s BUILD=$(BUILD)/coverage CORLIB=$(CORLIB) CFLAGS='-O1 --coverage' LDFLAGS= test
	@sh tests/coverage.sh $(BUILD)/coverage

bench: $(BUILD)/hoist $(BUILD)/tests/tools/generate
	@bash bench/compare.sh $(BUILD)

# SHAPES and COMMANDS choose some of each.
growth: $(BUILD)/hoist
	@bash bench/growth.sh $(BUILD) $(SHAPES)

against-dotnet: $(BUILD)/hoist $(BUILD)/tests/tools/generate
	@bash tests/against-dotnet.sh $(BUILD) $(or $(SEEDS),1 2000)

# ASSEMBLIES is a folder of them, such as dotnet/shared/Microsoft.NETCore.App/10.0.0.
round-trip: $(BUILD)/hoist $(BUILD)/tests/tools/census
	@sh tests/round-trip.sh $(BUILD) "$(ASSEMBLIES)"

$(patsubst %.c,$(BUILD)/%,$(FUZZ_SOURCES)): $(BUILD)/%: $(BUILD)/%.o $(BUILD)/libhoist.a
	@$(CC) $(CFLAGS) $(LDFLAGS) -fsanitize=fuzzer $^ $(LDLIBS) -o $@

# clang takes minutes to optimize the interpreter's loop once it is instrumented.
$(BUILD)/vm/interp/run.o: override CFLAGS += $(INTERPRETER_FLAGS)

# Tracing every comparison would take two thirds of the time.
fuzz: NO_TRACING = -fno-sanitize-coverage=trace-cmp
fuzz: $(BUILD)/hoist
	@$(MAKE) -s BUILD=$(BUILD)/fuzz CORLIB=$(CORLIB) CC='$(FUZZ_CC)' LDFLAGS= CPPFLAGS=-DSANITIZE_ARENAS INTERPRETER_FLAGS=-O0 \
	    CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all $(NO_TRACING)' \
	    $(addprefix $(BUILD)/fuzz/tests/fuzz/,$(FUZZ_TARGETS))
	@sh tests/fuzz/run.sh $(BUILD)/hoist $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

INSTALLED = "$(DESTDIR)$(PREFIX)"
MANUALS = $(INSTALLED)/share/man/man1
COMPLETIONS = $(INSTALLED)/share/bash-completion/completions

$(BUILD)/hoist.1: docs/manual.sh $(BUILD)/hoist
	@sh $^ >$@

install: $(BUILD)/hoist $(BUILD)/hoist.1
	install -d $(INSTALLED)/bin $(MANUALS) $(COMPLETIONS)
	install -m 755 $(BUILD)/hoist $(INSTALLED)/bin/hoist
	install -m 644 $(BUILD)/hoist.1 $(MANUALS)/hoist.1
	install -m 644 docs/completion.bash $(COMPLETIONS)/hoist

uninstall:
	rm -f $(INSTALLED)/bin/hoist $(MANUALS)/hoist.1 $(COMPLETIONS)/hoist

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=$(RELEASE)/ -o $(BUILD)/$(RELEASE).tar.gz HEAD

install-check: dist
	+@sh tests/install.sh $(BUILD)/$(RELEASE).tar.gz

$(BUILD)/%.tidy: %.c .clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(REQUIRED) -DCORLIB_PATH='""' 2>/dev/null
	@touch $@

lint: $(patsubst %.c,$(BUILD)/%.tidy,$(ALL_SOURCES))
	@clang-format --dry-run -Werror main.c $(shell find $(wildcard vm asm compiler bench tests) -name '*.[ch]')

clean:
	rm -rf $(BUILD)

-include $(patsubst %.c,$(BUILD)/%.d,$(ALL_SOURCES))

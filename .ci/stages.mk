# The stages of .ci/run, which make runs side by side. A stage waits for those whose builds it uses.

SHELL      := bash
RUN        := $(MAKE) -s
ACCEPT     := library released sheets grading colonies dialects proof fewest-moves mazes \
              mazefiles field chmaze changing timed flyin networks habits styles

# The longest come first, so that the last to end are short.
all: tools release tidy 32-bit sanitize browser test lint accept fuzz docs install

# $(call stage,COMMAND) prints the stage's output and time together, once it is over.
stage = +@TIMEFORMAT='== $@: %0R s, of which CPU %0U + %0S s'; \
        { time { $(1); }; } > .build/$@.log 2>&1; status=$$?; \
        cat .build/$@.log; exit $$status

tools:
	$(call stage,bash .ci/packages chromium firefox-esr webkit2gtk-driver xvfb xauth \
		eslint mandoc shellcheck && pip install -q \
		--disable-pip-version-check norminette==3.3.60 playwright==1.66.1 ruff==0.17.8)

release:
	$(call stage,$(RUN) test-programs lib)

test: release
	$(call stage,$(RUN) test)

sanitize: release
	$(call stage,$(RUN) sanitize SANITIZE_CXX=clang++)

32-bit:
	$(call stage,$(RUN) test-32-bit)

fuzz: release
	$(call stage,$(RUN) fuzz FUZZ_SECONDS=5 FUZZ_SEED=1)

browser: tools release
	$(call stage,$(RUN) test-browser)

docs install:
	$(call stage,$(RUN) test-$@)

tidy:
	$(call stage,$(RUN) lint CHECKS=tidy)

lint: tools release
	$(call stage,$(RUN) lint SKIP=tidy)

accept: release
	$(call stage,for part in $(if $(REFEREE),$(ACCEPT)); do echo -n "$$part: "; \
		MAKEFLAGS= python3 $(REFEREE) $$part --untimed || failed=1; done; [ -z "$$failed" ])

.PHONY: all tools release tidy test sanitize 32-bit fuzz accept browser docs install lint

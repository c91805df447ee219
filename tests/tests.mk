# The targets that test. The Makefile at the top includes this.

TESTFLAGS    ?= -O1
FUZZ_SECONDS ?= 60
FUZZ_TARGETS ?= map moves chmaze maze
FUZZ_SEED    ?= 0
FUZZ_CXX     ?= clang++
GCOV         ?= gcov
PYTHON       ?= python3
SANITIZERS   := -g -fsanitize=address,undefined -fno-sanitize-recover=all

# The tests bring their own five primitives, so libft's are not linked.
PRODUCT := $(filter-out $(BUILD)/main.o,$(OBJECTS)) $(LIBFT)

FUZZ_SOURCES   := $(wildcard tests/fuzz/targets/*.cpp)
FUZZER_SOURCES := tests/fuzz/fuzzer.cpp tests/fuzz/reshape.cpp \
                  tests/support/process.cpp $(FUZZ_SOURCES)
FUZZER_OBJECTS := $(FUZZER_SOURCES:%.cpp=$(BUILD)/%.o)
SUITE_SOURCES  := $(wildcard tests/support/*.cpp tests/suite/*.cpp) \
                  tests/fuzz/replay.cpp $(FUZZ_SOURCES)
SUITE_OBJECTS  := $(SUITE_SOURCES:%.cpp=$(BUILD)/%.o)
SUITE          := $(BUILD)/suite

$(SUITE): $(SUITE_OBJECTS) $(PRODUCT)
	$(CXX) $(CXXFLAGS) $(LTO) $(LDFLAGS) $^ -o $@

$(BUILD)/fuzzer: $(FUZZER_OBJECTS) $(PRODUCT)
	$(CXX) $(CXXFLAGS) -fsanitize=fuzzer $(LDFLAGS) $^ -o $@

$(BUILD)/tests/%.o: tests/%.cpp Makefile tests/tests.mk $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(CXX) $(TESTFLAGS) $(STRICT) $(CPPFLAGS) $(INCLUDES) -Itests/support \
		-MMD -MP -c $< -o $@

suite: $(SUITE)

RUN_TESTS := MAKE="$(MAKE)" LEM_IN=./$(NAME) sh tests/run.sh

test: $(NAME) $(SUITE)
	@$(RUN_TESTS) --leaks $(SUITE)

test-without-leaks: $(NAME) $(SUITE)
	@$(RUN_TESTS) $(SUITE)

leaks: $(NAME)
	@LEM_IN=./$(NAME) sh tests/leaks.sh

test-install:
	@MAKE="$(MAKE)" sh tests/install.sh tarball clone

lint:
	@MAKE="$(MAKE)" sh tests/lint/run.sh $(CHECKS)

sanitize:
	@$(MAKE) VARIANT=sanitize LTO= RUNTIME= CXXFLAGS="-O1 $(SANITIZERS)" \
		TESTFLAGS="-O0 $(SANITIZERS)" test-without-leaks

coverage:
	@rm -f .build/coverage/*.gcda .build/coverage/*/*.gcda
	@$(MAKE) VARIANT=coverage LTO= RUNTIME= CXXFLAGS="-O0 --coverage" \
		test-without-leaks
	@GCOV="$(GCOV)" sh tests/coverage.sh .build/coverage

fuzz: $(NAME)
	@$(MAKE) VARIANT=fuzz CXX=$(FUZZ_CXX) LTO= TESTFLAGS="-O1 $(SANITIZERS)" \
		CXXFLAGS="-O1 $(SANITIZERS) -fsanitize=fuzzer-no-link" .build/fuzz/fuzzer
	@LEM_IN=./$(NAME) sh tests/fuzz/run.sh .build/fuzz $(FUZZ_SECONDS) \
		$(FUZZ_SEED) $(FUZZ_TARGETS)

TIMED       := .build/tools/timed
CHMAZE_TWIN := .build/tools/chmaze_twin

$(TIMED): tests/grade/timed.cpp
$(CHMAZE_TWIN): tests/bench/chmaze_twin.cpp
$(TIMED) $(CHMAZE_TWIN):
	@mkdir -p $(@D)
	$(CXX) -O2 $(STRICT) $^ -o $@

# SOLVER, PEERS and the rest reach the scripts in the environment, unquoted.
grade: $(NAME) $(TIMED)
	@sh tests/grade/grade.sh $(TIMED)

bench: $(NAME) $(TIMED) $(CHMAZE_TWIN)
	@sh tests/bench/bench.sh $(TIMED) $(CHMAZE_TWIN)

test test-without-leaks: $(TIMED) $(CHMAZE_TWIN)

test-browser: $(NAME)
	LEM_IN=./$(NAME) $(PYTHON) -B -m unittest discover -s tests/browser

-include $(sort $(SUITE_OBJECTS:.o=.d) $(FUZZER_OBJECTS:.o=.d))

.PHONY: suite test test-without-leaks test-install leaks lint sanitize coverage \
        fuzz grade bench test-browser

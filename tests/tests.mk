# The targets that test. The Makefile at the top includes this.

TEST_CXX     ?= $(CXX)
TESTFLAGS    ?= -Og
FUZZ_SECONDS ?= 60
FUZZ_TARGETS ?= map moves flyin network chmaze maze png config
FUZZ_SEED    ?= 0
FUZZ_CXX     ?= clang++
SANITIZE_CXX ?= $(CXX)
GCOV         ?= gcov
PYTHON       ?= python3
SANITIZERS   := -g -fsanitize=address,undefined -fno-sanitize-recover=all

# The tests are slow to compile, so variants that compile them alike share them.
TEST_COMPILE := $(TEST_CXX) $(TESTFLAGS) $(STRICT) $(CPPFLAGS) $(INCLUDES) \
                -Itests/support -Isrcs
TEST_BUILD   := .build/tests-$(firstword $(shell echo '$(TEST_COMPILE)' | cksum))

# The tests bring their own five primitives, so libft's are not linked.
PRODUCT := $(OBJECTS) $(LIBFT)

FUZZ_SOURCES := $(addprefix tests/fuzz/targets/, chmaze.cpp config.cpp \
                flyin.cpp map.cpp maze.cpp moves.cpp network.cpp png.cpp \
                runs.cpp)

FUZZER_SOURCES := tests/fuzz/fuzzer.cpp tests/fuzz/reshape.cpp \
                  tests/support/process.cpp tests/support/maze_files.cpp \
                  $(FUZZ_SOURCES)
FUZZER_OBJECTS := $(FUZZER_SOURCES:tests/%.cpp=$(TEST_BUILD)/%.o)

SUITE_SOURCES := tests/fuzz/replay.cpp $(FUZZ_SOURCES)
SUITE_SOURCES += $(addprefix tests/support/, flyin_model.cpp harness.cpp \
                 maze_files.cpp model.cpp network_model.cpp oracle.cpp \
                 process.cpp replay.cpp)
SUITE_SOURCES += $(addprefix tests/suite/, a_maze_ing.cpp audit.cpp \
                 changing_colonies.cpp checker.cpp chmaze.cpp colony.cpp \
                 command_line.cpp counted_work.cpp endless_input.cpp \
                 explain.cpp false_proofs.cpp faults.cpp flow_invariants.cpp \
                 flyin_checker.cpp flyin_reading.cpp flyin_solver.cpp \
                 generate.cpp generate_traps.cpp judge.cpp libft.cpp \
                 likely_causes.cpp map_errors.cpp map_reading.cpp \
                 maze_errors.cpp maze_formats.cpp maze_readings.cpp \
                 network_checker.cpp network_reading.cpp network_solver.cpp \
                 pictures.cpp plain_solver.cpp plan_data.cpp rules.cpp \
                 saved_forms.cpp scattered_colonies.cpp solver_outputs.cpp \
                 still_colonies.cpp tremaux.cpp view.cpp walkers.cpp)
SUITE_OBJECTS := $(SUITE_SOURCES:tests/%.cpp=$(TEST_BUILD)/%.o)
SUITE         := $(BUILD)/suite

$(SUITE): $(SUITE_OBJECTS) $(PRODUCT)
	$(SAY) LINK $@
	$(QUIET)$(CXX) $(CXXFLAGS) $(LTO) $(LDFLAGS) $^ -o $@

$(BUILD)/fuzzer: $(FUZZER_OBJECTS) $(PRODUCT)
	$(SAY) LINK $@
	$(QUIET)$(CXX) $(CXXFLAGS) -fsanitize=fuzzer $(LDFLAGS) $^ -o $@

PRECOMPILED := $(TEST_BUILD)/standard.hpp

$(PRECOMPILED).gch: tests/support/standard.hpp
	$(SAY) CXX $<
	$(QUIET)mkdir -p $(@D)
	$(QUIET)cp $< $(PRECOMPILED)
	$(QUIET)$(TEST_COMPILE) -x c++-header $(PRECOMPILED) -o $@

$(TEST_BUILD)/%.o: tests/%.cpp $(PRECOMPILED).gch
	$(SAY) CXX $<
	$(QUIET)mkdir -p $(@D)
	$(QUIET)$(TEST_COMPILE) -include $(PRECOMPILED) -MMD -MP -c $< -o $@

suite: $(SUITE)

# The grader, on five primitives that the environment can make fail.
FAILING_GRADER := $(BUILD)/failing-grader

$(FAILING_GRADER): $(TEST_BUILD)/grade/failing_system.o $(GRADE_OBJECTS) $(LIBFT)
	$(SAY) LINK $@
	$(QUIET)$(CXX) $(CXXFLAGS) $(LTO) $(LDFLAGS) $^ -o $@

# The library leaves by a way of its own, so its tests are a program of their own.
LIBRARY_SUITE := $(BUILD)/library-suite
LIBRARY_TESTS := $(addprefix $(TEST_BUILD)/, library/library.o support/harness.o)

$(LIBRARY_SUITE): $(LIBRARY_TESTS) $(LIB_OBJECTS) $(LIBFT)
	$(SAY) LINK $@
	$(QUIET)$(CXX) $(CXXFLAGS) $(LTO) $(LDFLAGS) -pthread $^ -o $@

PROGRAMS  := LEM_IN=./$(NAME) LEM_IN_GRADE=./$(GRADER)
RUN_TESTS := MAKE="$(MAKE)" $(PROGRAMS) LEM_IN_CORE=./$(CORE_NAME) \
             FAILING_GRADER=$(FAILING_GRADER) sh tests/run.sh

test: test-programs
	@$(RUN_TESTS) --leaks $(SUITE) $(LIBRARY_SUITE)

test-without-leaks: test-programs
	@$(RUN_TESTS) $(SUITE) $(LIBRARY_SUITE)

leaks: $(NAME) $(GRADER)
	@$(PROGRAMS) sh tests/leaks.sh

test-install:
	@MAKE="$(MAKE)" sh tests/install.sh

lint:
	@MAKE="$(MAKE)" sh tests/lint/run.sh $(CHECKS)

# The grader's fake solvers start thousands of times, and are not what is tested.
sanitize: $(NAME)
	@FAKES_LEM_IN=./$(NAME) $(MAKE) VARIANT=sanitize LTO= RUNTIME= \
		CXX="$(SANITIZE_CXX)" TEST_CXX="$(TEST_CXX)" \
		CXXFLAGS="-O1 $(SANITIZERS)" test-without-leaks

test-32-bit:
	@$(MAKE) VARIANT=32-bit LTO= CXXFLAGS="-O2 -m32 -msse2" \
		TESTFLAGS="-Og -m32 -msse2" test-without-leaks

coverage:
	@mkdir -p .build/coverage && find .build/coverage -name '*.gcda' -delete
	@$(MAKE) VARIANT=coverage LTO= RUNTIME= CXXFLAGS="-O0 --coverage" \
		test-without-leaks
	@GCOV="$(GCOV)" sh tests/coverage.sh .build/coverage

fuzz: $(NAME)
	@$(MAKE) VARIANT=fuzz CXX=$(FUZZ_CXX) LTO= TESTFLAGS="-O1 $(SANITIZERS)" \
		CXXFLAGS="-O1 $(SANITIZERS) -fsanitize=fuzzer-no-link" .build/fuzz/fuzzer
	@LEM_IN=./$(NAME) sh tests/fuzz/run.sh .build/fuzz $(FUZZ_SECONDS) \
		$(FUZZ_SEED) $(FUZZ_TARGETS)

CHMAZE_TWIN := .build/tools/chmaze_twin

$(CHMAZE_TWIN): tests/bench/chmaze_twin.cpp
	$(SAY) CXX $<
	$(QUIET)mkdir -p $(@D)
	$(QUIET)$(CXX) -O2 $(STRICT) $^ -o $@

# SOLVER, PEERS and the rest come in the environment, so they need no quoting.
grade: $(NAME) $(GRADER)
	@case $${SOLVER:-} in \
	'') echo 'ERROR: name the program to grade: make grade SOLVER=path' >&2; exit 2 ;; \
	\~/*) SOLVER=$$HOME/$${SOLVER#??} ;; \
	esac; \
	exec ./$(GRADER) --dialect "$${DIALECT:-default}" \
		$${TIME_LIMIT:+--time-limit "$$TIME_LIMIT"} \
		$${ROUNDS:+--rounds "$$ROUNDS"} $${SEED:+--seed "$$SEED"} \
		$${ONLY:+--only "$$ONLY"} $${KEEP:+--keep "$$KEEP"} -- "$$SOLVER"

bench: $(NAME) $(GRADER) $(CHMAZE_TWIN)
	@LEM_IN_GRADE=./$(GRADER) sh tests/bench/bench.sh $(CHMAZE_TWIN)

test-programs: $(NAME) $(CORE_NAME) $(GRADER) $(SUITE) $(LIBRARY_SUITE) \
               $(FAILING_GRADER) $(CHMAZE_TWIN)

test-docs:
	@sh tests/docs.sh

test-browser: $(NAME) playground
	LEM_IN=./$(NAME) $(PYTHON) -B -m unittest discover -s tests/browser

include tests/mutate/mutate.mk
-include $(sort $(patsubst %.o,%.d,$(SUITE_OBJECTS) $(FUZZER_OBJECTS) \
                                  $(LIBRARY_TESTS)))

.PHONY: suite test test-without-leaks test-install leaks lint sanitize coverage \
        fuzz grade bench test-browser test-docs test-32-bit test-programs

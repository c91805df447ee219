SOURCES += $(addprefix generate/, carve.cpp cases.cpp generate.cpp grid.cpp \
           lanes.cpp site.cpp sizes.cpp traps.cpp)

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

.PHONY: grade bench

# The targets that test. The Makefile at the top includes this.

SUITE_SOURCES := $(wildcard tests/support/*.cpp tests/suite/*.cpp)
SUITE_OBJECTS := $(SUITE_SOURCES:%.cpp=$(BUILD)/%.o)
SUITE         := $(BUILD)/suite
TESTFLAGS     ?= -O1

# The suite brings its own five primitives, so libft's are not linked.
$(SUITE): $(SUITE_OBJECTS) $(filter-out $(BUILD)/main.o,$(OBJECTS)) $(LIBFT)
	$(CXX) $(CXXFLAGS) $(LTO) $(LDFLAGS) $^ -o $@

$(BUILD)/tests/%.o: tests/%.cpp Makefile $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(CXX) $(TESTFLAGS) $(STRICT) $(CPPFLAGS) $(INCLUDES) -Itests/support \
		-MMD -MP -c $< -o $@

suite: $(SUITE)

test: $(NAME) $(SUITE)
	@MAKE="$(MAKE)" sh tests/run.sh $(SUITE)

-include $(SUITE_OBJECTS:.o=.d)

.PHONY: suite test

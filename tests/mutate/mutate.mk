# The mutation run. tests/tests.mk includes this.

# ONLY, SURVIVORS and JOBS come in the environment.
mutate:
	@$(MAKE) VARIANT=mutate LTO= CXXFLAGS=-O2 \
		TESTFLAGS="-O1 -DPOISONS_BLOCK_HEADS" mutate-this-variant

mutate-this-variant: $(SUITE_OBJECTS) $(PRODUCT)
	@$(PYTHON) -B tests/mutate/mutate.py --build $(BUILD) --gcov "$(GCOV)" \
		--compiler "$(CXX) $(STRICT) $(BARE) $(CPPFLAGS) $(INCLUDES)" \
		$${ONLY:+--only "$$ONLY"} $${SURVIVORS:+--survivors} \
		$${JOBS:+--jobs "$$JOBS"} $^

.PHONY: mutate mutate-this-variant

SOURCES       += $(addprefix view/, json.cpp rooms.cpp view.cpp)
EXTRA_OBJECTS += $(BUILD)/view/page.o

PYTHON ?= python3

# The folder is listed so that removing a file rebuilds too.
$(BUILD)/view/page.cpp: srcs/view/embed.sh srcs/view/page \
                        $(wildcard srcs/view/page/*)
	@mkdir -p $(@D)
	sh srcs/view/embed.sh srcs/view/page > $@.part
	@mv $@.part $@

$(BUILD)/view/page.o: $(BUILD)/view/page.cpp Makefile $(FLAGS_FILE)
	$(CXX) $(CXXFLAGS) $(LTO) $(STRICT) $(BARE) $(CPPFLAGS) $(INCLUDES) \
		-Isrcs/view -MMD -MP -c $< -o $@

test-browser: $(NAME)
	LEM_IN=./$(NAME) $(PYTHON) -B -m unittest discover -s tests/browser

.PHONY: test-browser

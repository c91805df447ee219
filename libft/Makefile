# libft.a: all that lem-in has in place of a standard library.

BUILD    ?= .build
NAME     ?= libft.a
CXXFLAGS ?= -O3

include libft.mk

OBJECTS := $(LIBFT_SOURCES:%.cpp=$(BUILD)/%.o)

all: $(NAME)

$(NAME): $(OBJECTS)
	$(SAY) AR $(@F)
	$(QUIET)rm -f $@
	$(QUIET)$(AR) rcs $@ $(OBJECTS)

$(BUILD)/%.o: srcs/%.cpp Makefile libft.mk $(FLAGS_FILE)
	$(SAY) CXX libft/$<
	$(QUIET)mkdir -p $(@D)
	$(QUIET)$(CXX) $(CXXFLAGS) $(STRICT) $(BARE) $(CPPFLAGS) -Iincludes \
		-MMD -MP -c $< -o $@

clean:
	$(QUIET)rm -rf $(BUILD)

fclean: clean
	$(QUIET)rm -f $(NAME)

re: fclean
	$(QUIET)$(MAKE) --no-print-directory all

-include $(OBJECTS:.o=.d)

.PHONY: all clean fclean re

# libft.a: all that lem-in has in place of a standard library.

BUILD    ?= .build
NAME     ?= libft.a
CXXFLAGS ?= -O3

# The last three keep memcpy, strlen and their kin out of the objects.
STRICT := -std=c++17 -Wall -Wextra -Werror -fno-exceptions -fno-rtti \
          -fno-builtin -fno-stack-protector -U_FORTIFY_SOURCE

SOURCES := ft_bytes.cpp ft_compare.cpp ft_copy.cpp ft_decode.cpp \
           ft_fields.cpp ft_hash.cpp ft_ints.cpp ft_io.cpp ft_lines.cpp \
           ft_math.cpp ft_number.cpp ft_pool.cpp ft_print.cpp ft_put.cpp \
           ft_quote.cpp ft_random.cpp ft_reader.cpp ft_rope.cpp \
           ft_search.cpp ft_slice.cpp ft_sort.cpp ft_system.cpp ft_utf8.cpp \
           ft_word.cpp ft_writer.cpp
OBJECTS := $(SOURCES:%.cpp=$(BUILD)/%.o)

all: $(NAME)

$(NAME): $(OBJECTS)
	rm -f $@
	$(AR) rcs $@ $(OBJECTS)

$(BUILD)/%.o: srcs/%.cpp Makefile $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) $(STRICT) $(CPPFLAGS) -Iincludes -MMD -MP -c $< -o $@

clean:
	rm -rf $(BUILD)

fclean: clean
	rm -f $(NAME)

re: fclean
	@$(MAKE) all

-include $(OBJECTS:.o=.d)

.PHONY: all clean fclean re

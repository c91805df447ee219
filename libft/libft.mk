# What libft's Makefile shares with the Makefile of a program that uses it.

LIBFT_SOURCES := ft_abort.cpp ft_bytes.cpp ft_case.cpp ft_colours.cpp \
                 ft_compare.cpp ft_copy.cpp ft_decode.cpp ft_fail.cpp \
                 ft_fields.cpp ft_free.cpp ft_hash.cpp ft_heap.cpp ft_ints.cpp \
                 ft_io.cpp ft_io_close.cpp ft_json.cpp ft_lines.cpp \
                 ft_math.cpp ft_number.cpp ft_pool.cpp ft_pool_mark.cpp \
                 ft_print.cpp ft_put.cpp ft_quote.cpp ft_random.cpp \
                 ft_read.cpp ft_reader.cpp ft_reader_open.cpp ft_rope.cpp \
                 ft_search.cpp ft_slice.cpp ft_sort.cpp ft_spelling.cpp \
                 ft_system.cpp ft_utf8.cpp ft_word.cpp ft_write.cpp \
                 ft_writer.cpp
LIBFT_HEADERS := ft_base.h ft_io.h ft_memory.h ft_text.h libft.h

STRICT := -std=c++17 -Wall -Wextra -Werror
# The last three keep memcpy, strlen and their kin out of the binary.
BARE   := -fno-exceptions -fno-rtti \
          -fno-builtin -fno-stack-protector -U_FORTIFY_SOURCE

# One set of objects serves a program and a shared library, and costs neither.
BARE   += -fPIC -fvisibility=hidden

# A short line for each file; with V=1 the commands, and with -s nothing.
QUIET := @
SAY   := @printf '%-4s %s\n'
ifeq ($(V),1)
QUIET :=
SAY   := @:
endif
ifneq ($(findstring s,$(firstword -$(MAKEFLAGS))),)
SAY   := @:
endif

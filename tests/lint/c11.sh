#!/bin/sh
# The product is also C11.
set -eu
find srcs libft -name '*.cpp' -exec "${CC:-gcc}" -x c -std=c11 -pedantic -Wall -Wextra -Werror -Wvla \
    -fsyntax-only -Iincludes -Ilibft/includes {} +

#!/bin/sh
# Usage: tidy.sh [FILE...]
# clang-tidy, with the checks in .clang-tidy, on the product and the tests.
set -eu
log=$(mktemp)
trap 'rm -f "$log"' EXIT

status=0
if [ $# -gt 0 ]; then printf '%s\n' "$@"; else find tests srcs libft -name '*.cpp'; fi |
    xargs -P 2 -I FILE clang-tidy --quiet FILE -- -std=c++17 -Iincludes -Ilibft/includes -Itests/support -Isrcs \
        > "$log" 2>&1 || status=1
sed '/^[0-9]* warnings\{0,1\} generated\.$/d' "$log"
exit $status

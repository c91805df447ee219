#!/bin/sh
# clang-tidy, with the checks in .clang-tidy, on the product and the tests.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Most of a test's time goes on the standard headers, so the tests are checked as two sources. Clang analyses
# included sources only where the includer has such a name.
suite=$work/UnifiedSource-suite.cpp support=$work/UnifiedSource-support.cpp
{
    find tests/suite -name '*.cpp' -exec grep -h '^#include' {} + | sort -u
    for file in tests/suite/*.cpp; do
        printf 'namespace of_%s {\n#include "%s"  // NOLINT\n}\n' "$(basename "$file" .cpp)" "$PWD/$file"
    done
} > "$suite"
find "$PWD/tests/support" "$PWD/tests/fuzz" -name '*.cpp' | sort | sed 's|.*|#include "&"  // NOLINT|' > "$support"

# The analyzer never finishes a function with nested loops, so its time is its budget of steps for each.
status=0
{
    printf '%s\n' "$suite" "$support"
    find tests srcs libft -name '*.cpp' ! -path 'tests/suite/*' ! -path 'tests/support/*' ! -path 'tests/fuzz/*' |
        paste -d ' ' - - - - - - - - | sed 's/ *$//'
} | xargs -P 2 -L 1 sh -c 'exec clang-tidy --quiet --config-file=.clang-tidy "$@" -- -std=c++17 -Wall -Wextra \
        -Iincludes -Ilibft/includes -Itests/support -Itests/suite -Isrcs \
        -Xclang -analyzer-config -Xclang max-nodes=30000' sh > "$work/log" 2>&1 || status=1
sed '/^[0-9]* warnings\{0,1\} generated\.$/d' "$work/log"
exit $status

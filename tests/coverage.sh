#!/bin/sh
# Usage: coverage.sh BUILD
# Lists each line of srcs/ and libft/ that the runs of a gcov build did not reach.
set -eu
build=$PWD/$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

find srcs -name '*.cpp' | sort | while read -r source; do
    object=${source#srcs/}
    "${GCOV:-gcov}" -t "$build/${object%.cpp}.o"
done > "$work/srcs" 2> "$work/errors" || { cat "$work/errors" && exit 1; }
(cd libft && "${GCOV:-gcov}" -t "$build"/libft/*.o) > "$work/libft"

# A header's inline function counts as reached if any source reached it.
awk -F: '
    $3 == "Source" && $2 + 0 == 0 { file = folder $4; next }
    $1 !~ /[0-9#]/ || $2 + 0 == 0 { next }
    {
        line = file ":" ($2 + 0)
        if (!(line in text)) order[++lines] = line
        text[line] = $0
        sub(/^[^:]*:[^:]*:[ \t]*/, "", text[line])
        if ($1 !~ /#/) reached[line] = 1
    }
    END {
        if (lines == 0) { print "coverage: gcov reported nothing"; exit 1 }
        for (i = 1; i <= lines; i++)
            if (order[i] in reached) count++
            else print order[i] ": " text[order[i]]
        printf "coverage: %d of %d lines (%.2f%%)\n", count, lines, 100 * count / lines
    }' folder= "$work/srcs" folder=libft/ "$work/libft"

#!/bin/sh
# No files call each other, directly or round a circle: the files have an order in which each
# uses only earlier ones. The linker's symbols say who uses whom.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

find srcs libft -name '*.cpp' | while read -r source; do
    "${CC:-gcc}" -x c -Iincludes -Ilibft/includes -c "$source" -o "$work/object.o"
    nm -P -g "$work/object.o" | sed "s|^|$source |"
done > "$work/symbols"

awk '$3 == "U" { used[$1 " " $2] } $3 != "U" { home[$2] = $1 }
    END { for (use in used) if (split(use, part) && part[2] in home) print home[part[2]], part[1] }' \
    "$work/symbols" | sort -u > "$work/uses"
[ -s "$work/uses" ] || { echo "no file uses another: the symbols were not read" && exit 1; }
tsort "$work/uses" 2> "$work/circles" > /dev/null || true
[ ! -s "$work/circles" ] || { echo "these files call each other:" && cat "$work/circles" && exit 1; }

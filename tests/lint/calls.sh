#!/bin/sh
# No files call each other, directly or round a circle: the files have an order in which each
# uses only earlier ones. The linker's symbols say who uses whom.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The two programs have names in common, so each is taken by itself.
[ $# -gt 0 ] || { sh "$0" srcs/grade && sh "$0" srcs/cli; exit; }

find srcs libft -name '*.cpp' ! -path "$1/*" | while read -r source; do
    "${CC:-gcc}" -x c -Iincludes -Ilibft/includes -fno-builtin -fno-stack-protector -c "$source" -o "$work/object.o"
    nm -P -g "$work/object.o" | sed "s|^|$source |"
done > "$work/symbols"

awk '$3 == "U" { used[$1 " " $2] } $3 != "U" { home[$2] = $1 }
    END { for (use in used) if (split(use, part) && part[2] in home) print home[part[2]], part[1] }' \
    "$work/symbols" | sort -u > "$work/uses"
[ -s "$work/uses" ] || { echo "no file uses another: the symbols were not read" && exit 1; }
outside=$(awk '$3 == "U" { user[$1 " " $2] } $3 != "U" { home[$2] }
    END { for (use in user) if (split(use, part) && !(part[2] in home)) print use }' "$work/symbols" |
    grep '^srcs/grade/' | grep -vE '^srcs/grade/posix.cpp | (sample_map|_GLOBAL_OFFSET_TABLE_)$') || true
[ -z "$outside" ] || { echo "only posix.cpp may call the system: $outside" && exit 1; }
tsort "$work/uses" 2> "$work/circles" > /dev/null || true
[ ! -s "$work/circles" ] || { echo "these files call each other:" && cat "$work/circles" && exit 1; }

#!/bin/sh
# Who calls whom, by the linker's symbols. No files call each other, even round a circle. The rules and the
# proof verifiers reach no solver. Only posix.cpp makes the grader's system calls.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

build=.build/gcc-O0
"${MAKE:-make}" -s -j2 CXX=g++ VARIANT=gcc-O0 LTO= CXXFLAGS=-O0 objects
find srcs libft -name '*.cpp' | sed "s|^srcs/||; s|^libft/srcs/|libft/|; s|\(.*\)cpp$|$build/\1o|" |
    xargs nm -A -P -g | sed "s|^$build/||; s|\.o: | |" > "$work/symbols"

# Lines of USED USER. A name that stands in for one of libft's counts as libft's.
awk '$3 == "U" { used[$1 " " $2] } $3 != "U" && (!($2 in home) || $1 ~ /^libft/) { home[$2] = $1 }
    END { for (use in used) if (split(use, part)) print (part[2] in home ? home[part[2]] : "libc:" part[2]), part[1] }' \
    "$work/symbols" | sort -u > "$work/uses"
[ -s "$work/uses" ] || { echo "no file uses another: the symbols were not read" && exit 1; }

tsort "$work/uses" 2> "$work/circles" > /dev/null || true
[ ! -s "$work/circles" ] || { echo "these files call each other:" && cat "$work/circles" && exit 1; }

if grep '^libc:.* tools/grade/' "$work/uses" | grep -vE ' tools/grade/run/posix$|sample_map|_GLOBAL_OFFSET_TABLE_'; then
    echo "only posix.cpp may call the system" && exit 1
fi

awk '{ users[$1] = users[$1] " " $2 }
    function blame(file, solver,    list, count) {
        if (file in seen) return
        seen[file]
        if (file ~ /^verify\/(rules|proof)\//) { print file " reaches the solver in " solver; failed = 1 }
        for (count = split(users[file], list); count > 0; count--) blame(list[count], solver)
    }
    END {
        for (file in users)
            if (file ~ /^(core\/(flow|plan)|extensions\/(capacitated|fewest_moves|network|timed))\//)
                solvers[file]
        for (file in solvers) blame(file, file)
        exit failed
    }' "$work/uses"

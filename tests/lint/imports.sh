#!/bin/sh
# Usage: imports.sh [BINARY...]
# The binary imports five functions and C start-up code, from the C library alone.
# With no argument it builds with both compilers: each adds calls of its own, and not at every level.
set -eu

if [ $# -eq 0 ]; then
    "${MAKE:-make}" -s -j2 CXX=g++
    "${MAKE:-make}" -s -j2 CXX=clang++ VARIANT=clang
    "${MAKE:-make}" -s -j2 CXX=g++ VARIANT=gcc-O0 LTO= CXXFLAGS=-O0
    "${MAKE:-make}" -s -j2 CXX=clang++ VARIANT=clang-O0 LTO= CXXFLAGS=-O0
    set -- lem-in .build/clang/lem-in .build/gcc-O0/lem-in .build/clang-O0/lem-in
fi

status=0
for binary in "$@"; do
    imports=$(nm -D -u "$binary" | sed 's/.* //; s/@.*//' |
        grep -vxE '__libc_start_main|__cxa_finalize|__gmon_start__|_ITM_(de)?registerTMCloneTable' | sort | xargs)
    libraries=$(objdump -p "$binary" | awk '$1 == "NEEDED" && $2 !~ /^libc\.so/ { print $2 }')
    if [ "$imports" != "exit free malloc read write" ] || [ -n "$libraries" ]; then
        echo "$binary imports $imports $libraries"
        status=1
    fi
done
exit $status

#!/bin/sh
# Installs from the tarball, deletes the sources, uses the installed programs and library, and uninstalls.
# docs.sh installs from a clone.
. tests/support/shell.sh
set -e
unset MFLAGS MAKELEVEL
make=${MAKE:-make}
# What is tried here is the packing, so the build is a quick one.
export MAKEFLAGS='LTO= CXXFLAGS=-O0'

# The tarball is made by a copy that has no git history.
fetch_tarball() {
    mkdir "$work/copy" "$work/source"
    cp -R Makefile srcs includes libft maps tests docs README.md .clang-tidy .eslintrc.json .gitignore "$work/copy"
    "$make" -s -C "$work/copy" dist
    tar -xzf "$work"/copy/lem-in-*.tar.gz -C "$work/source" --strip-components=1
    rm -rf "$work/copy"
    expect "built files in the tarball" "$(find "$work/source" -name '*.[oa]')" ""
}

# The examples solve the colony of maps/test1.map.
use_library() {
    grep '^L' run > moves
    flags=$(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs lemin)
    # shellcheck disable=SC2086  # several flags
    {
        cc -std=c11 -pedantic -Wall -Wextra -Werror rooms.c $flags -o shared
        c++ -Wall -Wextra -Werror -x c++ rooms.c -x none -I"$prefix/include" "$prefix/lib/liblemin.a" -o static
    }
    for example in shared static; do
        expect "the C example, $example" "$(LD_LIBRARY_PATH=$prefix/lib "./$example")" "$(grep -E '^(L|#toll)' run)"
    done
    LD_LIBRARY_PATH=$prefix/lib python3 solve.py < map | cmp - moves || fail "the Python example"
    expect "the Python example's refusal" "$(echo 0 | python3 solve.py "$prefix/lib/liblemin.so" 2>&1)" \
        'ERROR: line 1: the ant count "0" is below 1'
    expect "the shared library's other names" "$(nm -D --defined-only "$prefix/lib/liblemin.so" | grep -v ' lemin_')" ""
}

fetch_tarball
stage="$work/a stage" prefix=$work/prefix
"$make" -s -j2 -C "$work/source" install PREFIX="$prefix"
"$make" -s -C "$work/source" install DESTDIR="$stage" PREFIX=/opt/ants
expect "staged files" "$(cd "$stage" && find . ! -type d | LC_ALL=C sort | tr '\n' ' ')" \
    "$(printf './opt/ants/%s ' bin/lem-in bin/lem-in-grade include/lemin.h lib/liblemin.a lib/liblemin.so \
        lib/liblemin.so.1 lib/pkgconfig/lemin.pc share/man/man1/lem-in-grade.1 share/man/man1/lem-in.1)"
"$make" -s -C "$work/source" uninstall DESTDIR="$stage" PREFIX=/opt/ants
expect "files after uninstall" "$(find "$stage" ! -type d)" ""
mv "$work/source/maps/test1.map" "$work/map"
cp "$work"/source/docs/examples/* "$work"
rm -rf "$work/source"

cd "$work"
"$prefix/bin/lem-in" --proof < map > run
"$prefix/bin/lem-in" check --optimal < run | grep -q '^OK .* proved$' || fail "the map is not solved"
"$prefix/bin/lem-in" view < run > run.html
for part in '<style' '<script' '</html>'; do
    grep -q "$part" run.html || fail "no $part in the replay page"
done
"$prefix/bin/lem-in-grade" --rounds 1 "$prefix/bin/lem-in" --dialect 42 > table || fail "$(cat table)"
use_library
echo "ok   install from a tarball"

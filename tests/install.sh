#!/bin/sh
# Usage: install.sh [tarball] [clone]
# Installs from each, deletes the sources, uses the installed binary and uninstalls.
. tests/support/shell.sh
set -e
unset MAKEFLAGS MFLAGS MAKELEVEL
make=${MAKE:-make} top=$PWD

# The tarball is made by a copy that has no git history.
fetch_tarball() {
    mkdir "$work/copy" "$work/source"
    cp -R Makefile srcs includes libft maps tests docs README.md .clang-tidy .eslintrc.json .gitignore "$work/copy"
    "$make" -s -C "$work/copy" dist
    tar -xzf "$work"/copy/lem-in-*.tar.gz -C "$work/source" --strip-components=1
    rm -rf "$work/copy"
    expect "built files in the tarball" "$(find "$work/source" -name '*.[oa]')" ""
}

fetch_clone() {
    git clone -q "file://$top" "$work/source"
}

for way in "$@"; do
    "fetch_$way"
    stage="$work/a stage" prefix=$work/$way
    "$make" -s -j2 -C "$work/source" install PREFIX="$prefix"
    "$make" -s -C "$work/source" install DESTDIR="$stage" PREFIX=/opt/ants
    expect "staged files" "$(cd "$stage" && find . -type f | LC_ALL=C sort | tr '\n' ' ')" \
        "$(printf './opt/ants/%s ' bin/lem-in bin/lem-in-grade share/man/man1/lem-in-grade.1 share/man/man1/lem-in.1)"
    "$make" -s -C "$work/source" uninstall DESTDIR="$stage" PREFIX=/opt/ants
    expect "files after uninstall" "$(find "$stage" -type f)" ""
    mv "$work/source/maps/test1.map" "$work/map"
    rm -rf "$work/source"

    cd "$work"
    "$prefix/bin/lem-in" --proof < map > run
    "$prefix/bin/lem-in" check --optimal < run | grep -q '^OK .* proved$' || fail "$way: the map is not solved"
    "$prefix/bin/lem-in" view < run > run.html
    for part in '<style' '<script' '</html>'; do
        grep -q "$part" run.html || fail "$way: no $part in the replay page"
    done
    "$prefix/bin/lem-in-grade" --rounds 1 "$prefix/bin/lem-in" --dialect 42 > table || fail "$way: $(cat table)"
    cd "$top"
    echo "ok   install from a $way"
done

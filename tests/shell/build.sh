#!/bin/sh
# The four macros take effect, and make rebuilds what a change touches and no more.
. tests/support/shell.sh

[ "$lem_in" = ./lem-in ] || skip "it makes a build of its own, so the release's run covers it"
binary=.build/macros/lem-in
build() {
    "${MAKE:-make}" VARIANT=macros LTO= CXXFLAGS=-O0 \
        CPPFLAGS="-DMAX_ANTS=5 -DCOMMENTS=0 -DLINK_SELF=0 -DNAME_SPACE=1" "$@"
}

# decides TOP BOTTOM USUAL_STATUS OPTION: the macro turns the verdict, and the option turns it back.
decides() {
    printf '%b##start\na 0 0\n##end\nb 1 0\na-b\n%b' "$1" "$2" > "$work/map"
    "$lem_in" < "$work/map"
    expect "by default, where $4 decides" $? "$3"
    $binary < "$work/map"
    expect "with the macro behind $4" $? $((1 - $3))
    $binary "$4" < "$work/map"
    expect "with the macro and $4" $? "$3"
}

# rebuilds OBJECT ARGUMENT...: whether make would compile it.
rebuilds() {
    object=$1
    shift
    build -n "$@" | grep -q -- "-o .*/$object"
}

build -s -j2 || fail "the build with macros failed"
decides '6\n' '' 0 --max-ants=6
decides '1\n###comment##\n' '' 0 --comments
decides '1\n' 'a-a\n' 0 --link-self
decides '1\nBig Beautiful Room 1 2\n' '' 1 --no-name-space

build -q || fail "a second make would relink"
rebuilds parse/parse_line.o -W includes/core/colony.h || fail "a header of a header is no dependency"
rebuilds parse/parse_line.o -W srcs/core/parse/grammar.h || fail "a private header is no dependency"
rebuilds parse/parse_line.o -W libft/includes/ft_io.h || fail "a header of libft is no dependency"
rebuilds parse/parse_line.o CPPFLAGS=-DNAME_SPACE=0 || fail "new flags rebuild nothing"
if rebuilds tuned/tuned.o -W srcs/core/parse/grammar.h; then fail "a header rebuilds what does not include it"; fi
touched=$(build -W srcs/tools/cli/main.cpp)
expect "what make prints" "$touched" "$(printf 'CXX  srcs/tools/cli/main.cpp\nLINK %s' $binary)"
build -W srcs/tools/cli/main.cpp V=1 | grep -q -- '-c srcs/tools/cli/main.cpp -o' || fail "V=1 shows no command"
expect "what make -s prints" "$(build -s -W srcs/tools/cli/main.cpp)" ""
build -n -C libft NAME=../.build/macros/libft.a BUILD=../.build/macros/libft -W includes/ft_io.h |
    grep -q ft_reader.o || fail "libft ignores its headers"

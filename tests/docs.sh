#!/bin/sh
# Runs the manual's commands as they are written, in a fresh clone and then installed.
# Also holds its options to --help, and its links to the pages and their headings.
. tests/support/shell.sh
unset MFLAGS MAKELEVEL
# What is tried here is the manual, so the build is a quick one.
export MAKEFLAGS='LTO= CXXFLAGS=-O0 WASM_OPTIMISE=-O0'
git clone -q "file://$PWD" "$work/clone" && cd "$work/clone" || exit 1
make -s -j2 bonus playground install PREFIX="$work/installed" > /dev/null || fail "the clone does not build"
pages=$(echo README.md docs/*.md)

# What the pages call the reader's own: a solver for each school, a map and its moves.
cat > mine << 'END'
#!/bin/sh
[ $# -eq 0 ] || exec ./lem-in --dialect "${SCHOOL:-default}" < "$1"
exec ./lem-in --dialect "${SCHOOL:-42}"
END
chmod +x mine
cp maps/flyin/valid/mast.map my.map
./lem-in < my.map > moves
mkdir stand-ins ../mine '../other solver'
cp lem-in ../mine && cp lem-in '../other solver'
cat > stand-ins/python3 << 'END'
#!/bin/sh
case $1 in
fly_in.py) exec ./lem-in --dialect flyin < "$2" ;;
a_maze_ing.py) maze=$(./lem-in generate --a-maze-ing < "$2") && echo "$maze" > "$(sed -n 's/^OUTPUT_FILE=//p' "$2")" ;;
*) PATH=${PATH#*:} exec python3 "$@" ;;
esac
END
chmod +x stand-ins/python3

# Each command of a page's sh and console blocks. What a console block shows goes to $work/shown-N.
commands_of() {
    awk -v shown="$work/shown-" '
        /^```/ { block = block ? "" : substr($0, 4) "."; next }
        block == "sh." && NF { print; count++ }
        block == "console." && /^\$ / { print substr($0, 3); printf "" > (shown ++count); next }
        block == "console." { print > (shown count) }' "$1"
}

# These have targets of their own, take minutes or root, or need a fault to work on.
is_run_elsewhere() {
    case $1 in
    'make test'* | 'make fuzz'* | 'make lint'* | 'make bench'* | sudo* | 'man '* | FUZZ_TARGET=* | *--shrink*) ;;
    *) return 1 ;;
    esac
}

run_command() {
    school=$(echo "$1" | sed -n 's/.*--dialect \([0-9a-z]*\) \.\/mine.*/\1/p')
    SCHOOL=$school HOME=$work PATH=$PWD/stand-ins:$PATH sh -c "$1" > "$work/printed" 2>&1 < /dev/null ||
        fail "$page: $1: $(tail -n 5 "$work/printed")"
    [ ! -f "$work/shown-$number" ] || [ "$(sort "$work/printed")" = "$(sort "$work/shown-$number")" ] ||
        fail "$page: $1 prints: $(cat "$work/printed")"
}

total=0
for page in $pages; do
    rm -f "$work"/shown-*
    commands_of "$page" > "$work/commands"
    number=0
    while IFS= read -r command; do
        number=$((number + 1))
        if is_run_elsewhere "$command"; then continue; fi
        run_command "$command"
        case $command in
        ./lem-in*) run_command "$(echo "$command" | sed "s|\./lem-in|$work/installed/bin/lem-in|g")" ;;
        esac
        total=$((total + 1))
    done < "$work/commands"
done
[ "$total" -gt 30 ] || fail "only $total commands were found"
echo "ok   $total commands of the manual"

options_in() {
    sed 's/--\(\[no-\]\|no-\)/--/g' | grep -o -- '--[a-z][a-z-]*' | sort -u
}

{
    for command in $(./lem-in --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p'); do ./lem-in "$command" --help; done
    ./lem-in-grade --help
} | grep '^  --' | cut -c 1-22 | options_in > "$work/help"
# shellcheck disable=SC2086  # several pages
cat $pages | grep -o -- '[ `]--[a-z][a-z-]*' | grep -v -- '--$' | options_in > "$work/manual"
diff "$work/help" "$work/manual" || fail "< only in --help, > only in the manual"
echo "ok   the manual's options"

for page in $pages; do
    grep -o '](\([^)]*\))' "$page" | sed 's/^](//; s/)$//' > "$work/links"
    while IFS='#' read -r file heading; do
        target=$(dirname "$page")/${file:-$(basename "$page")}
        [ -e "$target" ] || fail "$page: no $target"
        [ -z "$heading" ] || sed -n 's/^##* //p' "$target" | tr -d '`?,.' | tr 'A-Z ' 'a-z-' | grep -qx -- "$heading" ||
            fail "$page: no heading $heading in $target"
    done < "$work/links"
done
echo "ok   the manual's links"

#!/bin/sh
# --sheet passes what the school would pass, fails the rest, and says what to mend.
# shellcheck source=tests/grade/fakes.sh disable=SC2016
. tests/grade/fakes.sh

# sheet passes|fails BODY PATTERN OPTION...
sheet() {
    fake solver "$2"
    outcome=$1 pattern=$3
    shift 3
    expect "$outcome" grade --sheet --rounds 1 --shrink-time 0 "$@" "$fakes/solver"
    shows "$pattern"
}

late() {
    printf 'real --dialect %s && for _ in %s; do echo "#wait"; done' "$1" "$2"
}

sheet passes 'real --dialect 42' '^PASS: .*, time 5/5, accuracy 5/5\.$'
sheet passes "$(late 42 '1 2')" '^\{"sheet":"pass","time":5,"accuracy":4\}$' --json
sheet passes "$(late 42 '1 2 3')" 'accuracy 3/5'
sheet fails "$(late 42 '1 2 3 4')" 'Mend first: Flow management'
sheet passes 'real 2> /dev/null | grep -v ^ERROR' '^Missing information +yes'
sheet fails 'real | grep -v "^#[^#]"' 'Mend first: Output format'
shows '^Path validity +yes'
sheet fails 'real > "$0.out" || kill -s SEGV $$; grep ^L "$0.out"' 'Mend first: the crash'
sheet fails 'real && echo Done' 'The rule: The output is legal moves'
sheet fails 'echo Welcome >&2; real --dialect flyin 2> /dev/null | grep ^D' '^Bad input +FAIL' --dialect flyin
sheet passes real 'no limit on turns' --maps maps/valid --only corridor

fake solver "$(late 42 1)"
expect fails grade --rounds 1 --shrink-time 0 "$fakes/solver"
shows "^The school's sheet +would pass, time 5/5, accuracy 4/5"

sheet passes 'real --dialect 01edu < "$1"' '^PASS' --dialect 01edu
sheet fails 'real --dialect 01edu < "$1" > "$0.out" && real < "$1" || cat "$0.out"' '^Rooms and tunnels +FAIL .*direct-tunnel' --dialect 01edu

sheet passes 'real --dialect flyin' '^PASS: .*with the bonus' --dialect flyin
sheet passes "$(late flyin 1)" '"sheet":"pass","bonus":false' --dialect flyin --json
sheet fails "$(late flyin '1 2 3')" 'Mend first: Easy maps' --dialect flyin
sheet passes 'real --dialect flyin 2> /dev/null' "lacks the line's number" --dialect flyin
mkdir -p "$scratch/school/challenger"
cp maps/flyin/valid/mast.map "$scratch/school/challenger"
sheet passes "$(late flyin '1 2 3')" '^Challenger +yes' --dialect flyin --maps "$scratch/school"
cp maps/flyin/valid/mast.map "$scratch/school"
sheet fails "$(late flyin '1 2 3')" '^Other maps +FAIL .*8 turns, where 7 are allowed' --dialect flyin --maps "$scratch/school"

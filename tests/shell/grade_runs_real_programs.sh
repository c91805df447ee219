#!/bin/sh
# Programs that write to a file, wait, keep a log, are paused or are called wrongly.
# shellcheck source=tests/grade/fakes.sh disable=SC2016
. tests/grade/fakes.sh

# runs passes|fails BODY PATTERN ARGUMENT...: the solver is @ among the arguments.
runs() {
    fake solver "$2"
    outcome=$1 pattern=$3
    shift 3
    for word; do
        if [ "$word" = @ ]; then set -- "$@" "$fakes/solver"; else set -- "$@" "$word"; fi
        shift
    done
    expect "$outcome" grade --shrink-time 0 "$@"
    shows "$pattern"
}

runs passes 'echo Thinking; real > "${1#-o}"' 'failed: 0$' --rounds 0 --dialect default @ '-o{out}'
runs passes "real > '$scratch/moves'" 'failed: 0$' --only valid/n --dialect default --output "$scratch/moves" @
"$FAKES_LEM_IN" < maps/valid/corridor.map > "$scratch/stale"
runs fails : '^valid/corridor +wrong' --only corridor --output "$scratch/stale" @
[ -s "$scratch/stale" ] || fail 'a file that the solver did not write is gone'

runs passes 'real < "${1#*=}"' '^valid/corridor +ok' --only corridor @ '--map={}'
runs passes 'real; printf "Press a key"; sleep 600' '^valid/corridor +ok .*then it waited' --only corridor --time-limit 600 @
runs fails 'real | sed s/L2-/L1-/; sleep 600' '^valid/corridor +wrong .*twice' --only corridor --time-limit 600 @
runs fails 'real | sed "\$d"; sleep 600' '^valid/corridor +timeout' --only corridor --time-limit 0.7 @
runs passes 'real; printf "Traceback (most recent call last):\nEOFError\n" >&2; exit 1' '^valid/corridor +ok' --only corridor @
runs passes 'dd if=/dev/zero of="$0.log" bs=1000000 count=3 2> /dev/null && real' '^valid/corridor +ok' --only corridor --output-limit 1 @

runs fails 'echo "usage: solver FILE"' '^invalid/no-end +wrong .*earns nothing' --only no-end @
shows '^    usage: solver FILE'
runs fails '[ $# = 1 ] && real < "$1"' 'What to try: +add \{\} after it' --sheet @
if grep -q '^invalid/' "$scratch/table"; then fail 'the sheet goes on'; fi
runs fails 'real >&2' 'What to try: +its moves go to standard error' --sheet @

# The pause is longer than the time limit, and the solver answers only once it is over.
fake solver 'mkdir "$0.once" 2> /dev/null && kill -s TSTP $PPID && until [ -e "$0.resumed" ]; do sleep 1; done; real'
"$grader" --keep "$KEEP" --only corridor --time-limit 4 "$fakes/solver" > "$scratch/table" &
until [ -d "$fakes/solver.once" ]; do sleep 1; done
sleep 5
touch "$fakes/solver.resumed"
kill -s CONT $!
wait $! || fail 'a pause is a timeout'
if grep -q 'called wrongly' "$scratch/table"; then fail 'a pause is a timeout'; fi

# Under `make sanitize`, this is a program that cannot start within the limit on memory.
expect passes grade --only valid/corridor "${LEM_IN:-./lem-in}"

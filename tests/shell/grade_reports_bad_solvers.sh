#!/bin/sh
# A solver that misbehaves is a row in the table, and its map is kept.
# shellcheck source=tests/grade/fakes.sh
. tests/grade/fakes.sh

kept="$KEEP/valid-corridor"

# earns BODY PATTERN [SETTING]
earns() {
    fake solver "$1"
    expect fails grade SOLVER="$fakes/solver" ONLY=valid/corridor "${3:-SEED=1}"
    shows "^valid/corridor +$2"
    shows 'failed: 1$'
    cmp -s maps/valid/corridor.map "$kept.map" || fail "$1: the map was not kept"
}

earns 'real; kill -s SEGV $$' 'crash .*SIGSEGV'
earns 'exit 134' 'crash .*SIGABRT'
earns 'exec yes' 'flood '
earns 'exec yes >&2' 'flood '
earns "real | sed '\$d'" 'wrong '
earns 'echo ERROR' 'wrong .*refuses a valid map'
earns 'echo oops >&2; exit 3' 'wrong .*exit status 3, nothing on standard output'
grep -q oops "$kept.err" || fail 'standard error was not kept'

# The reader ends only once the solver's child has let go of the pipe.
mkfifo "$scratch/pipe"
{
    exec 4> "$scratch/pipe"
    earns '(sleep 20; echo survived >&4) & wait' 'timeout .*0.2 s' TIME_LIMIT=0.2
} &
survivors=$(cat "$scratch/pipe")
wait $! || exit 1
[ -z "$survivors" ] || fail "the solver's child outlived it"

fake solver 'sleep 1; real'
expect passes grade SOLVER="$fakes/solver" ONLY=valid/corridor
shows '^valid/corridor +ok +0 +[0-9]{4,}\.[0-9] '
[ ! -e "$kept.map" ] || fail 'a map that passes is still kept'

fake solver 'real --max-routes 1'
expect fails grade SOLVER="$fakes/solver" ONLY=trap ROUNDS=2
shows '^trap/seed-2 +longer +[1-9]'
shows 'longer: 2 .*failed: 0$'
"$FAKES_LEM_IN" generate --trap --seed 2 | cmp -s - "$KEEP/trap-seed-2.map" || fail 'trap 2 was not kept'

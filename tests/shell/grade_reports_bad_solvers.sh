#!/bin/sh
# A solver that misbehaves is a row in the table, its map is kept, and nothing of it lives on.
# shellcheck source=tests/grade/fakes.sh
. tests/grade/fakes.sh

kept="$KEEP/valid-corridor"

# earns BODY PATTERN [OPTION]
earns() {
    fake solver "$1"
    expect fails grade --only valid/corridor --shrink-time 0 "${3:---output-limit=1}" "$fakes/solver"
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
earns 'exit 3' 'wrong .*exit status 3, nothing on standard output'
earns 'printf "\033]0;oops\a\n" >&2' 'wrong '
grep -q oops "$kept.err" || fail 'standard error was not kept'
if LC_ALL=C grep -q "$(printf '[\033\a]')" "$scratch/table"; then fail 'a control byte reached the report'; fi

# A reader of the pipe ends only once the solver's child has let go of it.
mkfifo "$scratch/pipe"
{
    exec 4> "$scratch/pipe"
    earns '(sleep 20; echo survived >&4) & wait' 'timeout .*200 ms' --time-limit=0.2
} &
survivors=$(cat "$scratch/pipe")
wait $! || exit 1
[ -z "$survivors" ] || fail "the solver's child outlived it"

# shellcheck disable=SC2016  # for the fake to expand
fake solver '(sleep 20; echo survived >&4) & kill -s TERM $PPID; wait'
survivors=$("$grader" --only corridor "$fakes/solver" 4>&1 > "$scratch/table"; echo "status $?") 2> /dev/null
[ "$survivors" = 'status 143' ] || fail "a grader that is stopped: $survivors"
[ -z "$(ls "$TMPDIR")" ] || fail 'a grader that is stopped leaves a temporary file'

fake solver 'sleep 1; real'
expect passes grade --only valid/corridor "$fakes/solver"
shows '^valid/corridor +ok +0 +[0-9]{4,}\.[0-9] '
[ ! -e "$kept.map" ] || fail 'a map that passes is still kept'

fake solver 'real --max-routes 1'
expect fails grade --only trap --rounds 2 --shrink-time 0 "$fakes/solver"
shows '^trap/seed-2 +longer +[1-9]'
shows 'longer: 2 .*failed: 0$'
"$FAKES_LEM_IN" generate --trap --seed 2 | cmp -s - "$KEEP/trap-seed-2.map" || fail 'trap 2 was not kept'

#!/bin/sh
# Fails the grader's first call, then its second, and so on, until none fails.
# shellcheck source=tests/grade/fakes.sh
. tests/grade/fakes.sh

grader=${FAILING_GRADER:-.build/release/failing-grader}
[ -x "$grader" ] || { echo "make test builds $grader" && exit 77; }

# sweep STEP ARGUMENT...
sweep() {
    step=$1 FAILING_CALL=1
    export FAILING_CALL
    shift
    while grade "$@" > /dev/null 2> "$scratch/table"; status=$?; [ "$status" -eq 3 ]; do
        shows '^ERROR: (out of memory|read failed|write failed)'
        [ -z "$(ls "$TMPDIR")" ] || fail "call $FAILING_CALL: a temporary file is left"
        rm -rf "$KEEP"
        FAILING_CALL=$((FAILING_CALL + step))
    done
    if [ "$status" -gt 1 ] || [ "$FAILING_CALL" -lt 50 ]; then fail "call $FAILING_CALL: status $status"; fi
}

sweep 3 --only blocks-two --shrink-time 0 "$FAKES_LEM_IN" --max-routes 1
fake waiting 'real; sleep 600'
sweep 29 --sheet --only no-links --time-limit 0.05 "$fakes/waiting"
sweep 41 --shrink maps/test1.map "$FAKES_LEM_IN" --max-routes 1

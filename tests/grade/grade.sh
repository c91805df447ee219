#!/bin/sh
# `make grade`: runs SOLVER on valid, invalid and generated maps, a row each.
# docs/grade.md has the settings.
set -u

timed=$1
most_megabytes=64
# shellcheck source=tests/grade/run_solver.sh
. tests/grade/run_solver.sh

keep=${KEEP:-.grade}
rounds=${ROUNDS:-3}
kinds='flow-one flow-ten flow-thousand big big-superposition trap grid'
graded=0 passed=0 longer=0 turns_over=0

row() {
    printf '%-36s %-7s %5s %9s  %s\n' "$@"
}

is_selected() {
    case $1 in
    *"${ONLY:-}"*) return 0 ;;
    esac
    return 1
}

# A dialect whose refusal is silence has only the exit status to show for it.
judge_refusal() {
    "$lem_in" --dialect "$dialect" --summary < "$1" > "$work/refusal" 2> /dev/null
    wanted=$?
    if [ ! -s "$work/refusal" ] && [ "$status" -ne "$wanted" ]; then
        result=wrong note="exit status $status for an invalid map, not $wanted"
    fi
}

# Keeps the evidence of a failure, or drops that of an earlier one.
file_away() {
    stem=$keep/$(printf %s "$1" | tr / -)
    rm -f -- "$stem.map" "$stem.out" "$stem.err"
    [ "$result" != ok ] || return 0
    mkdir -p -- "$keep" && cp -- "$2" "$stem.map" || exit 2
    [ "$result" != flood ] || return 0
    cp -- "$work/out" "$stem.out"
    [ ! -s "$work/err" ] || cp -- "$work/err" "$stem.err"
}

# grade NAME MAP
grade() {
    if run_timed "$2" "$program"; then
        judge_moves "$2"
        if [ "$result $over" = 'ok -' ]; then
            judge_refusal "$2"
        elif [ "$result" = wrong ] && [ ! -s "$work/out" ]; then
            note="$note (exit status $status, nothing on standard output)"
        fi
    fi
    [ "$graded" -gt 0 ] || row map result over ms note
    row "$1" "$result" "$over" "$((microseconds / 1000)).$((microseconds / 100 % 10))" "$note"
    file_away "$1" "$2"
    graded=$((graded + 1))
    case $result in
    ok) passed=$((passed + 1)) ;;
    longer) longer=$((longer + 1)) turns_over=$((turns_over + over)) ;;
    esac
}

[ -n "${SOLVER:-}" ] || refuse 'name the program to grade: make grade SOLVER=path'
find_program SOLVER "$SOLVER"
need_number ROUNDS "$rounds" 0
prepare_runs

for map in maps/valid/*.map maps/invalid/*.map; do
    name=${map#maps/}
    name=${name%.map}
    if is_selected "$name"; then grade "$name" "$map"; fi
done
for kind in $kinds; do
    round=$seed
    while [ "$round" -lt $((seed + rounds)) ]; do
        if is_selected "$kind/seed-$round"; then
            "$lem_in" generate "--$kind" --seed "$round" > "$work/map" || exit 2
            grade "$kind/seed-$round" "$work/map"
        fi
        round=$((round + 1))
    done
done

[ "$graded" -gt 0 ] || refuse "ONLY: no map has \"${ONLY:-}\" in its name"
printf '\nmaps: %d, ok: %d, longer: %d (turns over: %d), failed: %d\n' \
    "$graded" "$passed" "$longer" "$turns_over" $((graded - passed - longer))
[ "$passed" -lt "$graded" ] || exit 0
printf 'Each map that is not ok is in %s/, with the output.\n' "$keep"
exit 1

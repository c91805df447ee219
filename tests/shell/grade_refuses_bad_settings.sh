#!/bin/sh
# A setting that makes no sense is named before anything is run.
# shellcheck source=tests/grade/fakes.sh
. tests/grade/fakes.sh

fake plain 'real'

# refuses PATTERN ARGUMENT...
refuses() {
    pattern=$1
    shift
    grade "$@" > "$scratch/table" 2>&1
    [ $? -eq 2 ] || fail "$*: no usage error"
    shows "^ERROR: .*$pattern"
}

refuses 'name the solver'
refuses 'no executable file' maps
refuses 'no executable file' "no such 'file"
refuses 01edu --dialect mit "$fakes/plain"
for time in soon 0 -1 1.2.3 . 1e3 99999999999999999999; do refuses --time-limit --time-limit "$time" "$fakes/plain"; done
refuses 'no sheet' --sheet --dialect epitech "$fakes/plain"
refuses a-maze-ing --config A=1 "$fakes/plain"
refuses KEY=VALUE --dialect a-maze-ing --config A "$fakes/plain"
refuses --rounds --rounds -1 "$fakes/plain"
refuses --only --only nothing-of-the-kind "$fakes/plain"
refuses 'no folder with maps' --maps README.md "$fakes/plain"
refuses 'chmod' ./README.md
mkdir "$KEEP" && cp maps/test1.map "$KEEP"
refuses 'holds your maps' --maps "$scratch/kept maps/" "$fakes/plain"
refuses 'no file that can be read' --shrink maps "$fakes/plain"

expect fails through_make grade
shows '^ERROR: .*SOLVER=path'

# bench_refuses SETTING PATTERN
bench_refuses() {
    expect fails bench WORKLOADS=big "$1"
    shows "^ERROR: .*$2"
}

bench_refuses WORKLOADS=huge 'none of superposition big '
bench_refuses RUNS=0 RUNS
bench_refuses TIME_LIMIT=soon TIME_LIMIT
bench_refuses PEERS=./absent 'no executable file'

# shellcheck shell=sh
# What the tests of the grader and `make bench` share. Sourced from the top.

FAKES_LEM_IN=${FAKES_LEM_IN:-${LEM_IN:-./lem-in}}
export FAKES_LEM_IN
grader=${LEM_IN_GRADE:-./lem-in-grade}
scratch=$(mktemp -d "${TMPDIR:-/tmp}/lem-in.XXXXXX") || exit 1
trap 'rm -rf "$scratch"' EXIT
fakes="$scratch/my solvers"
TMPDIR=$scratch/temporary
export TMPDIR
mkdir "$fakes" "$TMPDIR"
KEEP="$scratch/kept maps"
export KEEP
unset SOLVER DIALECT TIME_LIMIT SEED ROUNDS ONLY PEERS WORKLOADS RUNS

fail() {
    printf '%s\n' "$1"
    cat "$scratch/table"
    exit 1
}

# fake NAME BODY: a solver in sh, in which `real` is lem-in.
fake() {
    # shellcheck disable=SC2016  # for the fake to expand
    printf '#!/bin/sh\nreal() { "$FAKES_LEM_IN" "$@"; }\n%s\n' "$2" > "$fakes/$1"
    chmod +x "$fakes/$1"
}

# expect passes|fails COMMAND...
expect() {
    wanted=$1 got=passes
    shift
    "$@" > "$scratch/table" 2>&1 || got=fails
    [ "$got" = "$wanted" ] || fail "$*: $got"
    [ -z "$(ls "$TMPDIR")" ] || fail "$*: a temporary file is left"
}

grade() {
    "$grader" --keep "$KEEP" "$@"
}

# It takes NAME=value settings, as the target does, and spares make's start.
bench() {
    env "$@" sh tests/bench/bench.sh .build/tools/chmaze_twin
}

# Never rebuilds the binaries under test.
through_make() {
    "${MAKE:-make}" -s -o lem-in GRADER="${grader#./}" -o "${grader#./}" "$@"
}

shows() {
    grep -Eq -- "$1" "$scratch/table" || fail "no line matches: $1"
}

[ -x .build/tools/chmaze_twin ] || expect passes through_make .build/tools/chmaze_twin

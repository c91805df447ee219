#!/bin/sh
# A setting that makes no sense is named before anything is run.
# shellcheck source=tests/grade/fakes.sh
. tests/grade/fakes.sh

fake plain 'real'

# refuses TARGET SETTING PATTERN
refuses() {
    expect fails "$1" SOLVER="$fakes/plain" WORKLOADS=big "$2"
    shows "^ERROR: .*$3"
}

refuses grade SOLVER= 'SOLVER=path'
refuses grade SOLVER=maps 'no executable file'
refuses grade "SOLVER=no such 'file" 'no executable file'
refuses grade DIALECT=mit '01edu'
refuses grade TIME_LIMIT=soon TIME_LIMIT
refuses grade ROUNDS=-1 ROUNDS
refuses grade SEED=08 SEED
refuses grade ONLY=nothing-of-the-kind ONLY
refuses bench WORKLOADS=huge 'none of superposition big '
refuses bench RUNS=0 RUNS
refuses bench PEERS=./absent 'no executable file'

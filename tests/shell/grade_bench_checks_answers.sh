#!/bin/sh
# The benchmark tells right answers from wrong ones. No figure is judged.
# shellcheck source=tests/grade/fakes.sh
. tests/grade/fakes.sh

fake narrow 'real --max-routes 1'
fake broken 'echo ERROR'
fake crashing 'kill -s SEGV $$'
expect passes through_make bench WORKLOADS='big chmaze-large' RUNS=1 PEERS="'$fakes/narrow' '$fakes/broken' '$fakes/crashing'"
shows '^big .* - +cat$'
shows '^big +[0-9.]+ +1\.00 +[0-9.]+ +optimal +lem-in$'
shows '^big .* longer 10/10 \(\+[0-9]+\) .*my solvers/narrow$'
shows '^big .* wrong 10/10 .*/broken$'
shows '^big +- +- .* crash 10/10 .*/crashing$'
shows '^chmaze-large .* optimal +lem-in$'

# shellcheck disable=SC2016  # for the fake to expand
fake liar 'if [ "$*" = chmaze ]; then real chmaze | sed s/Case/case/; else real "$@"; fi'
expect fails bench WORKLOADS=chmaze-large RUNS=1 LEM_IN="$fakes/liar"
shows '^chmaze-large .* wrong 1/1 +lem-in$'

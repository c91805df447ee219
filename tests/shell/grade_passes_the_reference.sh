#!/bin/sh
# Every row is ok for lem-in itself, and a dialect changes what is right.
# shellcheck source=tests/grade/fakes.sh
. tests/grade/fakes.sh

fake plain 'real'
expect passes through_make grade SOLVER="$fakes/plain" ROUNDS=1 SEED=7
shows '^valid/corridor +ok +0 '
shows '^invalid/no-end +ok +- '
shows '^trap/seed-7 +ok +0 '
shows 'longer: 0 .*failed: 0$'
[ ! -e "$KEEP" ] || fail 'a map was kept'

for dialect in 42 01edu epitech amazed; do
    fake school "real --dialect $dialect"
    expect passes grade SOLVER="$fakes/school" DIALECT=$dialect ROUNDS=0
done
expect fails grade SOLVER="$fakes/plain" DIALECT=01edu ONLY=self-links
shows '^valid/repeated-and-self-links +wrong .*no ERROR'

fake silent 'exit 0'
expect fails grade SOLVER="$fakes/silent" DIALECT=epitech ONLY=no-end
shows '^invalid/no-end +wrong .*exit status 0 .*not 84'

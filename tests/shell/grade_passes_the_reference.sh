#!/bin/sh
# Every row is ok for lem-in itself, in each dialect, and a dialect changes what is right.
# shellcheck source=tests/grade/fakes.sh
. tests/grade/fakes.sh

fake plain 'real'
expect passes through_make grade SOLVER="$fakes/plain" ROUNDS=1 SEED=7
shows '^valid/corridor +ok +0 '
shows '^invalid/no-end +ok +- '
shows '^trap/seed-7 +ok +0 '
shows 'longer: 0 .*failed: 0$'
[ ! -e "$KEEP" ] || fail 'a map was kept'
for map in maps/valid/* maps/invalid/*; do shows "^$(echo "$map" | sed 's/^maps.//; s/\.map$//') "; done

for dialect in 42 01edu epitech amazed flyin; do
    fake school "real --dialect $dialect"
    expect passes grade --dialect $dialect --strict --rounds 0 --json "$fakes/school"
    if grep -q '"rule":""' "$scratch/table"; then fail 'a case names no rule'; fi
done
for map in maps/flyin/*/*; do shows "^\{\"case\":\"$(echo "$map" | sed 's/^maps.//; s/\.map$//')\""; done

expect fails through_make grade SOLVER="$fakes/plain" DIALECT=01edu ONLY=self-links
shows '^valid/repeated-and-self-links +wrong .*no ERROR'

fake silent 'exit 0'
expect fails grade --dialect epitech --only no-end "$fakes/silent"
shows '^invalid/no-end +wrong .*exit status 0 .*not 84'

expect passes grade --maps maps/flyin --dialect flyin "$fakes/plain"
shows '^valid/mast.map +ok +0 '

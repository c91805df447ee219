#!/bin/sh
# The grader removes and overwrites only what it wrote, and takes any name and any depth of folder.
# shellcheck source=tests/grade/fakes.sh
. tests/grade/fakes.sh

fake plain 'real'
fake slow 'real && echo "#wait"'
mkdir "$KEEP"
for name in valid-corridor.map valid-corridor.html out; do echo mine > "$KEEP/$name"; done
ln -s "$scratch/nowhere" "$KEEP/valid-corridor.2.out"

expect fails grade --only corridor --shrink-time 0 "$fakes/slow"
cmp -s maps/valid/corridor.map "$KEEP/valid-corridor.3.map" || fail 'the map was not kept beside mine'
echo mine >> "$KEEP/valid-corridor.3.out"
expect passes grade --only corridor "$fakes/plain"
expect fails grade --measure maps/test1.map "$fakes/plain"
shows "^ERROR: .*not the grader's file"
for name in valid-corridor.map valid-corridor.html valid-corridor.3.out out; do
    [ "$(tail -n 1 "$KEEP/$name")" = mine ] || fail "$name was touched"
done
[ ! -e "$scratch/nowhere" ] || fail 'a link was followed'

folder=$scratch/maps
for _ in 1 2 3 4 5 6 7 8 9 10 11 12; do folder=$folder/a-folder-with-a-rather-long-name; done
mkdir -p "$folder"
ln -s "$scratch/maps" "$folder/circle"
cp maps/test1.map "$folder/$(printf 'it'\''s\t\033odd')"
expect fails grade --maps "$scratch/maps" --shrink-time 0 "$fakes/slow"
shows '^maps: 1, ok: 0, longer: 1 '
if command -v bash > /dev/null; then
    expect fails bash -c "$(sed -n 's/^  Grade again: *//p' "$scratch/table")"
    shows '^maps: 1, ok: 0, longer: 1 '
fi

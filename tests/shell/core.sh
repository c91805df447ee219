#!/bin/sh
# lem-in-core prints the bytes that lem-in prints for a plain map, and refuses the same maps.
. tests/support/shell.sh

for kind in flow-thousand big-superposition trap grid; do
    "$lem_in" generate --$kind --seed 1 > "$work/$kind.map" || fail "cannot generate $kind"
done
for map in maps/test1.map maps/valid/* maps/invalid/* "$work"/*.map; do
    "$lem_in" < "$map" > "$work/whole" 2> /dev/null
    wanted=$?
    "${LEM_IN_CORE:-./lem-in-core}" < "$map" > "$work/core" 2> "$work/errors"
    expect "the status on $map" $? $wanted
    cmp "$work/whole" "$work/core" || fail "other output on $map"
    expect "the diagnostics on $map" "$(grep -c '^ERROR: ' "$work/errors")" $wanted
done

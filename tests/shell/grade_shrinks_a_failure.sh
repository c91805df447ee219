#!/bin/sh
# A failing map shrinks to the least that shows the same failure.
# shellcheck source=tests/grade/fakes.sh
. tests/grade/fakes.sh

small=$scratch/small
# shrinks MAP BODY OPTION...
shrinks() {
    fake solver "$2"
    map=$1
    shift 2
    grade --shrink-time 600 --shrink "$map" "$@" "$fakes/solver" > "$small" 2> "$scratch/table" || fail "$map does not shrink"
    cat "$small" >> "$scratch/table"
}

"$FAKES_LEM_IN" generate --flow-thousand --seed 1 > "$scratch/map"
shrinks "$scratch/map" 'real --max-routes 1'
[ "$(grep -c ' ' "$small")" -le 6 ] || fail 'more than six rooms are left'
"$fakes/solver" < "$small" | "$FAKES_LEM_IN" check --optimal | grep -q 'not the fewest' || fail 'it no longer fails'

# shellcheck disable=SC2016  # for the fake to expand
shrinks maps/flyin/valid/restricted-pays-for-many.map 'sed s/zone=restricted/zone=blocked/ | real' --dialect flyin
shows 'zone=restricted'

# Here the text matters, so it goes by lines, and the map stays invalid for the same cause.
shrinks maps/invalid/room-twice.map 'kill -s SEGV $$' --dialect default
[ "$(xargs < "$small")" = '2 hall 1 0 hall 3 3' ] || fail 'not the least map with a room twice'

# This one needs a room's name and the generator's comment, so neither a new name nor a new text will do.
room=$(sed -n '60s/ .*//p' "$scratch/map")
shrinks "$scratch/map" "cat > \"\$0.map\"; grep -q '^$room ' \"\$0.map\" && grep -q ^#H \"\$0.map\" && exit 139; real < \"\$0.map\""
shows "^$room "
[ "$(grep -c '^[^#].* ' "$small")" -le 40 ] || fail 'more than a route is left'

for kind in changing evacuation goals; do
    "$FAKES_LEM_IN" generate --$kind --rooms 200 --seed 1 > "$scratch/timed"
    shrinks "$scratch/timed" 'real && echo "#wait"' --dialect default
    [ "$(grep -c '^[^#].* ' "$small")" -le 4 ] || fail "$kind: more than four rooms are left"
done

fake solver 'echo "I am lost" >&2; real --max-routes 1'
expect fails grade --only blocks-two "$fakes/solver"
shows '^  Smallest map: .*\(4 rooms, 4 tunnels, 2 ants\)'
shows '^    Take 1 route'
shows '^    I am lost'
grep -q '</html>' "$KEEP/valid-shortest-route-blocks-two.html" || fail 'no replay page'
again=$(sed -n 's/^  Grade again: *//p' "$scratch/table")
sh -c "$(sed -n 's/^  Run it: *//p' "$scratch/table")" 2> /dev/null | grep -q '^L2-end' || fail 'the command does not run the solver'
expect fails sh -c "$again"
shows '^valid/shortest-route-blocks-two +longer'

expect fails grade --shrink maps/test1.map "$FAKES_LEM_IN"
shows 'nothing to shrink'

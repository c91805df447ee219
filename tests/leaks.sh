#!/bin/sh
# Runs every command under Valgrind, to success and to each kind of refusal.
# A run passes with the expected exit status, no error and nothing still allocated.
set -u
lem_in=${LEM_IN:-./lem-in}
if ! command -v valgrind > /dev/null; then
    echo "make leaks needs Valgrind" >&2
    exit 1
fi
work=$(mktemp -d) || exit 1
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
map=maps/test1.map maze=maps/mazes/blocks.txt cases=maps/chmaze/several-cases.txt

# run STATUS INPUT ARGUMENT...: with `full` set, writes fail.
run() {
    count=$((count + 1))
    [ $((count % 2)) -eq "$lane" ] || return 0
    expected=$1 input=$2
    shift 2
    (
        if $full; then exec 1< /dev/null; else exec > /dev/null; fi
        exec valgrind -q --error-exitcode=99 --leak-check=full --show-leak-kinds=all \
            --errors-for-leak-kinds=all --read-inline-info=no --child-silent-after-fork=yes "$program" "$@" < "$input" 3< "$map"
    ) 2> "$work/report-$lane"
    status=$?
    if [ "$status" -eq "$expected" ] && ! grep -q '^==[0-9]*==' "$work/report-$lane"; then
        echo ok
    else
        echo "FAIL $program $* < $input: status $status, expected $expected"
        sed 's/^/     /' "$work/report-$lane"
    fi
}

# sample STATUS FILE ARGUMENT...: the samples with no way out have status 1.
sample() {
    case $2 in
        */no-route.* | */too-few-shelters.*) shift && run 1 "$@" ;;
        *) run "$@" ;;
    esac
}

every_sample() {
    for file in maps/valid/*; do run 0 "$file" --proof; done
    for file in maps/invalid/*; do run 1 "$file"; done
    for file in maps/flyin/valid/*; do run 0 "$file" --proof; done
    for file in maps/flyin/invalid/*; do run 1 "$file"; done
    for file in maps/changing/* maps/scattered/*; do sample 0 "$file" --proof --fewest-moves; done
    for file in maps/convert/*; do run 0 "$file" convert; done
    for file in maps/mazes/*; do sample 0 "$file" maze --draw png; done
    for file in maps/chmaze/*; do run 0 "$file" chmaze --route; done
}

every_success() {
    run 0 /dev/null --help
    run 0 maps/valid/shortest-route-blocks-two.map --fewest-moves
    run 0 $map --routes --max-routes 1
    run 0 $map --dialect epitech
    run 0 "$work/solved" check --optimal --map-fd 3
    run 0 "$work/solved" view
    run 0 maps/changing/step-aside.map view
    run 0 maps/flyin/valid/mast.map view
    run 0 $maze tremaux --moves
    run 0 $maze maze --compare
    run 0 maps/mazes/a-maze-ing.txt check
    run 0 maps/a-maze-ing/valid/playable.txt generate --a-maze-ing --seed 1
    run 0 $maze convert
    run 0 maps/chmaze/must-wait.txt convert
    for kind in flow-ten big-superposition trap grid changing goals maze chmaze flyin; do
        run 0 /dev/null generate --$kind --seed 1
    done
}

every_refusal() {
    run 2 maps/changing/direct-tunnel.map --routes
    run 84 maps/invalid/no-end.map --dialect epitech
    run 1 "$work/foul" check
    run 1 /dev/null check
    for command in view chmaze maze tremaux convert; do run 1 "$work/prose" $command; done
    for command in solve check view generate chmaze maze tremaux convert; do run 2 /dev/null $command --fast; done
    # A folder opens, and then cannot be read.
    for command in solve check view chmaze maze tremaux convert; do run 3 maps $command; done
    full=true
    run 3 $map solve
    run 3 "$work/solved" check
    run 3 "$work/solved" view
    run 3 /dev/null generate --flow-one --seed 1
    run 3 $cases chmaze
    run 3 $maze maze --draw png
    run 3 $maze tremaux
    run 3 $maze convert
}

the_grader() {
    program=${LEM_IN_GRADE:-./lem-in-grade} full=false
    run 0 /dev/null --keep "$work/kept" --only corridor "$lem_in"
    run 1 /dev/null --keep "$work/kept" --only blocks-two "$lem_in" --max-routes 1
    run 0 /dev/null --keep "$work/kept" --maps maps/flyin/valid --dialect flyin --json "$lem_in"
    run 0 /dev/null --keep "$work/kept" --sheet --only flow-one/seed-1 "$lem_in"
    run 1 /dev/null --keep "$work/kept" --sheet --dialect a-maze-ing true
    run 2 /dev/null --only corridor "$work/absent"
    run 2 /dev/null --fast
}

# Valgrind is slow to start, so two lanes take every other run.
run_lane() {
    lane=$1 count=0 full=false program=$lem_in
    every_sample
    every_success
    every_refusal
    the_grader
}

"$lem_in" --proof < $map > "$work/solved"
sed 's/^L1-/L99-/' "$work/solved" > "$work/foul"
echo 'Neither a map nor a maze.' > "$work/prose"
run_lane 0 > "$work/lane-0" &
run_lane 1 > "$work/lane-1"
wait
cat "$work"/lane-* > "$work/results"
grep -v '^ok$' "$work/results"
passed=$(grep -c '^ok$' "$work/results") failed=$(grep -c '^FAIL' "$work/results")
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]

#!/bin/sh
# `make bench`: times lem-in beside cat and PEERS, and checks every answer.
# docs/performance.md has the settings.
set -u

chmaze_twin=$1
# shellcheck source=tests/bench/run_solver.sh
. tests/bench/run_solver.sh

runs=${RUNS:-5}
picture_from=--from=1,1 picture_to=--to=1999,1999

# Name, how many inputs, and the options of `lem-in generate`.
workload_table='superposition 20 --big-superposition
big 10 --big
grid-100k 1 --grid --rooms 100000
grid-1m 1 --grid --rooms 1000000
lanes-1m 1 --big-superposition --rooms 1000000 --ants 10000
maze-1m 1 --maze --rooms 500000
ants-1m 1 --flow-thousand --ants 1000000
flyin-100k 1 --flyin --rooms 100000
flyin-wide 1 --flyin --rooms 30000 --ants 30000
changing-1k 1 --changing --rooms 1000
changing-10k 1 --changing --rooms 10000
changing-period 1 --changing --rooms 100 --patterns 64 --ants 3000
evacuation-10k 1 --evacuation --rooms 10000
evacuation-maze 1 --maze --rooms 10000
goals-100k 1 --goals --rooms 100000
goals-door 1 --goals --rooms 10000
goals-flock 1 --goals --rooms 26000
network-building 1 --building --rooms 1000
network-roads 1 --roads --rooms 1000
picture-2k 1 --maze --rooms 1000000
chmaze-many 1 --chmaze --cases 10000
chmaze-large 1 --chmaze --cases 1 --rooms 1000000'
known=$(echo "$workload_table" | cut -d ' ' -f 1 | xargs)

# A drawn route is light enough to be floor, so a solved picture is a maze too.
# Its route's length is the answer, which the planner finds on the converted maze.
make_picture() {
    reshape "$lem_in" maze --draw png
    "$lem_in" convert "$picture_from" "$picture_to" < "$work/input" | "$lem_in" --summary | sed 's/turns=\([0-9]*\).*/\1/' > "$work/answer"
}

# The picture that was written must be the same maze.
judge_picture() {
    steps=$("$lem_in" maze --summary "$picture_from" "$picture_to" < "$work/out" | sed 's/.*shortest=//')
    if [ "$steps" = "$(cat "$work/answer")" ]; then result=ok; else result=wrong; fi
}

# Passes $work/input through a command.
reshape() {
    "$@" < "$work/input" > "$work/reshaped" && mv "$work/reshaped" "$work/input" || exit 2
}

scatter() {
    reshape awk -v shape="$1" -v ants="$2" -f tests/bench/scatter.awk
}

# Writes $work/input for one seed, and for CHMAZE the right answer.
make_input() {
    # shellcheck disable=SC2086  # several options
    "$lem_in" generate $options --seed "$1" > "$work/input" || exit 2
    case $workload in
    maze-*) reshape "$lem_in" convert --ants 10 ;;
    flyin-wide) reshape awk '{ gsub(/(max_drones|max_link_capacity)=[0-9]/, "&" NR % 97); print }' ;;
    evacuation-maze) reshape "$lem_in" convert && scatter exit 50 ;;
    goals-door | goals-flock) scatter "${workload#goals-}" 1000 ;;
    picture-*) make_picture ;;
    chmaze-*) "$chmaze_twin" < "$work/input" > "$work/answer" || exit 2 ;;
    esac
}

# An answer that has been checked is known by its checksum from then on.
judge_answer() {
    known_answer=$work/verdicts/$(cksum < "$work/out" | tr -c 0-9 -)
    if [ -f "$known_answer" ]; then
        read -r result over < "$known_answer"
        return
    fi
    case $workload in
    chmaze-*) if cmp -s "$work/out" "$work/answer"; then result=ok; else result=wrong; fi ;;
    picture-*) judge_picture ;;
    *) judge_moves "$work/input" ;;
    esac
    echo "$result $over" > "$known_answer"
}

# measure PLACE LABEL COMMAND... adds a line to $work/runs. Place 0 is cat's.
# A program that fails on an input is not given it again.
measure() {
    place=$1 label=$2
    shift 2
    [ ! -e "$work/verdicts/failed-$place" ] || return 0
    result=-
    if run_timed "$work/input" "$@" && [ "$place" -gt 0 ]; then judge_answer; fi
    case $result in
    - | ok | longer) ;;
    *) : > "$work/verdicts/failed-$place" ;;
    esac
    if [ "$place" -eq 1 ] && [ "$result" != ok ]; then exit_status=1; fi
    printf '%s\t' "$place" "$number" "$microseconds" "$kilobytes" "$result" "$over" >> "$work/runs"
    printf '%s\n' "$label" >> "$work/runs"
}

# One run of each program, so that a slow spell of the machine hits all alike.
measure_round() {
    measure 0 cat cat
    case $workload in
    chmaze-*) measure 1 lem-in "$lem_in" chmaze ;;
    picture-*) measure 1 lem-in "$lem_in" maze --draw png "$picture_from" "$picture_to" ;;
    changing-* | evacuation-* | goals-* | flyin-* | network-*) measure 1 lem-in "$lem_in" ;;
    *)
        measure 1 lem-in "$lem_in"
        peer_place=2
        while IFS= read -r peer; do
            measure "$peer_place" "$peer" "$peer"
            peer_place=$((peer_place + 1))
        done < "$work/peers"
        ;;
    esac
}

measure_workload() {
    read -r workload inputs options << END
$(echo "$workload_table" | grep "^$1 ")
END
    : > "$work/runs"
    number=0
    while [ "$number" -lt "$inputs" ]; do
        make_input $((seed + number))
        rm -rf "$work/verdicts"
        mkdir "$work/verdicts"
        round=0
        while [ "$round" -lt "$runs" ]; do
            measure_round
            round=$((round + 1))
        done
        number=$((number + 1))
    done
    sort -k1,1n -k2,2n -k3,3n "$work/runs" | awk -v workload="$workload" -f tests/bench/table.awk
}

set -f
for name in ${WORKLOADS:-}; do
    case " $known " in
    *" $name "*) ;;
    *) refuse "WORKLOADS: \"$name\" is none of $known" ;;
    esac
done
need_number RUNS "$runs" 1
[ "${DIALECT:-default}" = default ] || refuse 'DIALECT is for make grade'
prepare_runs

# xargs splits at blanks and honours quotes, and runs nothing that it reads.
printf '%s\n' "${PEERS:-}" | xargs printf '%s\n' > "$work/named" || refuse 'PEERS: a quote is not closed'
while IFS= read -r peer; do
    [ -n "$peer" ] || continue
    find_program PEERS "$peer"
    printf '%s\n' "$program"
done < "$work/named" > "$work/peers"

exit_status=0
awk -f tests/bench/table.awk < /dev/null
for name in ${WORKLOADS:-$known}; do
    measure_workload "$name"
done
exit "$exit_status"

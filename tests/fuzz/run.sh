#!/bin/sh
# Usage: run.sh BUILD SECONDS SEED TARGET...
# Runs each target in turn. Corpus, log and failing inputs go to BUILD/TARGET-*.
set -eu
build=$1 seconds=$2 seed=$3
shift 3
lem_in=${LEM_IN:-./lem-in}

copy_seeds() {
    for folder in "$@"; do
        for file in "$folder"/*; do
            if [ -f "$file" ]; then cp "$file" "$corpus/${folder##*/}-${file##*/}"; fi
        done
    done
}

solve_seeds() {
    for map in maps/test1.map maps/valid/*; do
        "$lem_in" --proof < "$map" > "$corpus/proof-${map##*/}"
        "$lem_in" --dialect epitech < "$map" > "$corpus/epitech-${map##*/}" 2>&1 || true
    done
    for map in maps/changing/* maps/scattered/*; do
        "$lem_in" --proof < "$map" > "$corpus/changing-${map##*/}" 2>&1 || true
    done
}

solve_flyin_seeds() {
    for map in maps/flyin/valid/*; do
        { cat "$map" && "$lem_in" --proof < "$map"; } > "$corpus/proof-${map##*/}"
    done
}

solve_network_seeds() {
    for map in fire school; do
        "$lem_in" --proof < "maps/networks/$map.map" > "$corpus/proof-$map"
    done
}

draw_seeds() {
    for maze in blocks.txt micromouse.maz; do
        "$lem_in" maze --draw png < "maps/mazes/$maze" > "$corpus/drawn-$maze"
    done
}

status=0
for target in "$@"; do
    corpus=$build/$target-corpus log=$build/$target-log
    mkdir -p "$corpus"
    copy_seeds "tests/fuzz/kept/$target"
    longest=1024
    case $target in
        map) copy_seeds maps maps/valid maps/invalid maps/changing maps/scattered ;;
        moves) solve_seeds ;;
        flyin) copy_seeds maps/flyin/valid maps/flyin/invalid && solve_flyin_seeds ;;
        network) copy_seeds maps/networks && solve_network_seeds && longest=2048 ;;
        chmaze) copy_seeds maps/chmaze ;;
        config) copy_seeds maps/a-maze-ing/valid maps/a-maze-ing/invalid ;;
        maze) copy_seeds maps maps/mazes maps/convert && longest=65536 ;;
        png) cp maps/mazes/*.png "$corpus" && draw_seeds && longest=65536 ;;
    esac
    if FUZZ_TARGET=$target "$build/fuzzer" -max_total_time="$seconds" -seed="$seed" -max_len=$longest -timeout=120 \
        -dict=tests/fuzz/words.dict -artifact_prefix="$build/$target-" "$corpus" > "$log" 2>&1; then
        echo "fuzz $target: $(grep '^Done' "$log")"
    else
        grep -av '^#[0-9]' "$log" | head -n 120
        echo "fuzz $target: FAILED, see $log"
        status=1
    fi
done
exit $status

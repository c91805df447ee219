# shellcheck shell=sh
# The start of a shell test: $lem_in, an empty folder $work, and assertions.
set -u
lem_in=${LEM_IN:-./lem-in}
work=$(mktemp -d) || exit 1
trap 'rm -rf "$work"' EXIT

fail() {
    echo "$*" >&2
    exit 1
}

skip() {
    echo "$*"
    exit 77
}

# expect WHAT GOT WANTED
expect() {
    [ "$2" = "$3" ] || fail "$1: got \"$2\", wanted \"$3\""
}

# Calls FUNCTION INPUT ARGUMENT... for each command, with input that it accepts.
for_each_command() {
    "$lem_in" < maps/test1.map > "$work/solved" || fail "cannot solve maps/test1.map"
    "$1" maps/test1.map solve
    "$1" "$work/solved" check
    "$1" "$work/solved" view
    "$1" /dev/null generate --flow-one --seed 1
    "$1" maps/chmaze/must-wait.txt chmaze
    "$1" maps/mazes/picture.png maze --draw png
    "$1" maps/mazes/blocks.txt tremaux
    "$1" maps/mazes/blocks.txt convert
}

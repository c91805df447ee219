#!/bin/sh
# A closed input or output is a failed read or write; a closed standard error changes nothing.
. tests/support/shell.sh

reports_closed_descriptors() {
    input=$1
    shift
    said=$("$lem_in" "$@" < "$input" 2>&1 >&-)
    expect "$1 with no output" "$? $said" "3 ERROR: write failed"
    [ "$1" != generate ] || return 0
    said=$("$lem_in" "$@" 2>&1 <&-)
    expect "$1 with no input" "$? $said" "3 ERROR: read failed"
}

for_each_command reports_closed_descriptors
"$lem_in" check --map-fd 7 < "$work/solved" 7<&-
expect "check with a closed --map-fd" $? 3
said=$("$lem_in" < maps/invalid/no-route.map 2>&-)
expect "a refusal with no standard error" "$? $said" "1 ERROR"

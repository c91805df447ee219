#!/bin/sh
# `lem-in < map | head -1` ends at once and quietly, by SIGPIPE.
. tests/support/shell.sh

if sh -c 'kill -s PIPE $$'; then skip "SIGPIPE is ignored here"; fi
printf '10000000\n##start\na 0 0\nb 1 0\n##end\nc 2 0\na-b\nb-c\n' > "$work/map"
first=$({ "$lem_in" < "$work/map" 2> "$work/errors"; echo $? > "$work/status"; } | head -1)
expect "the first line" "$first" 10000000
expect "standard error" "$(cat "$work/errors")" ""
expect "the signal" "$(kill -l "$(cat "$work/status")")" PIPE

#!/bin/sh
# Every command reports a full disk.
. tests/support/shell.sh

reports_full_disk() {
    input=$1
    shift
    said=$("$lem_in" "$@" < "$input" 2>&1 > /dev/full)
    expect "$1 on a full disk" "$? $said" "3 ERROR: write failed"
}

[ -c /dev/full ] || skip "there is no /dev/full"
for_each_command reports_full_disk

#!/bin/sh
# Usage: run.sh [CHECK...]
# Runs the named checks, or all but $SKIP, and goes on past one that fails.
set -u
unset MAKEFLAGS MFLAGS MAKELEVEL
[ $# -gt 0 ] || set -- sources layers calls c11 norm scripts page python manual imports tidy canaries

failed=
for check in "$@"; do
    if [ "$check" = "${SKIP:-}" ]; then
        continue
    elif sh "tests/lint/$check.sh"; then
        echo "ok   lint $check"
    else
        echo "FAIL lint $check"
        failed="$failed $check"
    fi
done
[ -z "$failed" ] || { echo "lint failed:$failed" && exit 1; }

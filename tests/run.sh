#!/bin/sh
# Usage: run.sh [--leaks] SUITE...
# Runs the suites, tests/shell/*.sh and maybe the leak tests, and sums them.
set -u
leaks=false
if [ "$1" = --leaks ]; then
    leaks=true
    shift
fi
passed=0 failed=0
log=$(mktemp) || exit 1
trap 'rm -f "$log"' EXIT
trap 'exit 130' INT TERM
# A test that runs make must not inherit the variant or the job server.
unset MAKEFLAGS MFLAGS MAKELEVEL

# Runs a program that ends with its own counts. One that dies is a failure.
add_counts() {
    name=$1
    shift
    "$@" > "$log" 2>&1 < /dev/null
    status=$?
    counts=$(sed -n 's/^\([0-9][0-9]*\) passed, \([0-9][0-9]*\) failed$/\1 \2/p' "$log" | tail -n 1)
    sed '/^[0-9]* passed, [0-9]* failed$/d' "$log"
    good=${counts% *} bad=${counts#* }
    if [ -z "$counts" ] || { [ "$status" -ne 0 ] && [ "$bad" -eq 0 ]; }; then
        echo "FAIL $name: ended with status $status"
        bad=1
    elif [ "$bad" -eq 0 ]; then
        echo "ok   $name ($good tests)"
    fi
    passed=$((passed + ${good:-0})) failed=$((failed + bad))
}

for suite in "$@"; do add_counts "${suite##*/}" "$suite"; done

for test in tests/shell/*.sh; do
    sh "$test" > "$log" 2>&1 < /dev/null
    case $? in
        0) passed=$((passed + 1)) && echo "ok   $test" ;;
        77) echo "skip $test: $(tail -n 1 "$log")" ;;
        *) failed=$((failed + 1)) && echo "FAIL $test" && sed 's/^/     /' "$log" ;;
    esac
done

if $leaks && command -v valgrind > /dev/null; then
    add_counts leaks sh tests/leaks.sh
elif $leaks; then
    echo "skip leaks: Valgrind is not installed"
fi

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]

#!/bin/sh
# tests/run.sh sums what it runs, and a suite that dies is a failure.
. tests/support/shell.sh

runner=$PWD/tests/run.sh
mkdir -p "$work/tests/shell"
cd "$work" || exit 1
echo 'exit 0' > tests/shell/passes.sh
echo 'exit 77' > tests/shell/skips.sh

# sums SUITE_SCRIPT STATUS_AND_LAST_LINE
sums() {
    printf '#!/bin/sh\n%s\n' "$1" > suite
    chmod +x suite
    sh "$runner" ./suite > output
    expect "$1" "$? $(tail -n 1 output)" "$2"
}

sums 'echo 5 passed, 0 failed' '0 6 passed, 0 failed'
sums 'echo 5 passed, 2 failed; exit 1' '1 6 passed, 2 failed'
sums 'echo 5 passed, 0 failed; exit 1' '1 6 passed, 1 failed'
sums 'exit 139' '1 1 passed, 1 failed'
sums 'exit 0' '1 1 passed, 1 failed'
echo 'exit 1' > tests/shell/fails.sh
sums 'echo 5 passed, 0 failed' '1 6 passed, 1 failed'

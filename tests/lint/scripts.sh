#!/bin/sh
# Every script, by its name or its first line.
set -eu
{
    find . -name '*.sh' ! -path './.build/*' ! -path './.grade/*'
    grep -rlE '^#!.*[/ ](ba)?sh$' .ci srcs tests --exclude='*.cpp' --exclude-dir=kept 2> /dev/null | sed 's|^|./|'
} | sort -u | xargs shellcheck -x

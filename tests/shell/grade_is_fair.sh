#!/bin/sh
# What no subject forbids passes, and what a subject asks for does not go unchecked.
# shellcheck source=tests/grade/fakes.sh
. tests/grade/fakes.sh

# grades passes|fails BODY PATTERN OPTION...
grades() {
    fake solver "$2"
    outcome=$1 pattern=$3
    shift 3
    expect "$outcome" grade --shrink-time 0 "$@" "$fakes/solver"
    shows "$pattern"
}

# refuses passes|fails BODY PATTERN OPTION...: the body answers the map with no route.
refuses() {
    outcome=$1 body=$2 pattern=$3
    shift 3
    grades "$outcome" "cat > \"\$0.map\"; real --dialect ${2:-42} < \"\$0.map\" > \"\$0.out\" 2>&1 && exec cat \"\$0.out\"
exec < \"\$0.map\"; $body" "$pattern" --only invalid/no-route "$@"
}

refuses passes 'echo "No way out" >&2' '^invalid/no-route +ok'
refuses passes 'cat; echo "No way out"' '^invalid/no-route +ok'
refuses fails 'cat' 'wrong .*no ERROR .*either stream'
refuses passes 'cat; exit 84' '^invalid/no-route +ok' --dialect epitech
refuses fails 'echo ERROR' 'wrong .*not "ERROR: invalid data format"' --dialect 01edu
refuses fails 'printf "Traceback (most recent call last):\nKeyError\n" >&2' 'crash .*KeyError'
refuses fails 'printf "panic: oh\n\ngoroutine 1\n" >&2; exit 2' 'crash .*panic: oh'
refuses passes 'echo "fatal error: no route" >&2' '^invalid/no-route +ok'

refuses fails './no-such-program' 'crash .*did not start'
grades fails 'real' 'wrong .*begin with P' --only corridor --dialect epitech

grades passes 'echo Error >&2' '^ +optional: .*dash' --only dashes
grades fails 'echo Error >&2' 'wrong .*refuses a valid map: "Error"' --only dashes --strict

grades fails 'real | grep ^L' 'wrong .*not printed before the moves' --only corridor
grades fails 'real | grep -v "^#[^#]"' 'wrong .*lacks the comment' --only plain-comments
grades fails 'real --dialect epitech | grep -v "^#rooms"' 'wrong .*lacks the heading #rooms' --only corridor --dialect epitech
grades fails 'real --dialect epitech; exit 1' 'wrong .*exit status 1 for a valid map' --only corridor --dialect epitech
grades passes 'echo Thinking; real; echo Done' '^valid/corridor +ok' --only corridor --skip-text

# shellcheck disable=SC2016  # for the fakes to expand
{
    grades passes 'real --dialect 01edu < "$1"' '^valid/corridor +ok' --only corridor --dialect 01edu
    grades passes '[ $# = 0 ] && real' '^valid/corridor +ok' --only corridor --dialect 01edu --stdin
}

#!/bin/sh
# The man page has the version, and under each command the options of its --help, no more and no fewer.
. tests/support/shell.sh

page=docs/lem-in.1
commands=$("$lem_in" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p')
expect "the commands" "$(sed -n '/^\.Sh COMMANDS/,/^\.Sh [^C]/s/^\.Ss //p' $page)" "$commands"
expect "the version" "$(sed -n 's/^\.Os //p' $page)" "$("$lem_in" --version)"

# Shared options stand under a heading such as `.Ss Options of solve, check and view`.
for command in $commands; do
    "$lem_in" "$command" --help | sed -n 's/^  --\(\[no-\]\)\{0,1\}\([a-z-]*\).*/\2/p' | sort > "$work/help"
    [ -s "$work/help" ] || fail "no options in the help of $command"
    awk -v command="$command" '
        /^\.S[hs] / { applies = /^\.Ss/ && ($0 ~ " " command "(,| |$)" || /every command/) }
        applies && /^\.It Fl -/ { print substr($3, 2) }' $page | sort > "$work/page"
    diff "$work/help" "$work/page" || fail "$command: < only in --help, > only in $page"
done

grader=${LEM_IN_GRADE:-./lem-in-grade} page=docs/lem-in-grade.1
expect "the grader's version" "$(sed -n 's/^\.Os //p' $page)" "$("$grader" --version)"
expect "the grader's options" "$(sed -n 's/^\.It Fl -\([a-z-]*\).*/\1/p' $page | sort)" \
    "$("$grader" --help | sed -n 's/^  --\([a-z-]*\).*/\1/p' | sort)"

#!/bin/sh
# Usage: embed.sh FOLDER
# Prints the replay page as the source of the two functions in page.h.
set -eu
export LC_ALL=C
page=$(sh "$(dirname "$0")/bundle.sh" "$1")

# define NAME: a function that returns standard input.
define() {
	printf '\nt_slice %s(void)\n{\nstatic const unsigned char bytes[] = {\n' "$1"
	od -A n -v -t u1 | sed 's/[0-9][0-9]*/&,/g'
	printf '};\nreturn ft_slice((const char *)bytes, sizeof(bytes));\n}\n'
}

echo '#include "page.h"'
printf '%s\n' "$page" | sed '/^@RUN@$/,$d' | define page_before_run
printf '%s\n' "$page" | sed '1,/^@RUN@$/d' | define page_after_run

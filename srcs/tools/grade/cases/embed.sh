#!/bin/sh
# Usage: embed.sh maps/NAME.SUFFIX...
# Prints the source of sample_map, which cases.h declares.
set -eu

printf '#include "cases.h"\n\nt_slice sample_map(t_slice name)\n{\n'
for file in "$@"; do
	name=${file#maps/}
	printf 'if (ft_is(name, "%s")) return ft_string(""\n' "${name%.*}"
	od -A n -v -t o1 "$file" | sed -e 's/ *\([0-7][0-7]*\) */\\\1/g' -e 's/.*/"&"/'
	echo ');'
done
printf 'return ft_string("");\n}\n'

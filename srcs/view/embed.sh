#!/bin/sh
# Usage: embed.sh FOLDER
# Folds the page's files into one and prints it as the source of the two
# functions in page.h.
set -eu
export LC_ALL=C
cd "$1"

# The modules become one, so they lose their imports, each a single line.
# Only main.js runs anything as it loads, so only its place matters.
scripts() {
	for module in *.js; do
		[ "$module" = main.js ] || cat "$module"
	done
	cat main.js
}

page() {
	while IFS= read -r line; do
		case $line in
		*'href="style.css"'*)
			echo '<style>'
			cat style.css
			echo '</style>'
			;;
		*'src="main.js"'*)
			echo '<script type="module">'
			scripts | sed -e '/^import /d' -e 's/^export //'
			echo '</script>'
			;;
		*) printf '%s\n' "$line" ;;
		esac
	done < index.html
}

# define NAME: a function that returns standard input.
define() {
	printf '\nt_slice %s(void)\n{\nstatic const unsigned char bytes[] = {\n' "$1"
	od -A n -v -t u1 | sed 's/[0-9][0-9]*/&,/g'
	printf '};\nreturn ft_slice((const char *)bytes, sizeof(bytes));\n}\n'
}

echo '#include "page.h"'
page | sed '/^@RUN@$/,$d' | define page_before_run
page | sed '1,/^@RUN@$/d' | define page_after_run

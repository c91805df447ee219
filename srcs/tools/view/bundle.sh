#!/bin/sh
# Usage: bundle.sh FOLDER [MODULE...]
# Prints FOLDER/index.html with its style sheets and scripts folded in. The
# modules are others that those of FOLDER import.
set -eu
export LC_ALL=C
folder=$1
shift

# The modules become one, so they lose their imports, each a single line.
# Only main.js runs anything as it loads, so only its place matters.
scripts() {
	for module in "$@" "$folder"/*.js; do
		[ "${module##*/}" = main.js ] || cat "$module"
	done
	cat "$folder/main.js"
}

while IFS= read -r line; do
	case $line in
	*'rel="stylesheet"'*)
		sheet=${line#*href=\"}
		echo '<style>'
		cat "$folder/${sheet%%\"*}"
		echo '</style>'
		;;
	*'src="main.js"'*)
		echo '<script type="module">'
		scripts "$@" | sed -e '/^import /d' -e 's/^export //'
		echo '</script>'
		;;
	*) printf '%s\n' "$line" ;;
	esac
done < "$folder/index.html"

#!/bin/sh
# Usage: assemble.sh MODULE.wasm EXAMPLE...
# Prints the playground: its page, with the worker, the solver and the examples inside.
set -eu
export LC_ALL=C
here=$(dirname "$0") module=$1
shift

in_base64() {
	base64 < "$1" | tr -d '\n'
}

examples() {
	for file in "$@"; do
		printf '%s %s\n' "${file#maps/}" "$(in_base64 "$file")"
	done
}

sh "$here/../view/bundle.sh" "$here/page" "$here/../view/page/elements.js" "$here/../view/page/saving.js" |
	while IFS= read -r line; do
		case $line in
		@WORKER@) cat "$here"/worker/*.js | sed -e '/^import /d' -e 's/^export //' ;;
		@MODULE@) in_base64 "$module" && echo ;;
		@EXAMPLES@) examples "$@" ;;
		*) printf '%s\n' "$line" ;;
		esac
	done

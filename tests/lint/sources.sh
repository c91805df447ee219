#!/bin/sh
# The Makefiles name every source, and find none by wildcard.
set -eu

# same_sources FOLDER: SOURCES of its Makefile against the files in its srcs/.
same_sources() {
    # shellcheck disable=SC2016
    named=$(printf 'named-sources:\n\t@echo $(SOURCES)\n' |
        "${MAKE:-make}" -s -C "$1" -f Makefile -f - named-sources | tr ' ' '\n')
    found=$(cd "$1/srcs" && find . -name '*.cpp' | sed 's|^\./||')
    odd=$(printf '%s\n%s\n' "$named" "$found" | sort | uniq -u)
    [ -z "$odd" ] || { echo "only in $1/Makefile or only in $1/srcs: $odd" && exit 1; }
}

same_sources .
same_sources libft
! find Makefile libft/Makefile srcs \( -name Makefile -o -name '*.mk' \) \
    -exec grep -HE '^SOURCES.*\$\((wildcard|shell)' {} + | grep .

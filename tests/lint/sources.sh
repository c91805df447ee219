#!/bin/sh
# The Makefiles name every file that they build from, and find none by wildcard.
set -eu

# same_files LIST FOUND: what the Makefile expands LIST to, against the files that are there.
same_files() {
    named=$(printf 'named-files:\n\t@echo %s\n' "$1" | "${MAKE:-make}" -s -f Makefile -f - named-files | tr ' ' '\n')
    odd=$(printf '%s\n%s\n' "$named" "$2" | sort | uniq -u)
    [ -z "$odd" ] || { echo "only in a Makefile, or in none: $odd" && exit 1; }
}

# shellcheck disable=SC2016
{
    same_files '$(SOURCES:%=srcs/%)' "$(find srcs -name '*.cpp')"
    same_files '$(PAGE) $(PLAYGROUND)' "$(find srcs -type f \( -path '*/page/*' -o -path '*/worker/*' \))"
    same_files '$(LIBFT_FILES)' "$(find libft -name '*.cpp' -o -name '*.h' -o -name '*.mk' -o -name Makefile)"
    same_files '$(filter tests/suite/%,$(SUITE_SOURCES))' "$(find tests/suite -name '*.cpp')"
}
! find Makefile libft srcs tests \( -name Makefile -o -name '*.mk' \) -exec grep -H '(wildcard' {} + | grep .

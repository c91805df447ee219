#!/bin/sh
# An area includes only what the table in docs/architecture.md lets it use.
set -eu

# shellcheck disable=SC2016
find srcs includes libft \( -name '*.cpp' -o -name '*.h' \) -exec awk '
    function area_of(path,    part) {
        split(path, part, "/")
        if (part[1] == "libft") return "libft"
        if (part[2] == "lemin.h") return "library"
        return part[2] == "lem_in.h" ? "core" : part[2]
    }
    function exists(path,    line, found) {
        found = (getline line < path) >= 0
        close(path)
        return found
    }
    # The file that the compiler takes for a quoted name.
    function resolve(header,    path) {
        path = FILENAME
        sub(/[^\/]*$/, "", path)
        path = path header
        if (!exists(path)) path = (exists("includes/" header) ? "" : "libft/") "includes/" header
        while (sub(/[^\/.]+\/\.\.\//, "", path)) continue
        return path
    }
    function refuse(why) { print FILENAME ":" FNR ": " why; failed = 1 }

    FILENAME ~ /\.md$/ {
        if ($0 !~ /^\| `[a-z]*` \|/) next
        gsub(/`/, "")
        split($0, cell, / *\| */)
        uses[cell[2]] = ", " cell[5] ", "
        next
    }
    !/^#[ \t]*include/ { next }
    /</ {
        if (FILENAME !~ /(libft\/srcs\/ft_system\.cpp|grade\/run\/posix\.h|library\/(primitives|escape)\.cpp)$/ &&
            !/<std(arg|bool|def|int)\.h>/)
            refuse("this file may not include the C library")
        next
    }
    {
        split($0, quoted, /"/)
        path = resolve(quoted[2]); area = area_of(FILENAME); other = area_of(path)
        if (!(area in uses)) refuse("its folder is no area of the table")
        else if (other == area) next
        else if (path ~ /^srcs\//) refuse(quoted[2] " is private to " other)
        else if (!index(uses[area], ", " other ", ")) refuse(area " may not use " other)
    }
    END { exit failed }' docs/architecture.md {} +

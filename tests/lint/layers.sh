#!/bin/sh
# A module includes only what the table in docs/architecture.md gives it, and what those may.
set -eu

# shellcheck disable=SC2016
find srcs includes libft \( -name '*.cpp' -o -name '*.h' \) -exec awk '
    # A module goes by the last part of its folder.
    function module_of(path,    part, count) {
        count = split(path, part, "/")
        if (part[1] == "libft") return "libft"
        if (part[1] == "includes") return owner[part[2]]
        return part[count - 1] == "srcs" ? "cli" : part[count - 1]
    }
    function may_include(module, other,    direct, count, i) {
        if (module == other || below[module] == "all") return 1
        count = split(below[module], direct, /, */)
        for (i = 1; i <= count; i++)
            if (may_include(direct[i], other)) return 1
        return 0
    }
    function exists(path,    line, found) {
        found = (getline line < path) >= 0
        close(path)
        return found
    }
    function refuse(why) { print FILENAME ":" FNR ": " why; failed = 1 }

    FILENAME ~ /\.md$/ {
        gsub(/`/, "")
        if (split($0, cell, / *\| */) < 7 || cell[2] !~ /^[0-9]$/) next
        sub(/.*\//, "", cell[3])
        below[cell[3]] = cell[6]
        for (i = split(cell[5], headers, /, */); i > 0; i--) owner[headers[i]] = cell[3]
        next
    }
    !/^#[ \t]*include/ { next }
    /</ {
        if (FILENAME != "libft/srcs/ft_system.cpp" && FILENAME != "srcs/grade/posix.h" && !/<std(arg|bool|def|int)\.h>/)
            refuse("only ft_system.cpp and posix.h may include the C library")
        next
    }
    {
        split($0, quoted, /"/)
        header = quoted[2]; module = module_of(FILENAME); folder = FILENAME
        sub(/[^\/]*$/, "", folder)
        if (header ~ /\//) refuse("a path reaches into another module")
        else if (!(module in below)) refuse("its module is in no layer")
        else if (exists("libft/includes/" header) || (header == "lem_in.h" && module != "libft")) next
        else if (folder != "includes/" && exists(folder header)) next
        else if (!may_include(module, owner[header])) refuse(module " may not include " header)
    }
    END { exit failed }' docs/architecture.md {} +

#!/bin/sh
# A module includes only what the table in docs/architecture.md gives it, and what those may.
set -eu

# shellcheck disable=SC2016
find srcs includes libft \( -name '*.cpp' -o -name '*.h' \) -exec awk '
    function module_of(path,    part) {
        split(path, part, /[\/.]/)
        if (part[1] == "libft") return "libft"
        return part[2] == "main" ? "cli" : part[2]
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
        if (split($0, cell, / *\| */) < 6 || cell[2] !~ /^[0-9]$/) next
        gsub(/[`\/]/, "", cell[3])
        for (i = split(cell[3], modules, /, */); i > 0; i--) below[modules[i]] = cell[5]
        next
    }
    !/^#[ \t]*include/ { next }
    /</ {
        if (FILENAME != "libft/srcs/ft_system.cpp" && !/<std(arg|bool|def|int)\.h>/)
            refuse("only ft_system.cpp may include the C library")
        next
    }
    {
        split($0, quoted, /"/)
        header = quoted[2]; module = module_of(FILENAME); folder = FILENAME
        sub(/[^\/]*$/, "", folder)
        if (header ~ /\//) refuse("a path reaches into another module")
        else if (!(module in below)) refuse(module " is on no floor")
        else if (exists("libft/includes/" header) || (header == "lem_in.h" && module != "libft")) next
        else if (folder != "includes/" && exists(folder header)) next
        else if (!may_include(module, module_of("includes/" header))) refuse(module " may not include " header)
    }
    END { exit failed }' docs/architecture.md {} +

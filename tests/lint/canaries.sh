#!/bin/sh
# Each check can fail: in a small copy of the project it passes, then names a planted fault.
. tests/support/shell.sh

main=srcs/core/main.cpp rules=srcs/verify/rules/foul.cpp page=srcs/tools/view/page
grader=srcs/tools/grade/cases/flyin_cases.cpp
sources="$main $rules srcs/core/plan/plan.cpp $grader"
# shellcheck disable=SC2086  # several files
tar -cf - $sources $page srcs/verify/rules/*.h srcs/tools/grade/*.h srcs/tools/grade/*/*.h includes docs libft/includes \
    libft/srcs/ft_system.cpp libft/srcs/ft_slice.cpp libft/srcs/ft_fields.cpp tests/lint tests/support/shell.sh \
    tests/browser .clang-tidy .eslintrc.json | tar -xf - -C "$work"
cd "$work" || exit 1
mkdir -p tests/suite tests/fuzz/targets
echo 'int answer() { return 42; }' > tests/suite/named.cpp
cat > Makefile << END
SOURCES := $(echo "$sources" | sed 's|srcs/||g')
SUITE_SOURCES := tests/suite/named.cpp
PAGE := $(echo $page/*)
LIBFT_FILES := $(echo libft/*/*)
objects:
	for source in $sources libft/srcs/*; do \\
	    object=.build/gcc-O0/\$\$(echo \$\${source%.cpp}.o | sed 's|srcs/||'); mkdir -p \$\${object%/*}; \\
	    gcc -x c -Iincludes -Ilibft/includes -c \$\$source -o \$\$object || exit 1; done
END

# catches CHECK FILE TEXT_TO_APPEND PART_OF_THE_REPORT
catches() {
    [ "$1" = "${passes:-}" ] || sh "tests/lint/$1.sh" > report 2>&1 || fail "$1 fails with no fault planted: $(cat report)"
    passes=$1
    if [ -f "$2" ]; then cp "$2" saved; fi
    printf '%b\n' "$3" >> "$2"
    if sh "tests/lint/$1.sh" > report 2>&1; then fail "$1 misses, in $2: $3"; fi
    grep -q -- "$4" report || fail "$1 does not report $4: $(cat report)"
    if [ -f saved ]; then mv saved "$2"; else rm "$2"; fi
}

catches sources srcs/core/unnamed.cpp '' unnamed.cpp
catches sources tests/suite/unnamed.cpp '' unnamed.cpp
catches sources Makefile "ALL := \$(wildcard *)" wildcard
catches layers $main '#include "extensions/maps.h"' 'core may not use extensions'
catches layers includes/lemin.h '#include "maze/maze.h"' 'library may not use maze'
catches layers $grader '#include "../../../verify/rules/replay.h"' 'private to verify'
catches layers $main '#include <string.h>' 'C library'
catches calls libft/srcs/ft_slice.cpp 'bool f(void) { return ft_is_blank(0); }' 'call each other'
catches calls $rules '#include "core/plan.h"\nint64_t f(void) { return turns_needed(1, 1, 1); }' 'reaches the solver'
catches calls $grader 'int sync(void);\nint f(void) { return sync(); }' 'only posix.cpp'
catches c11 $main 'void *nothing = nullptr;' nullptr
catches norm libft/srcs/ft_system.cpp '\nint\tf(int a)\n{\n\treturn (a ? 1 : 2);\n}' TERNARY
catches scripts tests/planted.sh '#!/bin/sh\ncd nowhere' SC2164
catches page $page/planted.js 'undeclared();' no-undef
catches python tests/browser/planted.py 'import os' F401
catches manual docs/lem-in.1 '.Bl -tag -width Ds' 'missing end of block'
catches tidy $main 'int f() { int *none = 0; return *none; }' NullDereference
catches tidy tests/suite/named.cpp 'int f() { int *none = 0; return *none; }' NullDereference

printf '#include <stdio.h>\nint main(void) { return puts(""); }\n' | "${CC:-gcc}" -x c - -o chatty
if sh tests/lint/imports.sh chatty > report; then fail "imports misses puts"; fi
grep -q puts report || fail "imports does not report puts: $(cat report)"

#!/bin/sh
# Each check can fail: in a small copy of the project it passes, then names a planted fault.
. tests/support/shell.sh

mkdir -p "$work/srcs/check" "$work/srcs/view" "$work/libft/srcs" "$work/tests/suite"
cp -R includes docs .clang-tidy .eslintrc.json "$work"
cp -R libft/includes "$work/libft"
cp -R srcs/view/page "$work/srcs/view"
cp -R tests/lint tests/support tests/browser "$work/tests"
cp srcs/main.cpp "$work/srcs"
cp libft/srcs/ft_system.cpp libft/srcs/ft_slice.cpp libft/srcs/ft_fields.cpp "$work/libft/srcs"
cd "$work" || exit 1
rm tests/support/*.cpp
cat > Makefile << END
SOURCES := main.cpp
PAGE := $(echo srcs/view/page/*)
LIBFT_FILES := $(echo libft/*/*)
END

# catches CHECK FILE TEXT_TO_APPEND PART_OF_THE_REPORT
catches() {
    sh "tests/lint/$1.sh" > report 2>&1 || fail "$1 fails with no fault planted: $(cat report)"
    if [ -f "$2" ]; then cp "$2" saved; fi
    printf '%b\n' "$3" >> "$2"
    if sh "tests/lint/$1.sh" > report 2>&1; then fail "$1 misses, in $2: $3"; fi
    grep -q -- "$4" report || fail "$1 does not report $4: $(cat report)"
    if [ -f saved ]; then mv saved "$2"; else rm "$2"; fi
}

catches sources srcs/check/unnamed.cpp '' unnamed.cpp
catches layers srcs/check/cheat.cpp '#include "plan.h"' 'check may not include plan.h'
catches sources tests/suite/unnamed.cpp '' unnamed.cpp
catches sources Makefile "ALL := \$(wildcard *)" wildcard
catches calls libft/srcs/ft_slice.cpp 'bool f(void) { return ft_is_blank(0); }' 'call each other'
catches layers includes/moves.h '#include "disjoint.h"' 'moves may not include disjoint.h'
catches layers srcs/main.cpp '#include <string.h>' 'C library'
catches c11 srcs/main.cpp 'void *nothing = nullptr;' nullptr
catches norm libft/srcs/ft_system.cpp '\nint\tf(int a)\n{\n\treturn (a ? 1 : 2);\n}' TERNARY
catches scripts tests/planted.sh '#!/bin/sh\ncd nowhere' SC2164
catches page srcs/view/page/planted.js 'undeclared();' no-undef
catches python tests/browser/planted.py 'import os' F401
catches manual docs/lem-in.1 '.Bl -tag -width Ds' 'missing end of block'
catches tidy srcs/main.cpp 'int f() { int *none = 0; return *none; }' NullDereference

printf '#include <stdio.h>\nint main(void) { return puts(""); }\n' | "${CC:-gcc}" -x c - -o chatty
if sh tests/lint/imports.sh chatty > report; then fail "imports misses puts"; fi
grep -q puts report || fail "imports does not report puts: $(cat report)"

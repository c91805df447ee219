#!/bin/sh
# Lost memory is a leak, and memory that is freed or still reachable is none.
# shellcheck source=tests/grade/fakes.sh
. tests/grade/fakes.sh
command -v valgrind > /dev/null || { echo 'Valgrind is not installed' && exit 77; }

cat > "$scratch/solver.cpp" << 'END'
#include <stdio.h>
#include <stdlib.h>
void *volatile block;
int main(int argc, char **) {
    block = malloc(99);
    if (argc > 1) block = 0;
    fputs("no line end", stderr);
    return system("\"$FAKES_LEM_IN\"") != 0;
}
END
expect passes "${CXX:-c++}" "$scratch/solver.cpp" -o "$fakes/solver"
expect passes grade --leaks --only corridor "$fakes/solver"
shows '^Leaks +1 of 1 '
expect fails grade --leaks --only corridor --shrink-time 0 "$fakes/solver" leak
shows '^valid/corridor +leak .*99 bytes'

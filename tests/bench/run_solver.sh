# shellcheck shell=sh
# One run of a solver on one map, and what to call it. Sourced by bench.sh,
# which reads the results.
# shellcheck disable=SC2034,SC2154

lem_in=${LEM_IN:-./lem-in}
grader=${LEM_IN_GRADE:-./lem-in-grade}
time_limit=${TIME_LIMIT:-60}
seed=${SEED:-1}

refuse() {
    printf 'ERROR: %s\n' "$1" >&2
    exit 2
}

# need_number NAME VALUE LEAST
need_number() {
    case $2 in
    '' | *[!0-9]* | 0?* | ??????????*) ;;
    *) [ "$2" -lt "$3" ] || return 0 ;;
    esac
    refuse "$1 takes a whole number from $3 to 999999999, not \"$2\""
}

# find_program NAME PATH sets `program`. A file here comes before one on PATH.
find_program() {
    case $2 in
    \~/*) program=$HOME/${2#??} ;;
    /* | ./*) program=$2 ;;
    *) if [ -e "./$2" ]; then program=./$2; else program=$(command -v -- "$2") || program=$2; fi ;;
    esac
    if [ ! -f "$program" ] || [ ! -x "$program" ]; then
        refuse "$1: \"$2\" is no executable file"
    fi
}

# Checks the shared settings, and makes the folder `work` for this run.
prepare_runs() {
    need_number SEED "$seed" 0
    work=$(mktemp -d "${TMPDIR:-/tmp}/lem-in.XXXXXX") || exit 2
    trap 'rm -rf "$work"' EXIT
    trap 'exit 130' HUP INT PIPE TERM
    "$grader" --time-limit "$time_limit" --version > /dev/null 2>&1 ||
        refuse "TIME_LIMIT takes seconds, up to 1000000, not \"$time_limit\""
}

# run_timed INPUT COMMAND... writes $work/out and $work/err, and sets `status`,
# `microseconds` and `kilobytes`. False, with `result`, where the
# command did not end by itself.
run_timed() {
    input=$1
    shift
    figures=$("$grader" --measure "$input" --keep "$work" --time-limit "$time_limit" --output-limit 2000 \
        --memory-limit 0 -- "$@") || exit 2
    read -r ending status microseconds kilobytes << END
$figures
END
    # That is how a wrapper script reports a signal.
    if [ "$ending" = exit ] && [ "$status" -gt 128 ] && [ "$status" -lt 160 ]; then
        ending=signal status=$((status - 128))
    fi
    over=-
    case $ending in
    exit) return 0 ;;
    signal) result=crash ;;
    *) result=$ending ;;
    esac
    return 1
}

# judge_moves MAP sets `result` (ok, longer or wrong) and `over` for
# the answer in $work/out.
judge_moves() {
    # A warning may come before the verdict, which is the last line.
    verdict=$("$lem_in" check --map-fd 3 3< "$1" < "$work/out" 2>&1 | tail -n 1)
    result=ok over=-
    case $verdict in
    'OK turns='*)
        turns=${verdict#OK turns=} optimum=${verdict#*optimum=}
        turns=${turns%% *} optimum=${optimum%% *}
        over=$((turns - optimum))
        [ "$over" -eq 0 ] || result=longer
        ;;
    *) result=wrong ;;
    esac
}

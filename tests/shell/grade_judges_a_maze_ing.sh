#!/bin/sh
# An A-Maze-ing program is judged by the file that it writes.
# shellcheck source=tests/grade/fakes.sh disable=SC2016
. tests/grade/fakes.sh

# mazes passes|fails FILTER AFTERWARDS PATTERN OPTION...: the filter edits the configuration.
mazes() {
    fake program "maze=\$($2 < \"\$1\" | real generate --a-maze-ing) || exit 1
echo \"\$maze\" > \"\$(sed -n 's/^OUTPUT_FILE=//p' \"\$1\")\"; $3"
    outcome=$1 pattern=$4
    shift 4
    expect "$outcome" grade --dialect a-maze-ing --rounds 1 "$@" "$fakes/program"
    shows "$pattern"
}

mazes passes cat : 'longer: 0 .*failed: 0$' --strict
for config in maps/a-maze-ing/*/*; do shows "^$(echo "$config" | sed 's/^maps.//; s/\.txt$//') "; done
mazes passes cat 'read -r key; exit 139' '^PASS: .*with the bonus' --sheet
mazes passes cat 'kill -s SEGV $$' '^WARNING: .*crashed after' --sheet
mazes fails 'sed s/^SEED=.*/SEED=42/' : '^Seed +FAIL .*two seeds' --sheet
mazes fails 'sed s/=True/=False/' : 'Mend first: Perfect mazes' --sheet
shows '^    \|.*!!'
mazes fails 'sed s/=Maybe/=True/' : 'perfect-maybe +wrong .*a maze for a bad configuration' --sheet
mazes fails 'sed "s/^SEED=.*/SEED=$$/"' : '^Seed +FAIL .*two mazes' --sheet
mazes passes 'sed "s/^SEED=.*/SEED=$$/; s/^RANDOM=/SEED=/"' : '^Seed +yes' --sheet --seed-key RANDOM

needs='grep -q ^A=1 "$1" && grep -q ^B=2 "$1" && cat'
mazes fails "$needs" : 'What to try: .*--config' --sheet
mazes passes "$needs" : '^PASS' --sheet --only perfect/ --config A=1 --config=B=2

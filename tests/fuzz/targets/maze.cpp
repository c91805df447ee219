// Tremaux's walk is legal, and its shortest route is the planner's on the converted maze.
#include <iterator>

#include "targets.hpp"

namespace {

const char *const kOptions[] = {"--format blocks",   "--format lines", "--format digits",    "--format pbm",
                                "--format movingai", "--to 1,1",       "--from 0,0 --to 2,1"};

void walk_and_solve(const std::string &options, const std::string &maze) {
    const Run drawn = run_whole_and_in_pieces("tremaux " + options, maze);
    const Run map = run_capped("convert --ants 1 " + options, maze);
    if (drawn.status != 0 || map.status == kOutOfMemory) return;
    map.require(map.status == 0, "a map of the maze that tremaux walks");
    const Run summary = run_capped("tremaux --summary " + options, maze);
    const Run solved = run_capped("--summary", map.out);
    if (solved.status == kOutOfMemory) return;
    solved.require(solved.status == 0 && solved.figure("turns=") == summary.figure("shortest="), summary.out);
    const Run walk = run_capped("tremaux --moves " + options, maze);
    const Run verdict = run_capped("check", walk.out);
    if (walk.status == kOutOfMemory || verdict.status == kOutOfMemory) return;
    verdict.require(verdict.status == 0 && verdict.figure("turns=") == summary.figure("walked="), summary.out);
}

}  // namespace

void fuzz_maze(const std::string &input) {
    walk_and_solve("", input);
    walk_and_solve(kOptions[input.size() % std::size(kOptions)], input);
}

// A walk is legal, the shortest route is the planner's on the converted maze, and an audited path is that long.
#include <iterator>

#include "targets.hpp"

namespace {

const char *const kOptions[] = {"--format blocks",   "--format lines", "--format digits",    "--format pbm",
                                "--format movingai", "--to 1,1",       "--from 0,0 --to 2,1", "--format hex",
                                "--format num",      "--spaced",       "--packed",            "--walls 0X"};
const char *const kWalkers[] = {"tremaux", "shortest", "left-hand", "right-hand"};

void walk_and_solve(const std::string &options, const std::string &maze) {
    const std::string walker = std::string("maze --walker ") + kWalkers[maze.size() / 3 % std::size(kWalkers)] + " ";
    const Run drawn = run_whole_and_in_pieces(walker + options, maze);
    const Run map = run_capped("convert --ants 1 " + options, maze);
    if (drawn.status != 0 || map.status == kOutOfMemory) return;
    map.require(map.status == 0, "a map of the maze that was walked");
    const Run summary = run_capped(walker + "--summary " + options, maze);
    const Run solved = run_capped("--summary", map.out);
    if (solved.status == kOutOfMemory || summary.status == kOutOfMemory) return;
    solved.require(solved.status == 0 && solved.figure("turns=") == summary.figure("shortest="), summary.out);
    const Run walk = run_capped(walker + "--moves " + options, maze);
    const Run verdict = run_capped("check", walk.out);
    if (walk.status == kOutOfMemory || verdict.status == kOutOfMemory) return;
    verdict.require(verdict.status == 0 && verdict.figure("turns=") == summary.figure("walked="), summary.out);
}

}  // namespace

void fuzz_maze(const std::string &input) {
    walk_and_solve("", input);
    run_capped(input.size() % 2 ? "maze --draw svg" : "tremaux --draw png", input);
    const Run audit = run_capped("check", input);
    if (audit.out.rfind("OK path=", 0) == 0) {
        const Run solved = run_capped("maze --summary", input);
        solved.require(solved.status == kOutOfMemory || solved.figure("shortest=") == audit.figure("path="), audit.out);
    }
    walk_and_solve(kOptions[input.size() % std::size(kOptions)], input);
}

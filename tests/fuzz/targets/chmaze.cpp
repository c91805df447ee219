// The bit-row search and the planner, on the converted case, agree.
#include "targets.hpp"

void fuzz_chmaze(const std::string &input) {
    const Run answers = run_whole_and_in_pieces("chmaze --route", input);
    const Run map = run_capped("convert --format chmaze", input);
    if (map.status != 0 || answers.status == kOutOfMemory) return;
    answers.require(answers.out.rfind("Case 1: ", 0) == 0, "an answer to the case that convert takes");
    const Run solved = run_capped("--summary", map.out);
    if (solved.status == kOutOfMemory) return;
    solved.require(solved.figure("turns=") == answers.figure("Case 1: Luke and Leia can escape in "), answers.out);
}

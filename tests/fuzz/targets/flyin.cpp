// Whatever is solved passes check, with its proof; and the input is tried as a map with moves.
#include "targets.hpp"

void fuzz_flyin(const std::string &input) {
    const std::string rules = input.size() % 2 ? " --max-ants 50" : " --max-ants 50 --dialect flyin";
    const Run judged = run_whole_and_in_pieces("check" + rules, input);
    if (judged.status == 0) judged.require(judged.figure("turns=") >= judged.figure("optimum="), "no fewer turns than the optimum");
    run_capped("check --hold-links" + rules, input);
    run_capped("view" + rules, input);
    run_capped("--summary --proof --dialect flyin --max-ants 2147483647", input);
    const Run solved = run_whole_and_in_pieces("--proof" + rules, input);
    if (solved.status != 0) return;
    const Run verdict = run_capped("check --optimal --map-fd 3" + rules, solved.out, input);
    verdict.require(verdict.status == kOutOfMemory || verdict.out.find(" proved") != std::string::npos,
                    "a proved OK for:\n" + solved.out.substr(0, 2000));
}

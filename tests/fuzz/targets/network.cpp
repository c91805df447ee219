// Whatever is solved passes check, with its proof; and the input is tried as a solver's output.
#include "targets.hpp"

void fuzz_network(const std::string &input) {
    static const char *const kReports[] = {"--bottlenecks", "--print json", "--print arrivals", "--print positions", "view", "convert"};
    const Run judged = run_whole_and_in_pieces("check --max-ants 200", input);
    if (judged.status == 0) judged.require(judged.figure("turns=") >= judged.figure("optimum="), "no fewer turns than the optimum");
    run_capped(std::string(kReports[input.size() % 6]) + " --max-ants 200", input);
    const Run solved = run_whole_and_in_pieces(input.size() % 5 ? "--proof --max-ants 200" : "--proof --earliest --max-ants 200", input);
    if (solved.status != 0 || may_hide_a_command(input)) return;
    const Run verdict = run_capped("check --optimal --map-fd 3", solved.out, input);
    verdict.require(verdict.status == kOutOfMemory || verdict.out.find(" proved") != std::string::npos,
                    "a proved OK for:\n" + solved.out.substr(0, 2000));
}

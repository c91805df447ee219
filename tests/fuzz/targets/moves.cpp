// The input is a solver's output. No run that check accepts beats the optimum.
#include <iterator>

#include "targets.hpp"

namespace {

const char *const kCheckRules[] = {"", "--dialect 42", "", "--dialect 01edu", "", "--dialect epitech", "--name-space",
                              "--skip-text"};
const char *const kTrueMap = "3\n##start\nporch 0 0\nhall 1 0\n##end\nnest 2 0\nporch-hall\nhall-nest\n";

void require_sound(const Run &verdict) {
    if (verdict.out.empty()) return verdict.require(verdict.status != 0, "a verdict");
    verdict.require(verdict.out.find('\n') == verdict.out.size() - 1, "a verdict of one line");
    verdict.require(verdict.out.rfind(verdict.status == 0 ? "OK " : "KO", 0) == 0, "OK exactly with status 0");
    if (verdict.status != 0) return;
    const long long turns = verdict.figure("turns="), optimum = verdict.figure("optimum=");
    verdict.require(turns >= optimum, "no fewer turns than the optimum");
    verdict.require(turns == optimum || verdict.out.find(" proved") == std::string::npos, "no proof of a slow run");
}

}  // namespace

void fuzz_moves(const std::string &input) {
    const std::string rules = std::string("--max-ants 50 ") + kCheckRules[input.size() % std::size(kCheckRules)];
    require_sound(run_whole_and_in_pieces("check " + rules, input));
    require_sound(run_capped("check --map-fd 3 " + rules, input, kTrueMap));
    run_capped("view " + rules, input);
    const Run explained = run_capped("check --explain " + rules, input);
    if (explained.out.find("\nlost=") != std::string::npos)
        explained.require(explained.figure("lost=") == explained.figure("turns=") - explained.figure("optimum=") &&
                              explained.figure(" schedule=") >= 0 && explained.figure(" routes=") >= 0,
                          "losses that add up");
}

// Whatever is solved passes check, with its proof.
#include <iterator>

#include "targets.hpp"

namespace {

const char *const kRules[] = {"--dialect 42", "--dialect 01edu", "--dialect epitech",
                              "--name-space", "--dialect amazed --name-space --no-comments --no-link-self"};

// Against the echoed map, then against the true one.
Run check_passes(const std::string &rules, const std::string &map, const Run &solved) {
    Run verdict;
    for (const char *check : {"check --optimal ", "check --optimal --map-fd 3 "}) {
        verdict = run_capped(check + rules, solved.out, map);
        verdict.require(verdict.status == kOutOfMemory ||
                            (verdict.status == 0 && verdict.out.find(" proved") != std::string::npos),
                        "OK for lem-in " + solved.arguments + ":\n" + solved.out.substr(0, 2000));
    }
    return verdict;
}

void solve_and_check(const std::string &rules, const std::string &map) {
    const Run proved = run_whole_and_in_pieces("--proof " + rules, map);
    // Fly-in's output has no echo, and a target of its own.
    if (proved.status != 0 || proved.out[0] == 'D' || may_hide_a_command(map)) return;
    const Run plain = check_passes(rules, map, proved);
    const Run fewest = run_capped("--fewest-moves --proof " + rules, map);
    // A network takes no --fewest-moves.
    if (fewest.status == kUsage || fewest.status == kOutOfMemory || plain.status == kOutOfMemory) return;
    const Run thrifty = check_passes(rules, map, fewest);
    thrifty.require(thrifty.figure("moves=") <= plain.figure("moves="), "no more moves than " + plain.out);
}

}  // namespace

void fuzz_map(const std::string &input) {
    solve_and_check("--max-ants 50", input);
    solve_and_check(std::string("--max-ants 50 ") + kRules[input.size() % std::size(kRules)], input);
    // On a still colony these two take no time for each ant.
    if (run_capped("--routes --max-ants 2147483647", input).status == 0)
        run_capped("--summary --proof --fewest-moves --max-ants 2147483647", input);
}

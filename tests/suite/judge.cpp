// The verdict as a value; checker.cpp tests its words.
#include "verify/judge.h"

#include "modules.hpp"

static t_verdict_kind kind_of(const std::string &output, const std::string &true_map = "") {
    OwnedPool owned;
    const t_dialect dialect = default_dialect();
    t_judge_settings settings{};
    settings.dialect = &dialect;
    settings.wants_optimal = true;
    t_judgement judgement;
    t_judge *judge = judge_new(&judgement, &owned.pool, settings);
    t_reader map = owned.reader_of(true_map), text = owned.reader_of(output);
    if (!true_map.empty()) judge_true_map(judge, &map);
    judge_output(judge, &text);
    CHECK_EQ(verdict_passes(&judgement.verdict), judgement.verdict.error.kind == ERROR_NONE);
    return judgement.verdict.kind;
}

TEST(each_kind_of_verdict_is_told_apart) {
    const std::string map = "2\n##start\ns 0 0\na 1 0\n##end\ne 2 0\ns-a\na-e\n", moves = "L1-a\nL1-e L2-a\nL2-e\n";
    CHECK_EQ(kind_of(map + moves), VERDICT_LEGAL);
    CHECK_EQ(kind_of("ERROR\n", "0\n"), VERDICT_RIGHT_REFUSAL);
    CHECK_EQ(kind_of(map + "\n#wait\n" + moves), VERDICT_NOT_OPTIMAL);
    CHECK_EQ(kind_of(map + "L1-e\n"), VERDICT_FOUL);
    CHECK_EQ(kind_of(map + "L1-a\n#proof\n"), VERDICT_FOUL);
    CHECK_EQ(kind_of(map + moves + "#proof\n"), VERDICT_BAD_PROOF);
    CHECK_EQ(kind_of(map + moves + "#proof\n#toll b 1\n"), VERDICT_BAD_PROOF);
    CHECK_EQ(kind_of(map + "s-e\n" + moves, map), VERDICT_BAD_ECHO);
    CHECK_EQ(kind_of("0\n"), VERDICT_BAD_MAP);
    CHECK_EQ(kind_of("ERROR\n", map), VERDICT_WRONG_REFUSAL);
    CHECK_EQ(kind_of(moves, "0\n"), VERDICT_MISSING_REFUSAL);
    CHECK_EQ(kind_of(""), VERDICT_EMPTY);
    CHECK_EQ(kind_of(moves), VERDICT_NEEDS_MAP);
    CHECK_EQ(kind_of("1\n##start\ns 0 0\n##end\n##cycle 1" + std::string(1000000, '0') + "\ne 1 0\ns-e\n\nL1-e\n"), VERDICT_NONE);
}

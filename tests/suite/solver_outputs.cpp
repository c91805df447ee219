// Outputs as other people's solvers really print them, and the verdict as JSON.
#include "harness.hpp"
#include "process.hpp"

namespace {

const char kMoves[] = "L1-hall L2-cellar\nL1-nest L2-larder L3-hall\nL2-nest L3-nest\n";

std::string verdict(const std::string &options, const std::string &output, const std::string &true_map) {
    Conditions conditions;
    conditions.descriptor_3 = true_map;
    return lem_in("check --map-fd 3 " + options, output, conditions).out;
}

}  // namespace

TEST(a_refusal_is_a_line_that_begins_with_the_word_error) {
    const std::string valid = read_file("maps/test1.map"), invalid = read_file("maps/invalid/no-route.map");
    for (const char *refusal : {"ERROR", "Error\n", "error: no path\n", "[ERROR] no path\n", "\x1b[31mError\x1b[0m\n", "2\n##start\nERROR\n"}) {
        const Context context(refusal);
        CHECK_EQ(verdict("", refusal, invalid), "OK invalid map\n");
        CHECK_EQ(verdict("", refusal, valid), "KO the solver refuses a valid map\n");
        CHECK_HAS(lem_in("check", refusal).out, "--map-fd");
    }
    for (const char *other : {"", "errors 0 0\n", "no path\n", "ERROR\nL1-hall\n"}) CHECK_HAS(verdict("", other, invalid), "KO no ERROR");
    for (const char *dialect : {"--dialect epitech", "--dialect amazed"})
        for (const char *silent : {"", "#number_of_ants\n2\n#rooms\n"}) CHECK_EQ(verdict(dialect, silent, invalid), "OK invalid map\n");
}

TEST(other_text_is_a_foul_until_it_is_skipped) {
    const std::string map = read_file("maps/test1.map");
    std::string labelled;
    for (const std::string &line : split(kMoves, '\n')) labelled += "Step 1: " + line + "\n";
    for (const std::string &rest : {labelled, "porch -> hall -> nest\n" + std::string(kMoves), kMoves + std::string("Took 3 ms\n")}) {
        const Context context(rest);
        const std::string output = std::string(map).append("\n").append(rest);
        CHECK_HAS(lem_in("check", output).out, "KO turn ");
        CHECK_HAS(lem_in("check", output).out, "--skip-text");
        CHECK_EQ(output_of("check --skip-text", output), "OK turns=3 moves=7 optimum=3\n");
        CHECK_EQ(verdict("--skip-text", output, map), "OK turns=3 moves=7 optimum=3\n");
    }
}

TEST(json_holds_the_verdict) {
    const std::string map = read_file("maps/test1.map");
    CHECK_EQ(verdict("--json", kMoves, map),
             R"({"ok":true,"kind":"legal","turns":3,"moves":7,"optimum":3,"proved":false,"reason":"","foul":null})" "\n");
    CHECK_HAS(verdict("--json", "L1-hall\nL2-hall\n", map),
              R"("reason":"turn 2: L2 enters \u0022hall\u0022, where L1 is","foul":{"turn":2,"ant":2,"room":"hall"}})");
    CHECK_EQ(output_of("--summary --json", map), R"({"turns":3,"moves":7,"routes":2})" "\n");
}

TEST(each_school_has_its_own_way_with_comments_places_and_failures) {
    const std::string map = "1\n#toll booth\n##start\na 0 0\n##end\nb 0 0\na-b\n";
    CHECK_EQ(output_of("--dialect 42", map), map + "\nL1-b\n");
    CHECK_EQ(output_of("", map).find("#toll"), std::string::npos);
    CHECK_EQ(lem_in("--dialect epitech", map).status, 0);
    CHECK_HAS(lem_in("--dialect amazed", map).err, "coordinates");
    CHECK_EQ(lem_in("--dialect epitech --nonsense", map).status, 84);
    for (long Conditions::*failing : {&Conditions::failing_read, &Conditions::failing_write}) {
        Conditions conditions;
        conditions.*failing = 1;
        CHECK_EQ(lem_in("--dialect epitech", map, conditions).status, 84);
    }
    CHECK_HAS(lem_in("check", output_of("--dialect epitech", map)).out, "--dialect epitech");
}

TEST(a_refusal_may_follow_a_date_and_time) {
    Conditions invalid;
    invalid.descriptor_3 = "0\n";
    for (const char *refusal : {"2026/03/14 10:42:07 ERROR: no ants\n", "[10:42:07.123] [error] no ants\n", "2026-03-14T10:42:07Z Error\n"})
        CHECK_EQ(lem_in("check --map-fd 3", refusal, invalid).out, "OK invalid map\n");
    for (const char *other : {"0 errors\n", "12 error\n", "10:42:07 no error\n"})
        CHECK_HAS(lem_in("check --map-fd 3", other, invalid).out, "KO no ERROR");
}

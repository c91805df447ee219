#include "harness.hpp"
#include "process.hpp"

static const char *const kCommands[] = {"solve", "check", "view", "generate", "chmaze", "tremaux", "convert"};

TEST(help_and_version_work_on_every_command_without_reading) {
    for (const std::string command : kCommands) {
        const Outcome help = lem_in(command + " --help");
        CHECK_EQ(help.status, 0);
        CHECK_EQ(help.reads, 0);
        CHECK_HAS(help.out, "Example:\n");
        CHECK_HAS(help.out, command);
        for (const std::string &line : split(help.out, '\n')) CHECK(line.size() <= 80);
        CHECK_HAS(output_of("-h"), "\n  " + command + " ");
        CHECK_EQ(output_of(command + " --version"), "lem-in 1.2.0\n");
    }
}

TEST(wrong_usage_has_status_2_and_one_line) {
    const std::pair<const char *, const char *> cases[] = {
        {"my.map", "use: lem-in solve < \"my.map\""},
        {"tremaux maze.txt", "use: lem-in tremaux < \"maze.txt\""},
        {"--dialect 42 check", "one command comes first, then its options: lem-in check"},
        {"--fast", "unknown option \"--fast\""},
        {"-", "unknown option \"-\""},
        {"-xproof", "unknown option"},
        {"--no-proof", "unknown option"},
        {"--route", "--route is not an option of solve"},
        {"--summary=1", "--summary takes no value"},
        {"--max-routes", "--max-routes needs a value"},
        {"--max-routes 0", "from 1 to"},
        {"--max-routes=two", "not \"two\""},
        {"--max-ants 2147483648", "from 1 to 2147483647"},
        {"--dialect mit", "42, 01edu, epitech, amazed or flyin"},
        {"--summary --routes", "do not go together"},
        {"--fewest-moves --routes", "do not go together"},
        {"--fewest-moves --max-routes 2", "do not go together"},
        {"--proof --max-routes 2", "do not go together"},
    };
    for (const auto &[arguments, message] : cases) {
        const Context context(arguments);
        const Outcome outcome = lem_in(arguments, read_file("maps/test1.map"));
        CHECK_EQ(outcome.status, 2);
        CHECK_EQ(outcome.out, "");
        CHECK_EQ(outcome.err.rfind("ERROR: ", 0), 0U);
        CHECK_EQ(split(outcome.err, '\n').size(), 1U);
        CHECK_HAS(outcome.err, message);
    }
}

TEST(a_value_follows_a_space_or_an_equals_sign) {
    const std::string map = read_file("maps/test1.map");
    CHECK_EQ(output_of("--summary --max-routes 1", map), "turns=4 moves=6 routes=1\n");
    CHECK_EQ(output_of("solve --max-routes=1 --summary", map), "turns=4 moves=6 routes=1\n");
}

namespace {

Outcome for_a_front_end(const std::string &arguments, const std::string &input) {
    Conditions conditions;
    conditions.is_front_end = true;
    return lem_in(arguments, input, conditions);
}

}  // namespace

TEST(a_front_end_learns_the_line_and_the_kind_of_input_without_reading_messages) {
    for (const char *command : {"", "view"})
        CHECK_EQ(for_a_front_end(command, "1\n##start\ns 0 0\n##end\ne 1 0\ns-hall\n").findings, "{\"line\":6}\n");
    CHECK_EQ(for_a_front_end("", read_file("maps/test1.map")).findings, "");
    CHECK_EQ(for_a_front_end("maze --draw png", read_file("maps/test1.map")).findings, "{\"input\":\"map\"}\n");
    CHECK_HAS(for_a_front_end("convert", read_file("maps/chmaze/must-wait.txt")).findings, R"({"input":"chmaze"})");
    const std::string maze = for_a_front_end("maze --draw png", "#######\n#S ~ E#\n#  ~  #\n#     #\n#######\n").findings;
    CHECK_HAS(maze, R"({"input":"blocks","columns":7,"rows":5})");
    CHECK_HAS(maze, R"({"offer":{"walls":"#","spacing":""}})");
    CHECK_HAS(maze, R"({"route":8,"walked":8,"shortest":8})");
}

TEST(a_front_end_is_offered_the_option_that_an_error_would_name) {
    const std::string map = "1\n##start\ns 0 0\n##end\ne 1 0\ns-s\ns-e\n";
    const Outcome outcome = for_a_front_end("--no-link-self", map);
    CHECK_HAS(outcome.findings, R"({"offer":{"link-self":"on"}})");
    CHECK_EQ(outcome.err.find("--"), std::string::npos);
    CHECK_HAS(lem_in("--no-link-self", map).err, "(--link-self accepts it)");
    CHECK_HAS(for_a_front_end("check", "L1-a\n").findings, R"({"offer":{"apart":"on"}})");
}

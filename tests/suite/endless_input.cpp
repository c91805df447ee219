// Input with no end is refused for what it is, early, and not by running out of memory.
#include "harness.hpp"
#include "process.hpp"

namespace {

const uint64_t kMebibyte = 1 << 20;

struct Stream {
    std::string head, repeated;
};

Outcome refused(const std::string &arguments, const Stream &stream, uint64_t most_bytes = 8 * kMebibyte) {
    const Context command(arguments), head(stream.head), repeated("and then for ever: " + stream.repeated);
    Conditions conditions;
    conditions.memory_cap = 400'000'000;
    conditions.endless = stream.repeated;
    conditions.descriptor_3 = read_file("maps/test1.map");
    conditions.failing_read = 50'000;  // ends a run that would read for ever, with status 3
    Outcome outcome = lem_in(arguments, stream.head, conditions);
    // With a true map, view has something to draw, and its page holds the verdict.
    const bool draws = arguments == "view --map-fd 3";
    CHECK_EQ(outcome.status, draws ? 0 : 1);
    CHECK(outcome.bytes_read <= most_bytes);
    if (draws) CHECK_HAS(outcome.out, lem_in("check --map-fd 3", stream.head, conditions).out.substr(0, 10));
    else CHECK(outcome.err.rfind("ERROR: ", 0) == 0 || outcome.out.rfind("KO ", 0) == 0);
    return outcome;
}

void every_command_refuses(const std::vector<Stream> &streams) {
    std::vector<std::string> commands{"solve",           "solve --dialect 42", "check",   "check --map-fd 3", "view", "check --explain --dialect epitech",
                                      "view --map-fd 3", "chmaze",             "tremaux", "convert",          "maze"};
    for (const char *format : {"blocks", "lines", "digits", "hex", "maz", "num", "movingai", "png", "pbm", "map", "chmaze"})
        commands.push_back(std::string("convert --format ") + format);
    for (const std::string &arguments : commands)
        for (const Stream &stream : streams) refused(arguments, stream);
}

}  // namespace

TEST(endless_yes_is_refused) { every_command_refuses({{"", "y\n"}, {"3\n", "y\n"}, {"nb_drones: 1\n", "y\n"}, {"", "\x1b[0m"}, {"\xff\xfe", std::string("y\0\n\0", 4)}}); }

TEST(endless_line_is_refused) {
    every_command_refuses({{"", "a"}, {"", "1"}, {"", "#"}, {"", " "}, {"", std::string(1, '\0')}, {"+", "-+"}, {"3\n", "a"}});
}

TEST(endless_line_of_moves_is_refused) {
    for (const char *repeated : {"a", "#", " ", "L1-hall "}) refused("check", {read_file("maps/test1.map") + "\n", repeated});
}

TEST(endless_text_is_not_skipped_for_ever) {
    for (const std::string &head : {std::string(), read_file("maps/test1.map") + "\nL1-hall\n"})
        refused("check --skip-text", {head, "Thinking...\n"}, 20 * kMebibyte);
}

TEST(endless_output_without_a_move_is_refused) {
    const std::string solved = output_of("", read_file("maps/test1.map"));
    for (const char *repeated : {"                \n", "# a comment\n", "#proof\n#toll hall 0\n", "#wait           \n"})
        CHECK_HAS(refused("check", {solved, repeated}, 65 * kMebibyte).out, "goes on for 64 MiB without a move");
}

TEST(view_refuses_at_its_limits_while_it_reads) {
    const std::string map = read_file("maps/test1.map");
    CHECK_HAS(refused("view", {map, "porch-hall\n"}, 12 * kMebibyte).err, "more than the 1000000 tunnels");
    for (const char *head : {"", "nb_drones: 1\n"})
        CHECK_HAS(refused("view", {head, "# a comment that goes on and on\n"}, 17 * kMebibyte).err, "bytes of names, comments and cycles");
    CHECK_HAS(refused("view", {map + "\n", "L1-hall\nL1-porch\n"}, 12 * kMebibyte).err, "the run is longer than a page holds");
}

TEST(endless_maze_behind_a_huge_header_is_refused_at_the_header) {
    const std::vector<Stream> streams{
        {"999999 999999 999999\n", "0"},
        {"999999 999999\n0 0\n1 1\n", "0"},
        {"type octile\nheight 999999\nwidth 999999\nmap\n", "."},
        {"P1\n999999 999999\n", "0 "},
        {"P4\n9223372036854775807 9223372036854775807\n", "\x01"},
    };
    every_command_refuses(streams);
    for (const Stream &stream : streams) CHECK_HAS(refused("convert", stream, kMebibyte / 4).err, "passes the limit");
    CHECK_HAS(refused("chmaze", streams[0], kMebibyte / 4).err, "passes the limit");
}

TEST(endless_rows_are_refused_at_the_size_limit) {
    CHECK_HAS(refused("tremaux", {"", "#\n"}).err, "a maze of 1 x 1048576 passes the limit");
    CHECK_HAS(refused("tremaux", {"", "0\n"}).err, "a maze of 1 x 1048576 passes the limit");
    CHECK_HAS(refused("tremaux", {"", std::string(8192, '#') + "\n"}, 65 * kMebibyte).err, "a maze of 8192 x 8193 passes the limit");
}

TEST(endless_white_space_in_a_maze_is_refused) {
    for (const char *head : {"SE\n", "+-+\n", "101\n101\n", "type octile\n", "P1\n", "P1 2 1 0", "B93\nC6E\n\n0,0\n", "0 0 1 1 1 1\n", "[[0,1],\n", "2 2", "2 2 1\n",
                             "2 2 1\n00\n", "2 2 1\n0"})
        for (const char *repeated : {"\n", " "}) refused("convert", {head, repeated});
    CHECK_HAS(refused("chmaze", {"", "\n"}).err, "white space reaches the limit of 1 MiB");
    refused("chmaze", {"2 2", "\n"});
    refused("convert", {"", "type octile\n"});
}

TEST(a_header_alone_claims_no_memory) {
    for (const char *header : {"1024 1024 1024\n", "1 1073741824 1\n0", "8192 8192\n0 0\n1 1\n", "P1 8192 8192 0", "P4 8192 8192 0",
                               "type octile\nheight 8192\nwidth 8192\nmap\n"})
        CHECK(refused("convert", {header, ""}).peak_memory < kMebibyte);
}

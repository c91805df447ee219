// Text mazes as people write them, and the ranking of their readings.
#include "harness.hpp"
#include "maze_files.hpp"
#include "process.hpp"

namespace {

const char kMaze[] = "#########\n#S    # #\n##### # #\n#   #   #\n# ##### #\n#      E#\n#########\n";
const char kOpenings[] = "# #######\n#     # #\n##### # #\n#   #   #\n# ##### #\n#       #\n####### #\n";

// kMaze with each of `#`, space, S and E spelt in another way.
std::string spelt(const std::vector<std::string> &cells, const std::string &between = "", const std::string &row_end = "") {
    std::string text;
    for (const std::string &row : split(kMaze, '\n')) {
        for (size_t x = 0; x < row.size(); ++x) text.append(x ? between : "").append(cells[std::string("# SE").find(row[x])]);
        text.append(row_end).append("\n");
    }
    return text;
}

void reads_silently(const std::string &maze, int steps, const std::string &options = "") {
    const Context context(maze);
    const Outcome outcome = lem_in("maze --summary " + options, maze);
    CHECK_EQ(outcome.err, "");
    CHECK_HAS(outcome.out, " shortest=" + std::to_string(steps) + "\n");
}

}  // namespace

TEST(any_two_lone_symbols_are_the_ends_of_a_maze) {
    for (const char *marks : {"MC", "o*", "@$", "><", "EG", "Ss", "IF", "P.", "23", "Z9"})
        reads_silently(spelt({"#", " ", {marks[0]}, {marks[1]}}), 10);
    CHECK_EQ(output_of("maze --draw steps", spelt({"#", " ", "E", "?"})), "NNWWNNWWWW\n");
    reads_silently(spelt({"W", "E", "S", "F"}), 10);
}

TEST(pac_man_goes_to_the_one_dot_and_never_to_a_ghost) {
    reads_silently("%%%%%%%\n%P G  %\n%%%%% %\n%.  o %\n%%%%%%%\n", 10);
    CHECK_HAS(lem_in("maze", "%%%%%%%\n%P G..%\n%%%%%.%\n%...  %\n%%%%%%%\n").err, "no end is marked");
}

TEST(maze_walls_and_separators_are_of_many_kinds) {
    reads_silently(spelt({".", " ", "S", "E"}), 10);
    reads_silently(spelt({"x", "-", "A", "B"}, "\t"), 10);
    reads_silently(spelt({"1", "0", "S", "E"}, ",", ",") + ",,,,,,,,,\n", 10);
    reads_silently(spelt({" -1", "  0", " 10", " 20"}, " "), 10);
    reads_silently(spelt({"1.000000e+00", "0.000000e+00", "2.000000e+00", "3.000000e+00"}, " "), 10);
    reads_silently(spelt({"255", "0", "7", "12"}, ";"), 10, "--walls 255");
    reads_silently("-------\n|S |  |\n| -- ||\n|    E|\n-------\n", 6);
    CHECK_HAS(output_of("maze --summary", spelt({"0", "1", "S", "E"})), "shortest=10\n");
}

TEST(titles_sizes_and_notes_are_no_part_of_a_maze) {
    for (const std::string &maze : {std::string(kMaze), spelt({"1", "0", "2", "3"}, " "), spelt({"X", ".", "S", "G"}, ",")})
        for (const char *head : {"Maze 3\n", "Level one: the cellar\n=====\n\n", "7 9\n", "9\n7\n", "7x9\n", "// made here\n7 9\n"})
            reads_silently(head + maze + "\nSolved in 0.02 s\n", 10);
    reads_silently("My maze,,,,,,,,\n,,,,,,,,\n" + spelt({"1", "0", "2", "3"}, ","), 10);
    reads_silently("=== A-Maze-ing ===\nD553\nD556\n\n0,0\n0,1\n", 7);
    reads_silently("My maze\n+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\nThe end\n", 3);
    reads_silently("type octile\nheight 1\nwidth 3\nmap\n...\n\n# a note\n", 2, "--from 0,0 --to 2,0");
    reads_silently("type octile\nheight 1\nwidth 3\nmap\n...version 1\n0 m 3 1 0 0 2 0 2\n", 2);
    CHECK_HAS(lem_in("maze", std::string("12 30\n") + kMaze).err, "WARNING: line 1 is read as a note");
    CHECK_HAS(lem_in("maze", std::string(kMaze) + "Solution:\n" + kMaze).err, "and not the rows from line 9 on");
}

TEST(the_ends_above_a_maze_are_in_the_order_of_its_size) {
    for (const char *head : {"9 7\n1 1\n7 5\n", "7 9\n1 1\n5 7\n"}) reads_silently(head + spelt({"#", ".", ".", "."}), 10);
}

TEST(the_ends_above_a_maze_count_from_1_where_only_that_fits) {
    reads_silently("7 9\n2 2\n6 8\n" + spelt({"#", ".", ".", "."}), 10);
    CHECK_HAS(lem_in("maze", "3 4\n1 1\n2 2\n....\n....\n...#\n").err, "read as row and column, from 0");
}

TEST(what_programs_and_contests_put_round_a_maze_is_no_part_of_it) {
    std::string strings, lists;
    for (const std::string &row : split(kMaze, '\n')) strings += "    \"" + row + "\",\n";
    for (const std::string &row : split(spelt({"1", "0", "2", "3"}, ", "), '\n')) lists += "[" + row + "],\n";
    reads_silently("level = [\n" + strings + "]\n", 10);
    reads_silently("char maze[7][10] = {\n" + strings + "};\n", 10);
    reads_silently("{\n\"width\": 9,\n\"size\": [9, 7],\n\"maze\": [\n" + lists + "]\n}\n", 10);
    reads_silently("maze = [\n" + lists + "]\nsize = (9, 7)\n", 10);
    reads_silently(R"({"width": 3, "maze": [[1,1,1],[2,0,3],[1,1,1]], "height": 3})", 2);
    reads_silently("1\n7 9\n" + spelt({"X", ".", "M", "*"}) + "3\n", 10);
    reads_silently("7 9 12\n" + spelt({"X", ".", "S", "D"}) + "0 0 0\n", 10);
    reads_silently("11111\n00000\n11111\nShortest path: 4\n", 4);
}

TEST(unmarked_ends_that_may_be_meant_otherwise_are_warned_of) {
    CHECK_HAS(lem_in("maze", "0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n").err, "--from 0,0 --to 4,4");
    CHECK_HAS(lem_in("maze", std::string(kOpenings) + "start = (3, 3)\n").err, "a note gives a start");
}

TEST(a_route_of_another_solvers_is_floor) {
    CHECK_HAS(output_of("maze --summary", "ooX**\n*oooX\nX*Xoo\n**X*o\n"), "shortest=7\n");
}

TEST(a_flyin_map_without_its_first_line_is_no_maze) {
    CHECK_EQ(lem_in("maze", "start_hub: s 0 0\nhub: m 1 0\nend_hub: e 2 0\nconnection: s-m\nconnection: m-e\n").status, 1);
}

TEST(words_and_arrows_at_the_openings_are_no_part_of_a_maze) {
    reads_silently(std::string(" v\n") + kOpenings + "       ^\n", 12);
    reads_silently(std::string("Start\n") + kOpenings + "      Finish\n", 12);
    reads_silently("      #####\nIn -> ....#\n      ###.#\n      #.... <- Out\n      #####\n", 6);
}

TEST(blanks_in_an_open_field_are_floor_to_the_end_of_its_longest_row) {
    reads_silently("S # \n  # \n  #E\n    \n", 7);
    reads_silently("     \n S#  \n  #E \n  #  \n", 5);
    reads_silently(spelt({"#", " ", "S", "E"}, "", "   "), 10);
}

TEST(our_own_solved_maze_is_read_again) {
    for (const std::string &maze : {std::string(kMaze), read_file("maps/mazes/lines.txt"), read_file("maps/mazes/box-drawing.txt")})
        for (const char *command : {"maze", "tremaux --seed 3"}) {
            const Context context(output_of(command, maze));
            CHECK_EQ(output_of("maze --summary", output_of(command, maze)), output_of("maze --summary", maze));
        }
}

TEST(lines_need_no_posts) {
    reads_silently(" -- -- --\n|S |     |\n\n|     |  |\n -- --\n|E       |\n -- -- --\n", 8);
    reads_silently(".--.--.\n|S    |\n:--:  :\n|E    |\n:--:--:\n", 3);
}

TEST(a_doubt_names_both_readings_and_explain_says_why_one_won) {
    const std::string pond = "#######\n#S ~ E#\n#  ~  #\n#     #\n#######\n";
    CHECK_HAS(lem_in("maze", pond).err, "--walls \"#\" (4 steps)");
    CHECK_HAS(lem_in("maze", pond).err, "--walls \"#~\" (8 steps)");
    reads_silently(pond, 8, "--walls #~");
    reads_silently(pond, 4, "--walls #");
    CHECK_HAS(lem_in("maze", "#####\n#S?E#\n#####\n").err, "could be --walls \"#?\" (no route)");
    const std::string said = lem_in("maze --explain", spelt({"O", "-", "S", "E"})).err;
    CHECK_HAS(said, "read as blocks; walls \"O\"; 9 x 7 cells; start 1,1 (from the file); end 7,5 (from the file); it scores ");
    CHECK_HAS(said, "; --walls \"-\" scores ");
    CHECK_HAS(said, "behind most on closed outline\n");
}

TEST(a_maze_longer_than_the_sample_keeps_its_title_marks_and_note_apart) {
    std::string rows = "XXXXXXXXX\nXM      X\n";
    for (int row = 0; row < 9000; ++row) rows += "X XXXXX X\n";
    reads_silently("A long one\n" + rows + "X      CX\nXXXXXXXXX\nThat is all\n", 9007);
    CHECK_HAS(lem_in("maze --summary", rows + "X~~    EX\nXXXXXXXXX\n").err, "WARNING: symbols that are no wall");
}

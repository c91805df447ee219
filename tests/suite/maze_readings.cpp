// Text mazes as people write them, and the ranking of their readings.
#include <cstdio>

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

// Each row of the maze between `before` and `after`.
std::string each_row(const std::string &maze, const std::string &before, const std::string &after) {
    std::string text;
    for (const std::string &row : split(maze, '\n')) text.append(before).append(row).append(after).append("\n");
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
    reads_silently(spelt({"[]", "  ", "S ", "E "}), 16);
    reads_silently("wcwww\nwcccw\nwwwcw\nccccw\ncwwww\n", 9, "--from 1,0 --to 0,4");
    reads_silently(spelt({"1", "0", "S", "E"}, ",", ",") + ",,,,,,,,,\n", 10);
    reads_silently(spelt({" -1", "  0", " 10", " 20"}, " "), 10);
    reads_silently(spelt({"1.000000e+00", "0.000000e+00", "2.000000e+00", "3.000000e+00"}, " "), 10);
    reads_silently(spelt({"255", "0", "7", "12"}, ";"), 10, "--walls 255");
    reads_silently("-------\n|S |  |\n| -- ||\n|    E|\n-------\n", 6);
    CHECK_HAS(output_of("maze --summary", spelt({"0", "1", "S", "E"})), "shortest=10\n");
}

TEST(coins_are_floor_and_booleans_are_cells) {
    reads_silently("1111111\n1P0C0E1\n1000001\n1C00001\n1111111\n", 4);
    reads_silently("1111111\n1P0C0E1\n1000001\n1111111\n", 4);
    const std::string booleans = "[[ True False  True  True]\n [ True False False  True]\n [ True  True False  True]]\n";
    CHECK_HAS(lem_in("maze --explain", booleans).err, "walls \"True\"; 4 x 3 cells; start 1,0");
    reads_silently(":--:--:--:\n      I  I\n:--:  :  :\nI         \n:--:--:--:\n", 3);
}

TEST(a_field_of_dashes_is_floor_and_is_offered_its_corners) {
    CHECK_HAS(lem_in("maze", "-@-----\n-@@@@@-\n---@---\n-@-@-@-\n-@---@-\n").err, "--from 0,0 --to 6,4");
}

TEST(explain_lists_each_reading_of_a_maze_once) {
    const std::string blocks = lem_in("maze --explain --format blocks", "+-----+\n|S+-+ |\n| | |E|\n|     |\n+-----+\n").err;
    CHECK_HAS(blocks, "walls \"+-|\"; ");
    CHECK_EQ(blocks.find("--walls \"+-|\" scores"), std::string::npos);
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

TEST(a_list_is_found_in_a_program_of_any_language) {
    const std::string rows = spelt({"1", "0", "2", "3"}, ", ");
    reads_silently("def make():\n    maze = []\n" + each_row(rows, "    maze.append([", "])") + "    return maze\n", 10);
    reads_silently("WAYS = [(0, 1), (1, 0), (0, -1)]\nmaze = [\n" + each_row(rows, "[", "],  # (a row)") + "]\nprint(go(maze, (1, 1)))\n", 10);
    reads_silently("class Maze {\nstatic int WALL = 1;\nint[][] grid = {\n" + each_row(rows, "{", "}, // row") + "};\n}\n", 10);
    reads_silently("val maze = arrayOf(\n" + each_row(rows, "intArrayOf(", "),") + ")\n", 10);
    reads_silently("uint8_t maze[] = {\n" + each_row(rows, "", ",") + "};\n", 10);
    reads_silently("maze = [\n" + spelt({"1", "0", "2", "3"}, " ", ";") + "];\n", 10);
    reads_silently("type Grid = number[][];\nconst maze: Grid = [\n" + each_row(rows, "[", "],") + "];\n", 10);
    reads_silently("maze = parse(\"\"\"\n" + std::string(kMaze) + "\"\"\")\n", 10);
    reads_silently("maze <- matrix(c(\n" + each_row(rows, "", ",") + "), nrow=7)\n", 10);
    reads_silently(each_row(kMaze, "maze[i] = \"", "\";"), 10);
    reads_silently(R"({"tags": ["small", "perfect"], "maze": [[1,1,1,1,1],[2,0,0,0,3],[1,1,1,1,1],[1,1,1,1,1]]})", 4);
    reads_silently("maze = [1 1 1; 2 0 3; 1 1 1];\n", 2);
    reads_silently(each_row(spelt({"#", " ", "S", "E"}, ", "), "[", "]"), 10);
    reads_silently("maze = [\n" + each_row(kMaze, "list(\"", "\"),") + "]\n", 10);
    reads_silently("int m[2][3] = {{'#', '.', 'E'},\n{'S', '.', '#'}};\n", 3);
    reads_silently("[\n [\n  2,\n  0\n ],\n [\n  1,\n  3\n ]\n]\n", 2);
    const std::string list = "[\n" + each_row(rows, "[", "],") + "]\n";
    CHECK_HAS(lem_in("maze", "easy = " + list + "hard = " + list).err, "as far as line 8, and not the rows from line 11 on");
}

TEST(ends_are_taken_from_a_note_or_from_below_the_rows) {
    const std::string digits = spelt({"1", "0", "0", "0"}, " "), list = "[\n" + each_row(spelt({"1", "0", "0", "0"}, ","), "[", "],") + "]";
    reads_silently("maze = " + list + "\nstart = (1, 1)\ngoal = (5, 7)\n", 10);
    reads_silently("{\"start\": {\"x\": 1, \"y\": 1}, \"exit\": {\"x\": 7, \"y\": 5}, \"grid\": " + list + "}", 10);
    reads_silently("7 9  # size\n1 1  # from\n5 7  # and to\n" + digits, 10);
    reads_silently("START 1 1\nEND 5 7\n" + digits, 10);
    reads_silently("7 9\n" + digits + "1 1\n5 7\n", 10);
    reads_silently("7 9\n" + digits + "2 2 6 8\n", 10);
    reads_silently("1 1\n5 7\n7 9\n" + spelt({"%", "-", "-", "-"}), 10);
    reads_silently("3 5\n1 1\n#####\n#....\n#####\n", 3);
    reads_silently("Legend: 1 wall, 0 floor\nFrom start to end\n11111\n00000\n11111\n", 4);
    CHECK_HAS(lem_in("maze", "start: 0,0\nend: 1,2\n....\n.#..\n....\n").err, "read as row and column, from 0");
    CHECK_HAS(lem_in("maze", digits + "1 1\n5 7\n").err, "line 8: a row of 2 digits");
}

TEST(a_walled_maze_without_ends_is_tried_with_other_marks) {
    reads_silently("#####\n#J..#\n###.#\n", 3);
    const std::string solved = "1 2 1 1 1\n1 2 2 2 1\n1 1 1 2 1\n1 0 0 2 1\n1 1 1 2 1\n";
    reads_silently(solved, 6);
    CHECK_HAS(output_of("--summary", output_of("convert", solved)), "turns=6 ");
}

TEST(cells_may_be_words_or_stand_between_bars) {
    reads_silently(spelt({"true", "false", "S", "E"}, " "), 10);
    reads_silently(each_row(spelt({"X", " ", "S", "E"}, "|"), "|", "|"), 10);
    reads_silently(each_row(spelt({"#", ".", "S", "E"}, " | "), "| ", " |"), 10);
    reads_silently(spelt({"1", "0", "2", "3"}, " ", ";"), 10);
    reads_silently(spelt({"[X]", "[ ]", "[S]", "[E]"}), 10);
}

TEST(banners_rulers_and_labels_are_no_part_of_a_maze) {
    reads_silently(std::string("###############\n# MAZE SOLVER #\n###############\n\n") + kOpenings, 12);
    reads_silently("7x9* o12\n" + spelt({"*", " ", "1", "2"}), 10);
    reads_silently(std::string("Лабиринт\n") + kMaze, 10);
    reads_silently("  0 1 2 3 4 5 6\n0 S . . # . . .\n1 . # . # . # .\n2 . # . . . # .\n3 . # # # E # .\n", 7);
    reads_silently("+------+\n|S #   |\n|  # # |\n|  # # |\n|    #E|\n+------+\n", 14, "--walls #|-+");
}

TEST(a_tables_column_and_row_numbers_are_no_cells) {
    std::string tall = "# #######\n";
    for (int row = 0; row < 10; ++row) tall += "#       #\n";
    tall += "####### #\n";
    for (const std::string between : {",", ";", "\t", " "})
        for (const int first : {0, 1})
            for (const char *symbols : {"10", "#."}) {
                std::string ruler, plain, numbered;
                for (int x = 0; x < 9; ++x) ruler += between + std::to_string(first + x);
                int number = first;
                for (const std::string &row : split(tall, '\n')) {
                    std::string cells;
                    for (const char cell : row) cells += between + symbols[cell == ' '];
                    plain += cells.substr(1) + "\n";
                    numbered += std::to_string(number++) + cells + "\n";
                }
                reads_silently(ruler.substr(1).append("\n").append(plain), 17);
                reads_silently(ruler.append("\n").append(numbered), 17);
                reads_silently(numbered, 17);
            }
    for (const char *layout : {"%d ", "%-3d", "%2d: ", "%2d | "}) {
        std::string numbered;
        int number = 0;
        for (const std::string &row : split(tall, '\n')) {
            char label[16];
            CHECK(std::snprintf(label, sizeof label, layout, number++) > 0);
            numbered += label + row + "\n";
        }
        reads_silently(numbered, 17);
    }
}

TEST(text_that_may_have_been_taken_for_cells_is_warned_of) {
    const std::string legend = "#######\n....#.#  S = start\n#.#.#.#  E = end\n#.#....  # = wall\n#######\n";
    for (const std::string &maze : {legend, each_row(kMaze, "// ", ""), each_row(kMaze, "> ", ""), each_row(kMaze, " * ", ""),
                                    std::string("#########\n#S     E#\n#########\n# title #\n#########\n")}) {
        const Context context(maze);
        CHECK_HAS(lem_in("maze --summary", maze).err, "--walls");
    }
    reads_silently(each_row(kMaze, "// ", ""), 10, "--walls #");
    reads_silently("#########\n#S     E#\n#########\n#q#w#r#t#\n#########\n", 6);
}

TEST(two_mazes_one_above_the_other_are_warned_of) {
    const std::string lines = "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +\n";
    CHECK_HAS(lem_in("maze", std::string(kOpenings) + "\n" + kMaze).err, "the empty line 8 are read as one maze");
    CHECK_HAS(lem_in("maze", spelt({"1", "0", "0", "0"}, ",") + "\n" + spelt({"1", "0", "2", "3"}, ",")).err, "empty line 8");
    CHECK_HAS(lem_in("maze", lines + "\n+--+--+--+\n|S    |  |\n+--+  +  +\n|       E|\n+--+--+--+\n").err, "empty line 6");
    CHECK_HAS(lem_in("maze", std::string(kMaze) + "\n" + kMaze).err, "the empty line 8 are read as one maze");
    reads_silently(each_row(kMaze, "", "\n"), 10);
    reads_silently(std::string(kMaze).insert(40, "\n"), 10);
}

TEST(a_framed_title_is_no_part_of_a_maze) {
    const std::string lines = "+--+--+--+\n|S    |  |\n+--+  +  +\n|       E|\n+--+--+--+\n";
    for (const char *title : {"--- BFS ---\n", "### My maze ###\n", "--------------\nMaze - level 1\n--------------\n",
                              "=== Level one ===\n", "====================\nMAZE\n====================\n",
                              "$ ./solve\n##############\n#  My maze   #\n#            #\n##############\n",
                              "+-----------+\n| Solver    |\n+-----------+\n\n"}) {
        reads_silently(title + lines, 3);
        reads_silently(title + std::string(kMaze), 10);
    }
    reads_silently(std::string(kMaze) + "---------\n", 10);
    reads_silently("1111111\n2000001  <- start\n1111101\n1000001\n1011111\n1000003\n1111111\n", 18);
}

TEST(a_terminals_colours_are_no_part_of_a_maze) {
    reads_silently(spelt({"\033[47m#\033[0m", " ", "\033[1;32mS\033[0m", "\033[31mE\033[0m"}), 10);
    CHECK_HAS(lem_in("maze", spelt({"\033[47m \033[0m", " ", "S", "E"})).err, "no symbol is read as a wall");
}

TEST(ones_with_blanks_for_floor_may_be_spaced) {
    reads_silently(spelt({"1", " ", "S", "E"}, " "), 10);
    reads_silently(spelt({"1", " ", "2", "3"}, "\t"), 10);
}

TEST(a_route_in_lines_may_be_of_any_usual_symbol) {
    reads_silently("+--+--+--+\n|S ooo|  |\n+--+oo+  +\n|   ooooE|\n+--+--+--+\n", 3);
    reads_silently("#--#--#--#\n|S  \u2022 |  |\n#--#  #  #\n|   \u2022   E|\n#--#--#--#\n", 3);
    reads_silently(".__.__.__.\n|S    |  |\n.__.  .  .\n|       E|\n.__.__.__.\n", 3);
}

TEST(a_more_usual_wall_with_no_route_is_not_passed_over_in_silence) {
    CHECK_HAS(lem_in("maze", "oxxxoox\noxxxooo\nooxxxxo\nxBoxxxx\nxxxxxox\nAxoxooo\n").err, "--walls \"x\" (no route)");
    CHECK_HAS(lem_in("maze", "# # G\n#   #\nS # #\n#   #\n").err, "no route");
}

TEST(unmarked_ends_that_may_be_meant_otherwise_are_warned_of) {
    CHECK_HAS(lem_in("maze", "0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n").err, "--from 0,0 --to 4,4");
    CHECK_HAS(lem_in("maze", std::string(kOpenings) + "start = (3, 3)\n").err, "no end is marked");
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
    reads_silently("S ## ##\n* ## ##\n****   \n###* ##\n###E ##\n", 7);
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

TEST(lines_may_be_drawn_in_other_characters) {
    reads_silently("+==+==+\nIS    I\n+==+  +\nIE    I\n+==+==+\n", 3);
    reads_silently(".--.--.\n!S    !\n:--:  :\n!E    !\n:--:--:\n", 3);
    reads_silently("#--#--#\n|S    |\n#--#  #\n|E    |\n#--#--#\n", 3);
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

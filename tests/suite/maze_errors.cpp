#include "harness.hpp"
#include "process.hpp"

namespace {

struct Refusal {
    std::string arguments, input, message;
};

void check_refusal(const std::string &command, const Refusal &refusal, int status) {
    const Context options(command + " " + refusal.arguments), input(refusal.input);
    const Outcome outcome = lem_in(command + " " + refusal.arguments, refusal.input);
    CHECK_HAS(outcome.err, refusal.message);
    CHECK_EQ(outcome.status, status);
    CHECK_EQ(outcome.out, "");
    CHECK_EQ(split(outcome.err, '\n').size(), 1U);
}

void both_refuse(const std::vector<Refusal> &refusals, int status = 1) {
    for (const Refusal &refusal : refusals)
        for (const char *command : {"maze", "tremaux", "convert"}) check_refusal(command, refusal, status);
}

const size_t kMebibyte = 1 << 20;

}  // namespace

TEST(maze_errors_where_the_format_is_unclear) {
    both_refuse({
        {"", "", "line 1: no maze: the input is empty"},
        {"--format lines", " \n\t\n", "line 1: no maze: the input is empty"},
        {"--format lines", std::string(70000, '\n'), "line 1: no maze: the input is empty"},
        {"--format digits", std::string(70000, '\n'), "line 1: no maze: the input is empty"},
        {"", "My maze\n#SE#\n", "line 1: cannot tell the format of \"My maze\\x0a#SE#\\x0a\"; name it with --format"},
        {"", "1 1 1\n0\n", "name it with --format"},
        {"", "version https://git-lfs.github.com/spec/v1\nsize 9\n", "this is a Git LFS pointer"},
        {"", "# My own maze " + std::string(70000, 'a'), "name it with --format"},
        {"", "GIF89a", "this is a GIF picture, which lem-in does not read; convert it: magick your-file png:-"},
        {"", "\xff\xd8\xff\xe0", "this is a JPEG picture"},
        {"", "RIFF....WEBP", "this is a WebP picture"},
        {"", "# a map\n##start\n", "line 2: "},
    });
}

TEST(maze_errors_in_blocks) {
    both_refuse({
        {"", "#########\n\tS\n####E####\n", "line 2: tabs indent this row and the first one differently"},
        {"", std::string(kMebibyte, '#'), "line 1: the line reaches the limit of 1 MiB"},
        {"", "SE\n" + std::string(kMebibyte + 1, '\n'), "white space reaches the limit of 1 MiB"},
        {"", std::string(9000, '#') + std::string(9000, '\n') + "#\n",
         "line 9001: a maze of 9000 x 9001 passes the limit of 67108864 cells"},
    });
}

TEST(maze_errors_in_lines) {
    both_refuse({
        {"--format lines", "|S E|\n", "line 1: the top row has no posts"},
        {"", "+-+-+\n|S#E|\n+-+-+\n", "line 2: column 3: \"#\" is not a post"},
        {"", "+-+-+\n+-+-+\n", "line 2: rows of posts and rows of cells must take turns"},
        {"", "+-+-+\n|S E|\n|   |\n+-+-+\n", "line 3: rows of posts and rows of cells must take turns"},
        {"", "+--+--+\n|S  |E|\n+--+--+\n", "line 2: \"|\" is out of place at character 5 of the row, where posts are 3 apart"},
        {"", "+--+--+\n|S   E|\n+-+---+\n", "line 3: \"+\" is out of place at character 3"},
        {"", "+-+\n|S|\n+E+\n| |\n+-+\n", "line 3: \"E\" is out of place"},
        {"", "+-+-+\n|S E|\n", "line 2: the maze ends before its last row of posts"},
        {"", "+-+-+\n", "line 1: the maze ends before its last row of posts"},
    });
}

TEST(maze_errors_in_digits) {
    both_refuse({
        {"", "101\n\n10\n", "line 3: a row of 2 digits in a maze that is 3 wide"},
        {"", "[[1,0,1],\n[1,0],\n[1,0,1]]\n", "line 2: a row of 2 digits in a maze that is 3 wide"},
        {"", "[[1,0,1],\n[1,0", "line 2: the list's last row is not closed"},
        {"", "{\"width\": 3, \"height\": 3}\n", "line 1: the list has no whole row of cells"},
        {"", "4 2\n1 0\n1 1\n", "line 1: no rows follow the maze's size"},
        {"", "3 2\n1 0\n1 1\n101\n", "line 4: 1 rows, where the header says 2"},
        {"", "3 2\n1 0\n1 1\n101\n101\n101\n", "line 6: 3 rows, where the header says 2"},
        {"", "3 2\n0 0\n1 1\n101\n101\n", "the start 0,0 is a wall"},
        {"", "3 2\n1 0\n1 2\n101\n101\n", "the end 1,2 lies outside the maze of 3 x 2"},
        {"", "1048576 1\n0\n", "line 1: a maze of 1048576 x 1 passes the limit of 67108864 cells, or of 1048575 a side"},
    });
}

TEST(maze_errors_in_moving_ai) {
    const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";
    both_refuse({
        {"", "type octile\nheight 2\nmap\n", "line 3: a Moving AI map begins with the lines"},
        {"", "type octile\nheight two\n", "line 2: a Moving AI map begins with the lines"},
        {"", "type octile\nheight 2\nwidth -3\nmap\n", "line 4: a Moving AI map begins with the lines"},
        {"", header + "...\n..\n", "line 6: row 2 has 2 cells, where the header says 2 rows of 3"},
        {"", header + "...\n...\n...\n", "line 7: one row more than the header's 2"},
        {"", header + "...\n", "line 5: 1 rows, where the header says 2"},
    });
}

TEST(maze_errors_in_pbm) {
    both_refuse({
        {"--format pbm", "101\n", "line 1: a Netpbm picture begins with P1, P2 or P3, or with P4, P5 or P6 as its"},
        {"", "\nP4\n1 1\n.", "line 2: a Netpbm picture begins with P1, P2 or P3, or with P4, P5 or P6 as its"},
        {"", "P1\n3\n", "a Netpbm picture has a width and a height"},
        {"", "P1\n0 2\n", "line 2: a Netpbm picture has a width and a height"},
        {"--from 0,0 --to 1,0", "P4\n8 1!", "line 2: a Netpbm picture has a width and a height, each followed by white"},
        {"", "P1\n3 2\n101\n10", "line 4: the picture ends in row 2"},
        {"", "P1\n3 2\n101\n1x1\n", "line 4: \"x\" is neither 0 nor 1"},
        {"", "P4\n9 2\nabc", "the picture ends in row 2"},
        {"--from 0,0 --to 1,0", "P1 2 1 #" + std::string(kMebibyte, '0'), "line 1: white space or a comment reaches the limit"},
    });
}

TEST(maze_errors_in_hex_and_micromouse_files) {
    const std::string rows = "B93\nAAA\nC6E\n\n";
    both_refuse({
        {"--format hex", "B93\nAA\n", "line 2: a row of 2 cells in a maze that is 3 wide"},
        {"--format hex", "B93\nAZA\n", "line 2: \"AZA\" is n"},
        {"--format hex", rows + "0,0\n", "no exit follows the entry"},
        {"", rows + "0,0\n2,2\nSSUP\n", "in the path is none of N, E, S and W"},
        {"", rows + "0,0\n3,2\n", "the end 3,2 lies outside the maze of 3 x 3"},
        {"--format maz", "abc", "a maz file has 256 or 1024 bytes"},
        {"--format num", "0 0 1 0 1 1\n1 0 1 1 2 0\n", "line 2: \"1 0 1 1 2 0\" is not x y N E S W"},
        {"--format num", "0 0 1 0 1 1\n0 0 1 0 1 1\n", "listed twice"},
    });
}

TEST(maze_errors_in_the_ends_name_the_option) {
    both_refuse({
        {"", "###\n#.#\n###\n", "no start is marked, and the free openings in the border number 0, not 2; give the ends with --from X,Y"},
        {"", "#.#.#\n#...#\n#.#.#\n", "the free openings in the border number 4, not 2"},
        {"", "#####\n..S..\n#####\n", "no end is marked, and the free openings in the border number 2, not 1"},
        {"", "00\n00\n", "the free openings in the border number 1, not 2"},
        {"--to 0,0", "S.E\n", "the start is also the end"},
        {"--from 1,0", "S#E\n", "the start 1,0 is a wall; --from and --to take a column, then a row"},
        {"--to 3,0", "S.E\n", "the end 3,0 lies outside the maze of 3 x 1"},
        {"--from 0,9223372036854775807", "S.E\n", "lies outside the maze"},
    });
}

TEST(maze_errors_with_several_starts_or_a_scenario) {
    check_refusal("maze", {"", "S.SE\n", "the maze has 2 starts; pick one with --from X,Y"}, 1);
    check_refusal("convert", {"--ants 3", "S.SE\n", "--ants 3 does not fit the 2 ants"}, 2);
    const std::string map = "type octile\nheight 2\nwidth 3\nmap\n...\n.@.\nversion 1\n", agent = "0 m.map 3 2 0 0 2 1 3\n";
    both_refuse({
        {"", map + "0 m.map 4 2 0 0 2 1 3\n", "line 8: the scenario is for a map of 4 x 2, and this one is 3 x 2"},
        {"", map + "0 m.map 3 2 1 1 2 1 3\n", "line 8: the start 1,1 is a wall"},
        {"", map + "0 m.map 3 2 0 0 -1 1 3\n", "line 8: the goal -1,1 lies outside the map"},
        {"", map + "0 0 2 1\n", "line 8: \"0 0 2 1\" is no agent"},
        {"", "version 1\n" + agent + map, "a scenario comes after its map"},
    });
    check_refusal("convert", {"", map + agent + agent, "line 9: the start 0,0 is an earlier agent's too"}, 1);
    check_refusal("convert", {"--ants 2", map + agent, "the scenario ends after 1 agent, too few for --ants 2"}, 1);
}

TEST(maze_errors_in_usage) {
    const std::string maze = "S.E\n";
    both_refuse({{"--format gif", maze, "movingai, png, pbm, map or chmaze, not \"gif\""},
                 {"--from 3", maze, "--from takes a column and a row from 0, as in 3,4, not \"3\""},
                 {"--to 1,2,3", maze, "--to takes a column and a row"},
                 {"--to=-1,0", maze, "--to takes a column and a row"},
                 {"--from 0,0", read_file("maps/test1.map"), "--from and --to are for mazes"}},
                2);
    check_refusal("maze", {"--walker ariadne", maze, "--walker takes shortest, "}, 2);
    check_refusal("maze", {"--draw gif", maze, "--draw takes text, "}, 2);
    check_refusal("maze", {"--draw png", read_file("maps/test1.map"), "lem-in view draws a map"}, 2);
    check_refusal("convert", {"--case 1", maze, "--case is for CHMAZE cases"}, 2);
    check_refusal("tremaux", {"--summary --moves", maze, "do not go together"}, 2);
}

TEST(tremaux_refuses_walls_that_move) {
    check_refusal("tremaux", {"", read_file("maps/chmaze/must-wait.txt"), "lem-in chmaze solves them"}, 1);
    check_refusal("tremaux", {"", read_file("maps/changing/step-aside.map"), "this is a changing colony"}, 1);
}

#include <array>

#include "harness.hpp"
#include "model.hpp"
#include "process.hpp"

namespace {

struct Case {
    int rows, columns, patterns;
    std::string digits;  // pattern by pattern, row by row

    bool is_open(int step, int x, int y) const {
        return x >= 0 && x < columns && y >= 0 && y < rows && digits[(step % patterns * rows + y) * columns + x] == '0';
    }

    std::string text(const std::string &after_digit = "", const std::string &after_row = "\n") const {
        std::string all = std::to_string(rows) + " " + std::to_string(columns) + " " + std::to_string(patterns) + "\n";
        for (size_t at = 0; at < digits.size(); ++at) {
            all += digits[at];
            all += (at + 1) % columns == 0 ? after_row : after_digit;
        }
        return all;
    }
};

const std::string_view kLetters = ".NSEW";
const int kEast[] = {0, 0, 0, 1, -1}, kSouth[] = {0, -1, 1, 0, 0};

Case random_case(std::mt19937 &random, int rows, int columns, int patterns, int most_walls) {
    Case maze{rows, columns, patterns, ""};
    const int walls = pick(random, 0, most_walls);
    for (int count = rows * columns * patterns; count > 0; --count) maze.digits += pick(random, 0, 99) < walls ? '1' : '0';
    return maze;
}

// A breadth-first search over cell and pattern; -1 for no escape.
int naive_steps(const Case &maze) {
    std::vector<char> seen(maze.digits.size());
    std::vector<std::array<int, 3>> queue{{0, 0, 0}};
    for (size_t at = 0; at < queue.size(); ++at) {
        const auto [step, x, y] = queue[at];
        if (x == maze.columns - 1 && y == maze.rows - 1) return step;
        for (int way = 0; way < 5; ++way) {
            const int to_x = x + kEast[way], to_y = y + kSouth[way];
            if (maze.is_open(step + 1, to_x, to_y) &&
                !std::exchange(seen[((step + 1) % maze.patterns * maze.rows + to_y) * maze.columns + to_x], 1))
                queue.push_back({step + 1, to_x, to_y});
        }
    }
    return -1;
}

std::string answer(size_t number, int steps) {
    return "Case " + std::to_string(number) + ": Luke and Leia " +
           (steps < 0 ? "cannot escape.\n" : "can escape in " + std::to_string(steps) + " steps.\n");
}

void replay_route(const Case &maze, const std::string &route) {
    int x = 0, y = 0, step = 0;
    for (const char letter : route) {
        const size_t way = kLetters.find(letter);
        CHECK(way < kLetters.size());
        x += kEast[way];
        y += kSouth[way];
        CHECK(maze.is_open(++step, x, y));
    }
    CHECK(x == maze.columns - 1 && y == maze.rows - 1);
}

// All in one input, so each case meets what the one before left. Returns the escapes.
size_t check_against_naive(const std::vector<Case> &cases) {
    std::string input, wanted;
    for (const Case &maze : cases) input += maze.text();
    const std::vector<std::string> lines = split(output_of("chmaze --route", input), '\n');
    size_t line = 0;
    for (size_t at = 0; at < cases.size(); ++at) {
        const Context context(cases[at].text());
        const int steps = naive_steps(cases[at]);
        wanted += answer(at + 1, steps);
        CHECK_EQ(lines.at(line++) + "\n", answer(at + 1, steps));
        if (steps < 0) continue;
        CHECK_EQ(lines.at(line).size(), static_cast<size_t>(steps));
        replay_route(cases[at], lines.at(line++));
    }
    CHECK_EQ(line, lines.size());
    CHECK_EQ(output_of("chmaze", input + "0 0 0\n"), wanted);
    return line - cases.size();
}

std::string route_of(const std::string &sample) { return output_of("chmaze --route", read_file("maps/chmaze/" + sample)); }

}  // namespace

TEST(chmaze_matches_a_naive_search_around_each_multiple_of_8) {
    std::mt19937 random(1);
    std::vector<Case> cases;
    for (const int rows : {1, 2, 7, 8, 9, 15, 16, 17})
        for (const int columns : {1, 2, 3, 7, 8, 9, 15, 16, 17, 23, 24, 25, 31, 32, 33, 63, 64, 65, 127, 128, 129})
            for (const int patterns : {1, 2, 3, 10}) cases.push_back(random_case(random, rows, columns, patterns, 70));
    const size_t escapes = check_against_naive(cases);
    CHECK(escapes > cases.size() / 4 && escapes < cases.size() * 3 / 4);
}

TEST(chmaze_matches_a_naive_search_on_rows_longer_than_a_buffer) {
    std::mt19937 random(2);
    std::vector<Case> cases;
    for (const int size : {4095, 4096, 4097, 8191, 8192, 8193, 40000}) {
        cases.push_back(random_case(random, 3, size, 3, 15));
        cases.push_back(random_case(random, size, 3, 3, 15));
    }
    cases.push_back(random_case(random, 9, 20, 700, 90));
    CHECK(check_against_naive(cases) > cases.size() / 2);
    const Case &wide = cases[8];
    Conditions trickle;
    trickle.most_read = 1000;
    CHECK_EQ(lem_in("chmaze --route", wide.text("", " "), trickle).out, output_of("chmaze --route", wide.text()));
}

TEST(chmaze_takes_any_white_space_between_rows_and_blanks_between_digits) {
    std::mt19937 random(3);
    for (int round = 0; round < 60; ++round) {
        const Case maze = random_case(random, 1 + round % 11, 1 + round % 19, 1 + round % 3, 50);
        const Context context(maze.text());
        const std::string wanted = output_of("chmaze --route", maze.text());
        for (const char *after_row : {" ", "\t", "\n\n", " \v\f\n"})
            for (const char *after_digit : {"", " "})
                CHECK_EQ(output_of("chmaze --route", maze.text(after_digit, after_row)), wanted);
    }
}

TEST(chmaze_drops_a_terminals_colours_as_convert_does) {
    const std::string plain = "2 2 1\n01\n00\n", coloured = "2 2 \033[0m1\n0\033[31m1\033[0m\n00\n";
    CHECK_EQ(output_of("chmaze --route", coloured), answer(1, 2) + "SE\n");
    CHECK_EQ(output_of("convert", coloured), output_of("convert", plain));
}

TEST(chmaze_one_cell_takes_no_step) {
    CHECK_EQ(route_of("one-cell.txt"), answer(1, 0) + "\n");
    CHECK_EQ(output_of("chmaze", "1 1 1\n1\n"), "Case 1: Luke and Leia can escape in 0 steps.\n");
}

TEST(chmaze_goes_west) { CHECK_EQ(route_of("must-go-west.txt"), answer(1, 13) + "EEESSWWWSSEEE\n"); }

TEST(chmaze_waits) { CHECK_EQ(route_of("must-wait.txt"), answer(1, 3) + ".EE\n"); }

TEST(chmaze_keeps_nothing_from_the_case_before) {
    CHECK_EQ(output_of("chmaze", read_file("maps/chmaze/several-cases.txt")), answer(1, 4) + answer(2, -1) + answer(3, 4));
}

TEST(chmaze_checks_only_the_destination_of_a_step) {
    CHECK_EQ(route_of("no-escape.txt"), "Case 1: Luke and Leia cannot escape.\n");
    CHECK_EQ(output_of("chmaze", "1 2 2\n11\n10\n"), "Case 1: Luke and Leia can escape in 1 steps.\n");
    // The start is open at step 0 only, so nobody can wait there for the exit.
    CHECK_EQ(output_of("chmaze", "1 2 3\n11\n01\n01\n"), answer(1, -1));
}

TEST(chmaze_ends_at_three_zeros_or_between_cases) {
    CHECK_EQ(output_of("chmaze", ""), "");
    CHECK_EQ(output_of("chmaze", "1 2 1 00"), answer(1, 1));
    CHECK_EQ(output_of("chmaze", "1 2 1\n00\n0 0 0\nwhatever follows"), answer(1, 1));
}

TEST(chmaze_follows_a_long_winding_maze_in_little_memory) {
    Case maze{1001, 1000, 1, ""};
    for (int y = 0; y < maze.rows; ++y) {
        maze.digits.append(maze.columns, y % 2 ? '1' : '0');
        if (y % 2) maze.digits[y * maze.columns + (y % 4 == 1 ? maze.columns - 1 : 0)] = '0';
    }
    const int steps = 501 * 999 + 1000;
    const Outcome outcome = lem_in("chmaze", maze.text());
    CHECK_EQ(outcome.out, answer(1, steps));
    CHECK(outcome.peak_memory < maze.digits.size());
    const std::string route = split(output_of("chmaze --route", maze.text()), '\n').at(1);
    CHECK_EQ(route.size(), static_cast<size_t>(steps));
    replay_route(maze, route);
}

TEST(chmaze_names_the_line_of_a_broken_case_after_the_earlier_answers) {
    const std::pair<std::string, const char *> cases[] = {
        {"2", "line 3: case 2: the input ends before the number of columns"},
        {"2 2", "line 3: case 2: the input ends before the number of patterns"},
        {"two 2 1\n", "line 3: case 2: \"two\" is not a number of rows"},
        {"2 -2 1\n", "line 3: case 2: \"-2\" is not a number of columns"},
        {"2 2\n99999999999999999999\n", "line 4: case 2: \"99999999999999999999\" is not a number of patterns"},
        {std::string(50, '0') + "1 1 1\n0\n", "0...\" is not a number of rows"},
        {"0 2 1\n", "line 3: case 2: rows, columns and patterns are 1 or more"},
        {"2 2 0\n", "line 3: case 2: rows, columns and patterns are 1 or more"},
        {"1024 1024 1025\n", "line 3: case 2: 1024 x 1024 x 1025 passes the limit of 1073741824 cells"},
        {"4294967296 4294967296 1\n", "passes the limit"},
        {"1024 1024 1024\n", "case 2: row 1 of pattern 1 ends after 0 of its 1024 digits"},
        {"2 3 1\n000\n00\n000\n", "line 5: case 2: row 2 of pattern 1 ends after 2 of its 3 digits"},
        {"1 3 2\n000\n\n0000\n", "line 6: case 2: row 1 of pattern 2 goes on after its 3 digits"},
        {"2 3 1\n000\n020\n", "line 5: case 2: \"2\" is neither 0 nor 1"},
        {"1 12 1\n0\x07" "0000000000\n", "line 4: case 2: \"\\x07\" is neither 0 nor 1"},
        {"2 3 1\n000\n0 0 0 1\n", "case 3: the input ends before the number of columns"},
    };
    for (const auto &[broken, message] : cases) {
        const Context context(broken);
        const Outcome outcome = lem_in("chmaze", "1 2 1\n00\n" + broken);
        CHECK_EQ(outcome.status, 1);
        CHECK_EQ(outcome.out.rfind(answer(1, 1), 0), 0U);
        CHECK_HAS(outcome.err, message);
    }
}

TEST(convert_turns_patterns_into_cycles) {
    CHECK_EQ(output_of("convert --ants 4", "2 2 2\n00\n10\n\n01\n10\n"),
             "4\n##start\n0_0 0 0\n##cycle 01\n1_0 1 0\n##end\n1_1 1 1\n0_0-1_0\n1_0-1_1\n");
    CHECK_EQ(output_of("convert --case 2 --from 2,0 --to 1,0", "1 1 2\n0 0\n1 3 1\n110\n"),
             "1\n##end\n##cycle 1\n1_0 1 0\n##start\n2_0 2 0\n1_0-2_0\n");
}

TEST(convert_refuses_a_case_that_is_no_map) {
    const std::array<std::string, 3> cases[] = {
        {"", read_file("maps/chmaze/one-cell.txt"), "case 1: the start and the end are one cell"},
        {"", "1 2 2\n10\n00\n", "case 1: the start is walled in the first pattern"},
        {"--from 2,0", "1 2 1\n00\n", "must lie within its 2 columns and 1 rows"},
        {"--to 0,1", "1 2 1\n00\n", "must lie within its 2 columns and 1 rows"},
        {"--case 3", "1 2 1\n00\n0 0 0\n", "no case 3 for --case: the input has 1"},
        {"--case 2", "1 2 1\n0\n", "line 2: case 1: row 1 of pattern 1 ends after 1"},
        {"", Case{1, 2, 1000001, std::string(2000002, '0')}.text(), "case 1: as a map it could pass the limits"},
    };
    for (const auto &[arguments, input, message] : cases) {
        const Outcome outcome = lem_in("convert " + arguments, input);
        CHECK_HAS(outcome.err, message);
        CHECK_EQ(outcome.status, 1);
        CHECK_EQ(outcome.out, "");
    }
}

TEST(convert_and_solve_with_one_ant_agree_with_chmaze) {
    std::mt19937 random(4);
    int escapes = 0, trapped = 0;
    for (int round = 0; round < 600; ++round) {
        const Case maze = random_case(random, 1 + round % 5, 1 + round % 11, 1 + round % 7, 70);
        const Context context(maze.text());
        const Outcome map = lem_in("convert --format chmaze", maze.text());
        CHECK_EQ(map.status, maze.rows * maze.columns == 1 || maze.digits[0] == '1' ? 1 : 0);
        if (map.status != 0) continue;
        const Outcome plan = lem_in("--summary", map.out);
        const int turns = plan.out == "ERROR\n" ? -1 : std::stoi(split(plan.out, '=').at(1));
        CHECK_EQ(answer(1, turns), output_of("chmaze", maze.text()));
        ++(turns < 0 ? trapped : escapes);
    }
    CHECK(escapes > 100 && trapped > 20);
}

TEST(chmaze_takes_about_a_bit_a_cell_whatever_the_shape) {
    const int cells = 1 << 22;
    for (const auto &[rows, columns] : {std::pair{1, cells / 4}, {cells / 8, 2}, {1, 2}, {1024, 1024}}) {
        const int patterns = cells / rows / columns;
        std::string text = std::to_string(rows) + " " + std::to_string(columns) + " " + std::to_string(patterns) + "\n";
        for (int row = 0; row < rows * patterns; ++row) text.append(columns, '0') += '\n';
        const Outcome outcome = lem_in("chmaze", text);
        CHECK_HAS(outcome.out, " in " + std::to_string(rows + columns - 2) + " steps");
        // An array that doubles is held three times over while it is copied.
        CHECK(outcome.peak_memory < size_t{cells} / 2);
    }
}

// A-Maze-ing's configuration: the generator against a naive twin of the rules, and the audit against it.
#include <map>

#include "harness.hpp"
#include "model.hpp"
#include "process.hpp"

namespace {

using Cell = std::pair<int, int>;

std::string text_of(Cell cell) { return std::to_string(cell.first) + "," + std::to_string(cell.second); }

std::string config(int width, int height, bool perfect, Cell entry, Cell exit) {
    return "WIDTH=" + std::to_string(width) + "\nHEIGHT=" + std::to_string(height) + "\nENTRY=" + text_of(entry) +
           "\nEXIT=" + text_of(exit) + "\nOUTPUT_FILE=maze.txt\nPERFECT=" + (perfect ? "True" : "False") + "\n";
}

Outcome audited(const std::string &settings, const std::string &maze, const std::string &options = "") {
    Conditions conditions;
    conditions.descriptor_3 = settings;
    return lem_in("check --map-fd 3 " + options, maze, conditions);
}

struct Figures {
    int closed = 0, loops = 0, dead_ends = 0;
};

Figures figures_of(const std::string &maze, int width, int height) {
    const std::vector<std::string> rows = split(maze, '\n');
    std::map<Cell, int> ways;
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            if (rows[y][x] != 'F') ways[{x, y}] = 4 - __builtin_popcount(std::stoi(rows[y].substr(x, 1), nullptr, 16));
    Figures figures;
    int half_passages = 0;
    for (const auto &[cell, count] : ways) {
        const auto [x, y] = cell;
        half_passages += count;
        figures.dead_ends += count == 1 && ways.count({x - 1, y}) + ways.count({x + 1, y}) + ways.count({x, y - 1}) + ways.count({x, y + 1}) > 1;
    }
    figures.closed = width * height - static_cast<int>(ways.size());
    figures.loops = half_passages / 2 - static_cast<int>(ways.size()) + 1;
    return figures;
}

void check_generated(int width, int height, bool perfect, Cell entry, Cell exit, int seed) {
    const std::string settings = config(width, height, perfect, entry, exit);
    const std::string maze = output_of("generate --a-maze-ing --seed " + std::to_string(seed), settings);
    const Context context(settings + maze);
    const Figures figures = figures_of(maze, width, height);
    CHECK_HAS(audited(settings, maze).out, " loops=" + std::to_string(figures.loops) + " ");
    CHECK(perfect ? figures.loops == 0 : figures.loops >= 2 && figures.dead_ends == 0);
    CHECK(figures.closed == 20 || (figures.closed == 0 && (width < 12 || height < 10)));
    CHECK_EQ(audited(config(width, height, !perfect, entry, exit), maze).status, 1);
}

}  // namespace

TEST(a_generated_maze_keeps_the_rules_of_its_configuration) {
    std::mt19937 random(5);
    for (int seed = 0; seed < 600; ++seed) {
        const int width = pick(random, 3, 18), height = pick(random, 2, 14);
        const Cell entry{pick(random, 0, width - 1), pick(random, 0, height - 1)};
        const Cell exit{pick(random, 0, width - 1), pick(random, 0, height - 1)};
        if (entry != exit) check_generated(width, height, seed % 2 == 0, entry, exit, seed);
    }
}

TEST(the_42_makes_way_for_any_two_ends) {
    for (const Cell &size : {Cell{12, 10}, Cell{13, 10}, Cell{13, 11}})
        for (int first = 0; first < 20; ++first)
            for (int second = 0; second < first; ++second)
                check_generated(size.first, size.second, false, {5 + first % 5, 3 + first / 5}, {5 + second % 5, 3 + second / 5}, 1);
}

TEST(a_configuration_may_begin_with_a_key_of_digits) {
    const std::string settings = "42_PATTERN=True\n42 #2=False\n" + config(20, 15, true, {0, 0}, {19, 14});
    CHECK_HAS(audited(settings, output_of("generate --a-maze-ing --seed 1", settings)).out, "OK path=");
}

TEST(a_map_with_equals_signs_is_no_configuration) {
    const std::string map = "1 # ants=1\n##start\ns 0 0\n##end\nexit=a 1 1\ns-exit=a\n";
    CHECK_EQ(audited(map, output_of("--dialect epitech", map), "--dialect epitech").out, "OK turns=1 moves=1 optimum=1\n");
}

TEST(a_configurations_seed_fixes_the_maze) {
    const std::string settings = config(20, 15, true, {0, 0}, {19, 14});
    CHECK_EQ(output_of("generate --a-maze-ing", settings + "SEED=7\n"), output_of("generate --a-maze-ing --seed 7", settings + "SEED=8\n"));
    CHECK(output_of("generate --a-maze-ing", settings + "SEED=7\n") != output_of("generate --a-maze-ing", settings + "SEED=seven\n"));
    CHECK_HAS(lem_in("generate --a-maze-ing", settings).err, "generated with --seed ");
}

TEST(a_bad_configuration_is_refused_with_its_line_and_cause) {
    const std::map<std::string, std::string> reasons = {
        {"missing-file", "no line WIDTH="}, {"no-width", "no line WIDTH="}, {"no-exit", "no line EXIT="}, {"no-perfect", "no line PERFECT="},
        {"width-in-words", "line 2: WIDTH takes a whole number"}, {"negative-height", "line 3: HEIGHT takes"},
        {"perfect-maybe", "line 7: PERFECT takes True or False, not \"Maybe\""}, {"entry-of-one-number", "line 4: ENTRY takes a column and a row"},
        {"negative-entry", "line 4: ENTRY -1,0 lies outside"}, {"exit-outside", "line 5: EXIT 20,14 lies outside the maze, which goes from 0,0 to 19,14"},
        {"equal-ends", "line 5: ENTRY and EXIT are one cell"}, {"stray-line", "line 8: \"BIG MAZE\" is neither"}};
    CHECK_EQ(reasons.size(), files_in("maps/a-maze-ing/invalid").size());
    const auto refuses = [](const std::string &settings, const std::string &reason) {
        const Outcome outcome = lem_in("generate --a-maze-ing", settings);
        CHECK_HAS(outcome.err, reason);
        CHECK_EQ(outcome.status, 1);
    };
    for (const auto &[name, reason] : reasons) refuses(read_file("maps/a-maze-ing/invalid/" + name + ".txt"), reason);
    refuses(config(2, 2, false, {0, 0}, {1, 1}), "too small for them");
    refuses(config(9000, 9000, true, {0, 0}, {1, 1}), "passes the limit");
    refuses(config(3, 3, true, {0, 0}, {1, 1}) + "width=4\n", "line 7: WIDTH is given on line 1 already");
    refuses(std::string(1 << 20, '\n'), "limit of 1 MiB");
    refuses("", "< config.txt");
    CHECK_HAS(audited("WIDTH=3\n", "").err, "ERROR: --map-fd: the configuration has no line HEIGHT=");
}

TEST(the_audit_holds_a_maze_to_its_configuration) {
    const std::string snake = "B93\nAAA\nC6E\n\n0,0\n2,2\nSSENNESS\n";
    const std::string ring = "953\nAFA\nC56\n\n0,0\n2,2\nEESS\n";
    const std::string comb = "911113\nC46EEE\n\n0,0\n1,0\nE\n";
    std::string corridors = "9" + std::string(10, '1') + "3\n";
    for (int row = 1; row < 10; ++row) corridors += std::string(12, row < 9 ? 'A' : 'E') + "\n";
    const std::array<std::string, 3> cases[] = {
        {config(4, 3, true, {0, 0}, {2, 2}), snake, "the maze is 3 wide and 3 high, not 4 and 3 as configured"},
        {config(3, 3, true, {0, 0}, {2, 1}), snake, "the exit is 2,2, not 2,1 as configured"},
        {config(3, 3, true, {0, 0}, {2, 2}), snake.substr(0, snake.size() - 1), "the path's line has no line end"},
        {config(3, 3, true, {0, 0}, {2, 2}), ring, "cell 2,2 is on a loop: the maze has 1, and PERFECT=True allows none"},
        {config(3, 3, false, {0, 0}, {2, 2}), snake, "the maze has 0 loops, and PERFECT=False needs at least 2"},
        {config(3, 3, false, {0, 0}, {2, 2}), ring, "cell 1,1 is in the middle"},
        {config(3, 2, false, {0, 0}, {1, 0}), "93F\nC47\n\n0,0\n1,0\nE\n", "cell 2,0 is a corner"},
        {config(6, 2, false, {0, 0}, {1, 0}), comb, "cell 3,1 is the first of 3 dead ends"},
        {config(2, 2, true, {0, 0}, {1, 0}), "D7\nFF\n\n0,0\n1,0\nE\n", "2 of the 4 cells are wholly closed"},
        {config(12, 10, true, {0, 0}, {1, 0}), corridors + "\n0,0\n1,0\nE\n", "the maze draws no 42"},
        {config(4, 2, true, {0, 0}, {3, 1}), "D553\nD556\n\n0,0\n1,3\nEEES\n", "the ends are written as row,column"}};
    for (const auto &[settings, maze, fault] : cases) {
        const Outcome outcome = audited(settings, maze);
        CHECK_HAS(outcome.out, fault);
        CHECK_EQ(outcome.status, 1);
    }
    CHECK_EQ(audited(config(5, 2, false, {0, 0}, {1, 0}), "91113\nC46EE\n\n0,0\n1,0\nE\n").out, "OK path=1 loops=2 dead-ends=2\n");
    CHECK_HAS(lem_in("check", "D7\nFF\n\n0,0\n1,0\nE\n").err, "NOTE: 2 cells are wholly closed");
    CHECK_EQ(audited(read_file("maps/a-maze-ing/valid/playable.txt"), read_file("maps/mazes/a-maze-ing.txt")).status, 0);
}

TEST(the_audit_draws_the_cell_at_fault) {
    CHECK_HAS(lem_in("check --explain", "953\nAFA\nC46\n\n0,0\n2,2\nEESS\n").out, "+--+--+--+\n"
                                                                                  "|S       |\n"
                                                                                  "+  +--+  +\n"
                                                                                  "|  |!!|  |\n"
                                                                                  "+  +?" "?+  +\n"
                                                                                  "|      E |\n"
                                                                                  "+--+--+--+\n");
}

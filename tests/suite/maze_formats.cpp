#include <algorithm>
#include <array>

#include "harness.hpp"
#include "maze_files.hpp"
#include "model.hpp"
#include "process.hpp"

namespace {

std::string packed(const Grid &grid) {
    std::string bytes;
    for (const std::string &row : grid)
        for (size_t x = 0; x < row.size(); ++x) {
            if (x % 8 == 0) bytes += '\0';
            if (row[x] == '#') bytes.back() = static_cast<char>(bytes.back() | 0x80 >> x % 8);
        }
    return bytes;
}

std::string unbroken(std::string text) {
    text.erase(std::remove(text.begin(), text.end(), '\n'), text.end());
    return text;
}

// Each row as digits and commas, between `open` and `close`.
std::string listed(const Grid &grid, const char *open, const char *close, const char *between) {
    std::string text;
    for (const std::string &row : grid) {
        text.append(text.empty() ? "" : between).append(open);
        for (const char cell : row) text += cell == '#' ? "1," : "0,";
        text.replace(text.size() - 1, 1, close);
    }
    return text;
}

// The map of the floor, where `passes(x, y, west)` says whether a cell joins the one to its west or north.
template <class Passes>
std::string map_of(const Grid &grid, std::array<size_t, 4> ends, Passes passes) {
    std::ostringstream rooms, links;
    for (size_t y = 0; y < grid.size(); ++y)
        for (size_t x = 0; x < grid[y].size(); ++x) {
            if (grid[y][x] == '#') continue;
            if (x == ends[0] && y == ends[1]) rooms << "##start\n";
            if (x == ends[2] && y == ends[3]) rooms << "##end\n";
            rooms << x << '_' << y << ' ' << x << ' ' << y << '\n';
            if (y > 0 && passes(x, y, false)) links << x << '_' << y - 1 << '-' << x << '_' << y << '\n';
            if (x > 0 && passes(x, y, true)) links << x - 1 << '_' << y << '-' << x << '_' << y << '\n';
        }
    return "1\n" + rooms.str() + links.str();
}

// A grid of odd sides in the lines format: its odd rows and columns are the cells.
std::string in_lines(const Grid &grid, char post, size_t cell_width, bool trimmed) {
    std::string text;
    for (size_t y = 0; y < grid.size(); ++y) {
        for (size_t x = 0; x < grid[y].size(); ++x) {
            const bool wall = grid[y][x] == '#';
            if (x % 2) text.append(cell_width, y % 2 == 0 && wall ? '-' : ' ');
            else text += y % 2 == 0 ? post : " |"[wall];
        }
        while (trimmed && text.back() == ' ') text.pop_back();
        text += '\n';
    }
    return text;
}

// The start's and the end's names, as in "0_1 4_1".
std::string ends_of(const std::string &arguments, const std::string &maze) {
    const std::string map = output_of("convert " + arguments, maze);
    const auto after = [&](const std::string &command) { return split(map.substr(map.find(command) + command.size()), ' ')[0]; };
    return after("##start\n") + " " + after("##end\n");
}

std::string sample(const std::string &name) { return read_file("maps/mazes/" + name); }

}  // namespace

TEST(maze_in_each_format_gives_the_same_colony) {
    std::mt19937 random(1);
    for (int round = 0; round < 100; ++round) {
        const int width = 3 + round % 23, height = 3 + round % 7;
        const Grid grid = random_grid(random, width, height);
        const size_t from = grid.front().find(' '), to = grid.back().find(' ');
        const std::string wanted = map_of(grid, {from, 0, to, grid.size() - 1}, [&](size_t x, size_t y, bool west) {
            return grid[y - !west][x - west] != '#';
        });
        std::ostringstream size, ends, moving_ai;
        size << width << ' ' << height << '\n';
        ends << from << " 0\n" << to << ' ' << height - 1 << '\n';
        moving_ai << "type octile\nheight " << height << "\nwidth " << width << "\nmap\n";
        const std::pair<std::string, std::string> forms[] = {
            {"blocks", drawn(grid, " ", "#")},
            {"blocks", drawn(grid, ".", "#")},
            {"digits", drawn(grid, "0", "1")},
            {"digits", drawn(grid, "0 ", "1 ")},
            {"digits", size.str() + ends.str() + drawn(grid, "0", "1")},
            {"digits", size.str() + ends.str() + drawn(grid, "0 ", "1 ")},
            {"movingai", moving_ai.str() + drawn(grid, ".", "@")},
            {"movingai", moving_ai.str() + drawn(grid, "G", "T")},
            {"movingai", moving_ai.str() + drawn(grid, "S", "W")},
            {"pbm", "P1\n" + size.str() + drawn(grid, "0", "1")},
            {"pbm", "P1 # a comment\n" + size.str() + drawn(grid, "0\n", "1 ") + "# another"},
            {"pbm", "P4\n# a comment\n" + size.str() + packed(grid)},
            {"blocks", drawn(grid, ". ", "# ")},
            {"blocks", drawn(grid, " ", "X")},
            {"blocks", drawn(grid, " ", "█")},
            {"blocks", drawn(grid, "⬜", "⬛")},
            {"blocks", size.str() + drawn(grid, ".", "*")},
            {"digits", listed(grid, "", "\n", "")},
            {"digits", "[\n" + listed(grid, "  [", "]", ",\n") + "\n]\n"},
            {"digits", "maze = [" + listed(grid, "[", "]", ", ") + "]"},
            {"pbm", "P2 " + size.str() + "9\n" + drawn(grid, "5 ", "4 ")},
            {"pbm", "P3 " + size.str() + "255\n" + drawn(grid, "250 240 230 ", "20 10 0 ")},
            {"pbm", "P5 " + size.str() + "65535\n" + unbroken(drawn(grid, "\xf0\x01", "\x01\xf0"))},
            {"pbm", "P6 " + size.str() + "255\n" + unbroken(drawn(grid, "\xf0\xf0\xf0", "\x01\x01\x01"))},
            {"png", png_of(grid, random_png_kind(random), random)},
            {"map", wanted},
        };
        for (const auto &[format, text] : forms) {
            const Context context(text);
            CHECK_EQ(output_of("convert", text), wanted);
            CHECK_EQ(output_of("convert --format " + format, text), wanted);
            CHECK_EQ(lem_in("tremaux --summary", text).out, lem_in("tremaux --summary", wanted).out);
        }
    }
}

TEST(maze_in_lines_has_a_room_a_cell_at_every_cell_width) {
    std::mt19937 random(2);
    for (size_t round = 0; round < 60; ++round) {
        const size_t columns = 1 + round % 7, rows = 2 + round % 4;
        Grid grid = random_grid(random, static_cast<int>(2 * columns + 1), static_cast<int>(2 * rows + 1));
        grid.front() = grid.back() = std::string(2 * columns + 1, '#');
        (round % 2 ? grid[1].front() : grid.front()[1]) = ' ';
        (round % 3 ? grid[2 * rows - 1].back() : grid.back()[2 * columns - 1]) = ' ';
        const std::string wanted = map_of(Grid(rows, std::string(columns, ' ')), {0, 0, columns - 1, rows - 1},
                                          [&](size_t x, size_t y, bool west) { return grid[2 * y + west][2 * x + !west] != '#'; });
        for (const size_t cell_width : {1, 2, 3})
            for (const bool trimmed : {false, true}) {
                const std::string text = in_lines(grid, "+o"[cell_width % 2], cell_width, trimmed);
                const Context context(text);
                CHECK_EQ(output_of("convert", text), wanted);
            }
    }
}

TEST(maze_of_thin_walls_is_the_same_in_each_format) {
    std::mt19937 random(3);
    for (int round = 0; round < 40; ++round) {
        const int side = round % 8 ? 16 : 32;
        const Grid grid = random_thin_walls(random, side, side);
        const std::string ends = "--from 1,2 --to 7,9", wanted = output_of("convert " + ends, in_lines(grid, '+', 2, false));
        for (const std::string &text : {in_hex(grid) + "\n0,0\n1,1\n", in_maz(grid), in_num(grid), in_box_drawing(grid), in_underscores(grid)}) {
            const Context context(text);
            CHECK_EQ(output_of("convert " + ends, text), wanted);
        }
    }
}

TEST(maze_in_underscores_takes_its_cell_width_from_them_too) {
    for (const char *maze : {" _______\n|_  |_  |\n|  _|  _|\n|_______|\n", " _ _ _ _\n|_ _ _  |\n|  _ _ _|\n|_ _ _ _|\n"})
        CHECK_HAS(lem_in("maze --explain --from 0,0 --to 3,2", maze).err, "; 4 x 3 cells;");
}

TEST(maze_that_can_be_read_two_ways_names_the_option) {
    const Outcome spaced = lem_in("maze --summary", "# # # # #\n# S # E #\n# # # # #\n");
    CHECK_EQ(spaced.out, "route=none walked=0 shortest=none\n");
    const std::string one_is_floor = "01000\n01110\n00010\n";
    CHECK_HAS(lem_in("maze --from 0,0 --to 4,0", one_is_floor).err, "--walls");
    CHECK_EQ(output_of("maze --walls 0 --draw steps", one_is_floor), "SEES\n");
    CHECK_EQ(lem_in("maze --explain", sample("hex.txt")).err,
             "read as hex; 6 x 4 cells; start 0,0 (from the file); end 5,3 (from the file)\n");
}

TEST(maze_samples_have_their_shortest_routes) {
    const std::pair<const char *, int> samples[] = {
        {"blocks.txt", 22},   {"digits.txt", 22},   {"digits-with-header.txt", 22}, {"movingai.map", 22},
        {"text.pbm", 22},     {"binary.pbm", 22},   {"lines.txt", 10},              {"micromouse.txt", 9},
        {"open-room.txt", 7}, {"trimmed-rows.txt", 8}, {"loop-before-exit.txt", 12},
        {"emoji.txt", 22},    {"spaced.txt", 22},   {"matrix.csv", 22},             {"matrix.json", 22},
        {"box-drawing.txt", 10}, {"underscores.txt", 10}, {"hex.txt", 10}};
    for (const auto &[name, steps] : samples) {
        const Context context(name);
        CHECK_HAS(output_of("tremaux --summary", sample(name)), " shortest=" + std::to_string(steps) + "\n");
        CHECK_HAS(output_of("--summary", output_of("convert", sample(name))), "turns=" + std::to_string(steps) + " ");
    }
}

TEST(maze_ends_are_the_options_then_the_marks_then_the_openings) {
    const std::string open = "#####\n.....\n#####\n", marked = "#####\n.E.S.\n#####\n";
    const std::string header = "5 3\n3 1\n1 1\n11111\n00000\n11111\n";
    const std::array<std::string, 3> cases[] = {
        {"", open, "0_1 4_1"},
        {"", marked, "3_1 1_1"},
        {"", header, "3_1 1_1"},
        {"--from 2,1", open, "2_1 4_1"},
        {"--to 2,1", open, "0_1 2_1"},
        {"--from 4,1", open, "4_1 0_1"},
        {"--from 2,1", marked, "2_1 1_1"},
        {"--from 1,1 --to=3,1", marked, "1_1 3_1"},
        {"--to 0,1", header, "3_1 0_1"},
        {"--from 0,0 --to 1,0", "2 2\n0 1\n9 9\n00\n11\n", "0_0 1_0"},
        {"--from 2,0", "S.SE\n", "2_0 3_0"},
        {"", "#####\n#.S..\n#####\n", "2_1 4_1"},
        {"", "#####\nE....\n#####\n", "4_1 0_1"},
        {"", "###.#\n....#\n#####\n", "3_0 0_1"},
        {"", sample("open-room.txt"), "2_0 5_4"},
        {"", "+-+E+\nS   |\n+-+-+\n", "0_0 1_0"},
        {"", "+-+-+\n|   S\n+G+-+\n", "1_0 0_0"},
    };
    for (const auto &[arguments, maze, ends] : cases) {
        const Context options(arguments), context(maze);
        CHECK_EQ(ends_of(arguments, maze), ends);
    }
}

TEST(maze_exits_become_one_room_named_after_the_first) {
    CHECK_EQ(output_of("convert --ants 50", "S.E\n#E.\n"),
             "50\n##start\n0_0 0 0\n1_0 1 0\n##end\n2_0 2 0\n2_1 2 1\n0_0-1_0\n1_0-2_0\n2_0-2_1\n");
    CHECK_EQ(ends_of("", sample("micromouse.txt")), "0_3 1_1");
}

TEST(maze_blanks_are_floor_unless_they_lie_around_a_walled_maze) {
    const std::pair<const char *, const char *> same[] = {
        {"####\nS\n####\n", "####\nS...\n####\n"},
        {"###\n\n###\n", "###\n...\n###\n"},
        {" S#\n\n #E\n", ".S#\n...\n.#E\n"},
        {"\t S#\n\t #E\n", ".S#\n.#E\n"},
        {"\n  ####\n\n  #SE#\n  ####\n\n", "####\n#SE#\n####\n"},
    };
    for (const auto &[saved, spelled_out] : same) CHECK_EQ(output_of("convert", saved), output_of("convert", spelled_out));
}

TEST(maze_formats_that_look_alike_are_told_apart) {
    const std::string rooms = "##start\na 0 0\n##end\nb 1 0\na-b\n";
    for (const std::string count : {"1\n", "10\n", "+1\n", "#\n###\n1\n", "# Sam's map\n\n1\n"})
        CHECK_EQ(output_of("tremaux", count + rooms), "a b\nroute=1 walked=1 shortest=1\n");
    CHECK_EQ(output_of("convert", "7\n" + rooms), "7\n" + rooms);
    CHECK_EQ(ends_of("--from 0,0 --to 0,1", "0\n0\n"), "0_0 0_1");
    CHECK_EQ(ends_of("--from 0,1 --to 1,1", "1 1\n0 0\n"), "0_1 1_1");
    CHECK_EQ(ends_of("--from 0,1 --to 2,1", "1 1 1\n0 0 0\n"), "0_1 2_1");
    CHECK_EQ(ends_of("--from 0,1 --to 2,1 --format digits", "1 1 1\n000\n"), "0_1 2_1");
    CHECK_EQ(ends_of("", "1 3 1\n0 0 0\n"), "0_0 2_0");
    CHECK_EQ(ends_of("--from 0,0 --to 1,0", "type octile\nwidth 2\nheight 1\nmap\n..\n"), "0_0 1_0");
}

TEST(maze_pixels_of_a_binary_pbm_are_never_taken_for_text) {
    for (const char byte : {'\n', '\r', ' ', '#'}) {
        std::string digits;
        for (int bit = 7; bit >= 0; --bit) digits += "01"[byte >> bit & 1];
        CHECK_EQ(output_of("convert --from 0,0 --to 1,0", std::string("P4 8 2\n") + byte + '\n'),
                 output_of("convert --from 0,0 --to 1,0", digits + "\n00001010\n"));
    }
}

TEST(maze_longer_than_the_sample_that_tells_its_format_is_read_whole) {
    Grid grid(400, "#" + std::string(198, ' ') + "#");
    grid.front() = grid.back() = "#." + std::string(198, '#');
    for (const std::string &text : {drawn(grid, " ", "#"), drawn(grid, "0", "1")})
        CHECK_HAS(output_of("tremaux --summary", text), " shortest=399\n");
}

#include <algorithm>
#include <cmath>

#include "harness.hpp"
#include "maze_files.hpp"
#include "model.hpp"
#include "process.hpp"

namespace {

std::string error_of(const std::string &file) {
    const Outcome outcome = lem_in("maze --format png", file);
    CHECK_EQ(outcome.status, 1);
    return outcome.err;
}

std::string png_with(const std::string &pixel_data, const PngKind &kind = {}, const std::string &chunks = "") {
    return png_header(2, 1, kind) + chunks + png_chunk("IDAT", pixel_data) + png_chunk("IEND", "");
}

// `G` is green and `R` is red.
std::string in_colour(const Grid &grid) {
    std::string text = "P3 " + std::to_string(grid[0].size()) + " " + std::to_string(grid.size()) + " 9\n";
    for (const std::string &row : grid)
        for (const char cell : row) text += cell == '#' ? "0 0 0\n" : cell == 'G' ? "0 7 0\n" : cell == 'R' ? "8 0 0\n" : "9 9 9\n";
    return text;
}

constexpr uint32_t kWhite = 0xffffff, kBlack = 0, kGreen = 0x00b000, kRed = 0xe00000;
constexpr int kSide = 180, kScale = 10;
constexpr double kPi = 3.14159265358979;

// A scene gives the colour at a point, in cells from the middle of the picture. It is turned by `angle`, and
// anti-aliased where there is more than one sample a side.
template <typename Scene>
std::string render(const Scene &scene, double angle = 0, int samples = 1) {
    std::string file = "P6 " + std::to_string(kSide) + " " + std::to_string(kSide) + " 255\n";
    for (int pixel = 0; pixel < kSide * kSide; ++pixel) {
        const int column = pixel % kSide - kSide / 2, row = pixel / kSide - kSide / 2;
        uint32_t sums[3] = {};
        for (int down = 0; down < samples; ++down)
            for (int across = 0; across < samples; ++across) {
                const double x = (column + (across + 0.5) / samples) / kScale, y = (row + (down + 0.5) / samples) / kScale;
                const uint32_t colour = scene(x * std::cos(angle) + y * std::sin(angle), y * std::cos(angle) - x * std::sin(angle));
                for (int channel = 0; channel < 3; ++channel) sums[channel] += colour >> (16 - 8 * channel) & 0xff;
            }
        for (const uint32_t sum : sums) file += static_cast<char>(sum / (samples * samples));
    }
    return file;
}

// Both openings are in the top, so the way round the outside is far the shortest. `.` is the route.
const char *const kWinding[] = {"#.#######.#", "#.#     #.#", "#.# ### #.#", "#.#   #  .#", "#.### ###.#", "#...#   #.#",
                                "###.#####.#", "#  .#.....#", "# #.#.### #", "# #...#   #", "###########"};

auto winding(uint32_t wall = kBlack, uint32_t floor = kWhite, uint32_t route = 1) {
    return [=](double x, double y) {
        if (std::max(std::abs(x), std::abs(y)) >= 5.5) return floor;
        const char cell = kWinding[static_cast<int>(y + 5.5)][static_cast<int>(x + 5.5)];
        return cell == '#' ? wall : cell == '.' && route != 1 ? route : floor;
    };
}

// Four rings, whose doors are north and south in turn; the outermost has two. `radius` gives the shape.
auto rings(double (*radius)(double, double), double thickness) {
    return [=](double x, double y) {
        const double from_middle = radius(x, y);
        const long ring = std::lround(from_middle / 2);
        if (std::abs(x) < thickness / 2 && from_middle < 8 && (y < 0 ? from_middle > 2 : from_middle > 4)) return kBlack;
        if (ring < 1 || ring > 4 || std::abs(from_middle - 2.0 * static_cast<double>(ring)) > thickness / 2) return kWhite;
        const bool is_door = std::abs(std::abs(x) - 1) < 0.6 && (ring % 2 == 0) == (y < 0);
        return is_door ? kWhite : kBlack;
    };
}

template <typename Under, typename Covers>
auto with(Under scene, uint32_t colour, Covers covers) {
    return [=](double x, double y) { return covers(x, y) ? colour : scene(x, y); };
}

// `shape` is about the origin, and is drawn at the two openings' columns.
template <typename Under>
auto marked(Under scene, double row, bool (*shape)(double, double), uint32_t left = kGreen, uint32_t right = kRed) {
    return with(with(scene, left, [=](double x, double y) { return shape(x + 4, y - row); }), right,
                [=](double x, double y) { return shape(x - 4, y - row); });
}

bool disc(double x, double y) { return std::hypot(x, y) < 0.35; }
bool ring(double x, double y) { return std::abs(std::hypot(x, y) - 0.33) < 0.1; }
bool arrow_tip(double x, double y) { return y > -0.35 && std::abs(x) < (0.35 - y) / 2; }

int steps(const std::string &file, const std::string &options = "") {
    const std::string figures = lem_in("maze --summary" + options, file).out;
    const size_t at = figures.find("shortest=");
    return at == std::string::npos || figures[at + 9] == 'n' ? -1 : std::stoi(figures.substr(at + 9));
}

// Read with no word of doubt, and with a route of about that many steps.
void check_solved(const std::string &file, int least, int most) {
    const int found = steps(file);
    const Context context(std::to_string(found) + " steps");
    CHECK_EQ(lem_in("maze --summary", file).err, "");
    CHECK(found >= least && found <= most);
}

}  // namespace

TEST(png_of_every_kind_gives_the_same_maze) {
    std::mt19937 random(1);
    for (int round = 0; round < 600; ++round) {
        const Grid grid = random_grid(random, 3 + round % 19, 3 + round % 11);
        const PngKind kind = random_png_kind(random);
        const Context context("type " + std::to_string(kind.colour_type) + ", depth " + std::to_string(kind.depth));
        CHECK_EQ(output_of("convert", png_of(grid, kind, random)), output_of("convert", drawn(grid, ".", "#")));
    }
}

TEST(png_that_is_damaged_anywhere_is_refused) {
    const std::string file = read_file("maps/mazes/picture.png");
    for (size_t at = 1; at < file.size(); ++at) {
        const Context context("byte " + std::to_string(at));
        std::string changed = file;
        changed[at] ^= 0x10;
        CHECK_HAS(error_of(changed), "PNG");
        CHECK_HAS(error_of(file.substr(0, at)), "PNG");
    }
}

TEST(png_errors_say_what_is_damaged) {
    const std::string row("\0\xff\xff", 3), stream = zlib_stored(row);
    const std::pair<std::string, std::string> cases[] = {
        {png_header(9000, 9000, {}), "a PNG of 9000 x 9000 passes the limit"},
        {png_header(0, 1, {}), "gives it no pixels"},
        {png_header(1, 1, {2, 4}), "no PNG has colour type 2 with 4 bits"},
        {png_with(stream, {3, 8}), "lacks its palette"},
        {png_with(stream, {3, 8}, png_chunk("PLTE", "abc")), "row 1 of the PNG has a colour that its palette lacks"},
        {png_with("\x78\x02"), "its zlib header is invalid"},
        {png_with("\x78\x01\x07"), "a block is of no known kind"},
        {png_with("\x78\x01\x03\x02\x01\x01"), "a copy reaches back before the first byte"},
        {png_with(stream.substr(0, stream.size() - 1) + "?"), "its Adler-32 checksum is wrong"},
        {png_with(zlib_stored("\x05\xff\xff")), "filter"},
        {png_with(zlib_stored(row.substr(0, 2))), "pixel data is damaged"},
        {png_with(zlib_stored(row + row)), "header"},
    };
    for (const auto &[file, message] : cases) CHECK_HAS(error_of(file), message);
}

TEST(png_that_inflates_past_its_header_is_refused_as_it_comes) {
    Conditions conditions;
    conditions.endless = png_chunk("IDAT", std::string("\0\xe8\x03\x17\xfc", 5) + std::string(1000, '\0'));
    const Outcome outcome = lem_in("maze", png_header(100, 100, {}) + png_chunk("IDAT", "\x78\x01"), conditions);
    CHECK_EQ(outcome.status, 1);
    CHECK(outcome.bytes_read < 1 << 20);
}

TEST(png_of_endless_empty_blocks_is_refused) {
    const std::string stored("\0\0\0\xff\xff", 5), four_fixed("\x02\x08\x20\x80\0", 5);
    for (const std::string &blocks : {stored, four_fixed}) {
        Conditions conditions;
        conditions.endless = png_chunk("IDAT", blocks + blocks);
        const Outcome outcome = lem_in("maze", png_header(100, 100, {}) + png_chunk("IDAT", "\x78\x01"), conditions);
        CHECK_HAS(outcome.err, "more than 65536 blocks that are empty");
        CHECK(outcome.bytes_read < 2 << 20);
    }
    std::string flushed = zlib_stored(std::string("\0\xff\xff", 3));
    for (int block = 0; block < 1000; ++block) flushed.insert(2, stored);
    CHECK_HAS(output_of("maze --summary --from=0,0 --to=1,0", png_with(flushed)), "shortest=1");
}

TEST(picture_margin_is_not_walked_and_coloured_regions_are_the_ends) {
    Grid grid{"           ", "           ", "  ### ###  ", "  #     #  ", "  # #####  ",
              "  #     #  ", "  ##### #  ", "           ", "           "};
    CHECK_EQ(output_of("maze --draw steps", in_colour(grid)), "SWWSSEEEES\n");
    CHECK_EQ(output_of("maze --draw steps --from 3,3 --to 3,5", in_colour(grid)), "SS\n");
    grid[3][7] = 'R';
    grid[5][3] = 'G';
    CHECK_EQ(output_of("maze --draw steps", in_colour(grid)), "NNEEEE\n");
}

TEST(picture_that_may_be_misread_gets_a_warning) {
    const std::pair<Grid, const char *> cases[] = {
        {{"     ", " G#R ", "     "}, "the route may run outside it"},
        {{"#########", "#       #", "# G###R #", "#       #", "#########"}, "if the border is only a frame"},
        {{"# ###", "# R #", "### #"}, "the one patch of colour is no end"},
    };
    for (const auto &[grid, warning] : cases) CHECK_HAS(lem_in("maze", in_colour(grid)).err, warning);
    CHECK_HAS(lem_in("maze --from 0,0 --to 2,0", "P2 3 1 9  9 5 9").err, "floor (--walls dark), but may be wall (--walls grey)");
}

TEST(picture_with_rounded_corners_has_only_its_true_openings) {
    const Grid grid{"            ", "  ### ####  ", " #### ##### ", " ##      ## ", " ##      ## ", " ###### ### ", "  ##### ##  ", "            "};
    CHECK_HAS(output_of("maze --summary", in_colour(grid)), "route=7 ");
}

TEST(picture_that_is_tilted_or_framed_is_solved_inside) {
    const auto framed = with(winding(), kBlack, [](double x, double y) { return std::abs(std::max(std::abs(x), std::abs(y)) - 6.2) < 0.1; });
    for (const double angle : {0.0, 0.02, -0.1, kPi / 4, 2.0}) {
        const Context context(std::to_string(angle));
        for (const std::string &file : {render(winding(), angle), render(framed, angle), render(marked(winding(), -4, disc), angle),
                                        render(marked(framed, -4, disc), angle)})
            check_solved(file, 210, 370);
    }
}

TEST(picture_that_is_round_or_hexagonal_is_solved_inside) {
    const auto circle = [](double x, double y) { return std::hypot(x, y); };
    const auto hexagon = [](double x, double y) { return std::max(std::abs(y), std::abs(x) * 0.866 + std::abs(y) / 2) * 1.05; };
    check_solved(render(rings(circle, 0.3)), 800, 1150);
    check_solved(render(rings(hexagon, 0.3)), 800, 1150);
}

TEST(picture_with_anti_aliased_hairlines_has_no_leaks) {
    const std::string file = render(rings([](double x, double y) { return std::hypot(x, y); }, 0.08), 0, 4);
    check_solved(file, 800, 1150);
}

TEST(picture_walls_may_be_grey_coloured_or_light) {
    const int wanted = steps(render(winding()));
    const std::pair<uint32_t, uint32_t> walls_and_floors[] = {{0xc8c8c8, kWhite}, {0x000090, kWhite}, {0xffd000, kWhite}, {kBlack, 0x707070},
                                                              {kBlack, 0xffe040}, {kWhite, kBlack},   {0x505050, kBlack}, {0x2040ff, kBlack}};
    for (const auto &[wall, floor] : walls_and_floors) {
        const Context context(std::to_string(wall) + " on " + std::to_string(floor));
        check_solved(render(winding(wall, floor)), wanted, wanted);
    }
}

TEST(picture_that_is_scanned_with_specks_and_a_caption_is_solved) {
    std::mt19937 random(1);
    const auto captioned = with(winding(0x303030, 0xd8d8d8), kBlack, [](double x, double y) { return std::abs(y - 7) < 0.4 && std::fmod(x + 9, 1) < 0.6; });
    const auto scanned = [&](double x, double y) { return random() % 300 == 0 ? kBlack : captioned(x, y) + 0x010101 * static_cast<uint32_t>(random() % 30); };
    check_solved(render(scanned, 0.03, 2), 230, 300);
}

TEST(picture_marks_of_any_shape_end_at_their_middle) {
    CHECK_EQ(steps(render(marked(winding(), -4, disc))), steps(render(winding()), " --from 50,50 --to 130,50"));
    const int wanted = steps(render(marked(winding(), -4, disc)));
    check_solved(render(marked(winding(), -4, ring)), wanted - 6, wanted + 6);
    check_solved(render(marked(winding(), -4, arrow_tip)), wanted - 6, wanted + 6);
    check_solved(render(marked(winding(), -4, disc, kRed, kRed)), wanted, wanted);
}

TEST(picture_mark_outside_stands_for_the_opening_beside_it) {
    for (const double angle : {0.0, 0.3}) {
        const std::string file = render(marked(winding(), -6.3, arrow_tip, kRed, kGreen), angle);
        check_solved(file, 230, 340);
        const std::string route = output_of("maze --draw steps", file);
        CHECK(std::count(route.begin(), route.end(), 'W') > std::count(route.begin(), route.end(), 'E'));
    }
}

TEST(picture_with_one_mark_and_one_opening_runs_between_them) {
    CHECK_EQ(output_of("maze --draw steps", in_colour({"## ##", "#R  #", "#####"})), "SW\n");
    CHECK_EQ(output_of("maze --draw steps", in_colour({"## ##", "#G  #", "#####"})), "EN\n");
}

TEST(picture_route_that_is_painted_is_floor) {
    const int wanted = steps(render(winding()));
    check_solved(render(winding(kBlack, kWhite, 0x60c0ff)), wanted, wanted);
    const std::string in_red = render(winding(kBlack, kWhite, kRed));
    CHECK_EQ(steps(in_red), wanted);
    CHECK_HAS(lem_in("maze --summary", in_red).err, "if it is wall, say so with --walls dark");
    CHECK_EQ(steps(in_red, " --walls dark"), -1);
}

TEST(picture_option_decides_between_two_readings) {
    const std::string file = render(with(winding(), 0xa0a0a0, [](double x, double y) { return std::abs(x) < 2.5 && std::abs(y - 2) < 1.5; }));
    CHECK_HAS(lem_in("maze --summary", file).err, "(--walls dark), but may be wall (--walls grey)");
    CHECK_EQ(lem_in("maze --summary --walls dark", file).err, "");
    CHECK(steps(file, " --walls dark") > 0);
    CHECK_EQ(steps(file, " --walls grey"), -1);
    CHECK_HAS(lem_in("maze --walls blue", file).err, "dark, grey or white");
}

TEST(picture_of_two_mazes_gets_a_warning) {
    const auto both = [](double x, double y) { return winding()(2 * x + (x < 0 ? 9 : -9), 2 * y); };
    CHECK_HAS(lem_in("maze --summary", render(both)).err, "several mazes");
}

TEST(drawn_route_is_thick_and_runs_along_the_middle) {
    // The left corridor is 10 cells of 5 pixels wide, from x = 225, and the route in it is one tall box.
    const std::string svg = output_of("maze --draw svg", render(winding()));
    int tallest = 0, middle = 0, width = 0;
    for (size_t at = svg.find("\"M", svg.find("#3d97ff")) + 1; svg[at] == 'M'; at = svg.find('\n', at) + 1) {
        const int left = std::stoi(svg.substr(at + 1, 9)), top = std::stoi(svg.substr(svg.find(' ', at), 9));
        const int right = std::stoi(svg.substr(svg.find('H', at) + 1, 9)), bottom = std::stoi(svg.substr(svg.find('V', at) + 1, 9));
        if (left > 275 || bottom - top <= tallest) continue;
        tallest = bottom - top;
        middle = (left + right) / 2;
        width = right - left;
    }
    CHECK(std::abs(middle - 250) <= 5);
    CHECK_EQ(width, 25);
}

TEST(drawn_picture_keeps_its_answer_when_read_again) {
    for (const double angle : {0.0, 0.3}) {
        const std::string file = render(marked(winding(), -4, disc), angle);
        check_solved(output_of("maze --draw png", file), 5 * steps(file) - 120, 5 * steps(file) + 40);
    }
    // Here a cell is a pixel, and the ends' halos cover many.
    const std::string maze = output_of("generate --maze --rooms 60000 --seed 1");
    check_solved(output_of("maze --draw png", maze), steps(maze), steps(maze));
}

TEST(netpbm_may_have_a_comment_at_a_number_and_a_second_picture) {
    const std::string picture = "P1 3#width\n3#height\n101 101 101\n";
    CHECK_EQ(output_of("maze --draw steps", picture + picture), "SS\n");
    CHECK_HAS(lem_in("maze", picture + "101\n").err, "WARNING");
}

TEST(drawn_png_is_compressed_and_reads_back) {
    const std::string picture = output_of("maze --draw png", output_of("generate --maze --rooms 10000 --seed 1"));
    const auto side = [&](size_t at) { return static_cast<unsigned char>(picture[at]) * size_t{256} + static_cast<unsigned char>(picture[at + 1]); };
    CHECK(side(18) >= 3 * size_t{201} && side(18) == side(22));
    CHECK(picture.size() < side(18) * side(22) / 16);
    // The marks are coloured regions, and the route is drawn on the floor.
    CHECK_HAS(output_of("maze --summary", picture), "route=");
}

TEST(drawn_svg_has_the_route_and_only_tints_what_was_given_up) {
    const std::string maze = read_file("maps/mazes/blocks.txt");
    const std::string shortest = output_of("maze --draw svg", maze), walked = output_of("tremaux --draw svg", maze);
    CHECK_EQ(shortest.rfind("<svg ", 0), 0U);
    CHECK_HAS(shortest, "</svg>\n");
    CHECK(walked.size() > shortest.size());
}

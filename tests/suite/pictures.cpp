#include <algorithm>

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
    CHECK_HAS(lem_in("maze --from 0,0 --to 2,0", "P2 3 1 9  9 5 9").err, "only a little lighter than mid-grey");
}

TEST(picture_with_rounded_corners_has_only_its_true_openings) {
    const Grid grid{"            ", "  ### ####  ", " #### ##### ", " ##      ## ", " ##      ## ", " ###### ### ", "  ##### ##  ", "            "};
    CHECK_HAS(output_of("maze --summary", in_colour(grid)), "route=7 ");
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

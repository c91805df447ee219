// Random mazes, and writers of the formats that lem-in reads. They share no code with the product.
#pragma once
#include <cstdint>
#include <random>
#include <string>
#include <vector>

// Rows of # and spaces.
using Grid = std::vector<std::string>;

// It has one opening in the top row and one in the bottom.
Grid random_grid(std::mt19937 &random, int width, int height);
std::string drawn(const Grid &grid, const char *floor, const char *wall);

// The odd rows and columns of these grids are the cells, and the border is closed.
Grid random_thin_walls(std::mt19937 &random, int columns, int rows);
std::string in_hex(const Grid &grid);
std::string in_maz(const Grid &grid);
std::string in_num(const Grid &grid);
std::string in_box_drawing(const Grid &grid);
std::string in_underscores(const Grid &grid);

struct PngKind {
    int colour_type = 0, depth = 8;
    bool interlaced = false;
    bool floor_is_transparent = false;  // and black
};

PngKind random_png_kind(std::mt19937 &random);

// Each row has a random filter, and the data is cut into chunks at random.
std::string png_of(const Grid &grid, const PngKind &kind, std::mt19937 &random);

inline constexpr char kPngSignature[] = "\x89PNG\r\n\x1a\n";
std::string png_chunk(const std::string &type, const std::string &data);
std::string png_header(uint32_t width, uint32_t height, const PngKind &kind);
std::string zlib_stored(const std::string &data);

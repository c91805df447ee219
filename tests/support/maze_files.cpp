#include "maze_files.hpp"

#include <algorithm>
#include <cstdlib>

#include "model.hpp"

namespace {

// Bits 1, 2, 4 and 8 for a wall to the north, east, south and west.
int walls_around(const Grid &grid, size_t x, size_t y) {
    const auto wall = [&](size_t column, size_t row) { return row < grid.size() && column < grid[row].size() && grid[row][column] == '#'; };
    return wall(x, y - 1) + 2 * wall(x + 1, y) + 4 * wall(x, y + 1) + 8 * wall(x - 1, y);
}

std::string big_endian(uint32_t value, int bytes = 4) {
    std::string text;
    while (bytes-- > 0) text += static_cast<char>(value >> 8 * bytes);
    return text;
}

int paeth(int left, int up, int corner) {
    const int guess = left + up - corner;
    if (std::abs(guess - left) <= std::min(std::abs(guess - up), std::abs(guess - corner))) return left;
    return std::abs(guess - up) <= std::abs(guess - corner) ? up : corner;
}

std::string filtered(const std::vector<int> &row, const std::vector<int> &above, size_t pixel_size, int filter) {
    std::string bytes(1, static_cast<char>(filter));
    for (size_t at = 0; at < row.size(); ++at) {
        const int left = at < pixel_size ? 0 : row[at - pixel_size], corner = at < pixel_size ? 0 : above[at - pixel_size];
        const int guesses[] = {0, left, above[at], (left + above[at]) / 2, paeth(left, above[at], corner)};
        bytes += static_cast<char>(row[at] - guesses[filter]);
    }
    return bytes;
}

// A wall is a little above black where the depth allows, so that black is free for transparency.
std::vector<int> samples_of(bool wall, const PngKind &kind) {
    const int white = (1 << kind.depth) - 1, shade = wall ? white / 3 : kind.floor_is_transparent ? 0 : white - white / 3;
    if (kind.colour_type == 3) return {wall};
    std::vector<int> samples(kind.colour_type & 2 ? 3 : 1, shade);
    if (kind.colour_type & 4) samples.push_back(!wall && kind.floor_is_transparent ? 0 : white);
    return samples;
}

struct Pass {
    size_t left, top, across, down;
};

std::string pass_data(const Grid &grid, const Pass &pass, const PngKind &kind, std::mt19937 &random) {
    std::string data;
    std::vector<int> above;
    for (size_t y = pass.top; y < grid.size() && pass.left < grid[0].size(); y += pass.down) {
        std::vector<int> row;
        int bits = 0;
        for (size_t x = pass.left; x < grid[y].size(); x += pass.across)
            for (const int sample : samples_of(grid[y][x] == '#', kind))
                for (int bit = kind.depth - 1; bit >= 0; --bit, ++bits) {
                    if (bits % 8 == 0) row.push_back(0);
                    row.back() |= (sample >> bit & 1) << (7 - bits % 8);
                }
        above.resize(row.size());
        data += filtered(row, above, (samples_of(true, kind).size() * kind.depth + 7) / 8, pick(random, 0, 4));
        above = row;
    }
    return data;
}

}  // namespace

Grid random_grid(std::mt19937 &random, int width, int height) {
    Grid grid(height, std::string(width, '#'));
    for (int y = 1; y < height - 1; ++y)
        for (int x = 1; x < width - 1; ++x) grid[y][x] = pick(random, 0, 3) == 0 ? '#' : ' ';
    grid.front()[pick(random, 1, width - 2)] = ' ';
    grid.back()[pick(random, 1, width - 2)] = ' ';
    return grid;
}

std::string drawn(const Grid &grid, const char *floor, const char *wall) {
    std::string text;
    for (const std::string &row : grid) {
        for (const char cell : row) text += cell == '#' ? wall : floor;
        text += '\n';
    }
    return text;
}

Grid random_thin_walls(std::mt19937 &random, int columns, int rows) {
    Grid grid(2 * rows + 1, std::string(2 * columns + 1, '#'));
    for (int y = 1; y < 2 * rows; ++y)
        for (int x = 1; x < 2 * columns; ++x)
            if (x % 2 + y % 2 == 2 || (x % 2 + y % 2 == 1 && pick(random, 0, 2) > 0)) grid[y][x] = ' ';
    return grid;
}

std::string in_hex(const Grid &grid) {
    std::string text;
    for (size_t y = 1; y < grid.size(); y += 2) {
        for (size_t x = 1; x < grid[y].size(); x += 2) text += "0123456789ABCDEF"[walls_around(grid, x, y)];
        text += '\n';
    }
    return text;
}

std::string in_maz(const Grid &grid) {
    std::string bytes;
    for (size_t x = 1; x < grid[0].size(); x += 2)
        for (size_t y = 2; y < grid.size(); y += 2) bytes += static_cast<char>(walls_around(grid, x, grid.size() - y));
    return bytes;
}

std::string in_num(const Grid &grid) {
    std::string text;
    const size_t rows = grid.size() / 2;
    size_t cell = 0;
    for (const char walls : in_maz(grid)) {
        text.append(std::to_string(cell / rows)).append(" ").append(std::to_string(cell % rows));
        for (int bit = 0; bit < 4; ++bit) text += walls >> bit & 1 ? " 1" : " 0";
        text += '\n';
        ++cell;
    }
    return text;
}

std::string in_box_drawing(const Grid &grid) {
    const char *const posts[] = {" ", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    std::string text;
    for (size_t y = 0; y < grid.size(); ++y) {
        for (size_t x = 0; x < grid[y].size(); ++x) {
            if (x % 2) text += grid[y][x] == '#' ? "───" : "   ";
            else if (y % 2) text += grid[y][x] == '#' ? "│" : " ";
            else text += posts[walls_around(grid, x, y)];
        }
        text += '\n';
    }
    return text;
}

std::string in_underscores(const Grid &grid) {
    std::string text;
    for (size_t y = 0; y < grid.size(); y += 2) {
        for (size_t x = 0; x < grid[y].size(); ++x) text += x % 2 ? " _"[grid[y][x] == '#'] : " |"[y > 0 && grid[y - 1][x] == '#'];
        text += '\n';
    }
    return text;
}

PngKind random_png_kind(std::mt19937 &random) {
    const std::pair<int, int> kinds[] = {{0, 1}, {0, 2}, {0, 4}, {0, 8}, {0, 16}, {2, 8}, {2, 16}, {3, 1},
                                         {3, 2}, {3, 4}, {3, 8}, {4, 8}, {4, 16}, {6, 8}, {6, 16}};
    const auto [type, depth] = kinds[random() % std::size(kinds)];
    const bool interlaced = random() % 2;
    return {type, depth, interlaced, random() % 2 && (type != 0 || depth > 1)};
}

std::string png_chunk(const std::string &type, const std::string &data) {
    uint32_t crc = ~0U;
    for (const unsigned char byte : type + data) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return big_endian(data.size()) + type + data + big_endian(~crc);
}

std::string png_header(uint32_t width, uint32_t height, const PngKind &kind) {
    const std::string methods = big_endian(kind.depth, 1) + big_endian(kind.colour_type, 1) + big_endian(kind.interlaced, 3);
    return kPngSignature + png_chunk("IHDR", big_endian(width) + big_endian(height) + methods);
}

std::string zlib_stored(const std::string &data) {
    const size_t kBlock = 1000;
    std::string stream = "\x78\x01";
    for (size_t at = 0; at <= data.size(); at += kBlock) {
        const size_t size = std::min(kBlock, data.size() - at);
        for (const size_t byte : {size_t{size < kBlock}, size, size >> 8, ~size, ~size >> 8}) stream += static_cast<char>(byte);
        stream += data.substr(at, size);
    }
    uint32_t low = 1, high = 0;
    for (const unsigned char byte : data) {
        low = (low + byte) % 65521;
        high = (high + low) % 65521;
    }
    return stream + big_endian(high << 16 | low);
}

std::string png_of(const Grid &grid, const PngKind &kind, std::mt19937 &random) {
    const std::vector<Pass> adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    std::string data, file = png_header(grid[0].size(), grid.size(), kind) + png_chunk("tEXt", "Title");
    for (const Pass &pass : kind.interlaced ? adam7 : std::vector<Pass>{{0, 0, 1, 1}}) data += pass_data(grid, pass, kind, random);
    if (kind.colour_type == 3) file += png_chunk("PLTE", std::string(3, kind.floor_is_transparent ? '\0' : '\xee') + "\x11\x11\x11");
    if (kind.floor_is_transparent && kind.colour_type < 4)
        file += png_chunk("tRNS", std::string(kind.colour_type == 3 ? 1 : 2 * samples_of(true, kind).size(), '\0'));
    for (std::string rest = zlib_stored(data); !rest.empty();) {
        const size_t size = random() % 200;
        file += png_chunk("IDAT", rest.substr(0, size));
        rest.erase(0, size);
    }
    return file + png_chunk("IEND", "");
}

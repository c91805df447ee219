#include "reshape.hpp"

#include <random>
#include <sstream>
#include <vector>

namespace {

struct RoomLine {
    size_t offset;
    std::string name;
};

std::vector<RoomLine> room_lines(const std::string &map) {
    std::vector<RoomLine> rooms;
    std::istringstream lines(map);
    size_t offset = 0;
    for (std::string line; std::getline(lines, line); offset += line.size() + 1)
        if (line[0] != '#' && line.find(' ') != std::string::npos)
            rooms.push_back({offset, line.substr(0, line.find(' '))});
    return rooms;
}

}  // namespace

std::string reshape_map(const std::string &map, unsigned seed) {
    const std::vector<RoomLine> rooms = room_lines(map);
    if (rooms.empty()) return map;
    std::mt19937 random(seed);
    const RoomLine &from = rooms[random() % rooms.size()], &to = rooms[random() % rooms.size()];
    std::string changed = map.back() == '\n' ? map : map + "\n";
    switch (random() % 6) {
        case 0:
            return changed.replace(0, changed.find_first_not_of("0123456789"), std::to_string(1 + random() % 50));
        case 1: {
            std::string cycle = "##cycle ";
            for (auto digits = 1 + random() % 6; digits > 0; --digits) cycle += random() % 2 ? '1' : '0';
            return changed.insert(from.offset, cycle + "\n");
        }
        case 2:
        case 3:
            return changed + from.name + "-" + to.name + "\n";
        default: {
            const std::string name = std::to_string(random() % 1000);
            changed += from.name + "-" + name + "\n" + name + "-" + to.name + "\n";
            return changed.insert(changed.find('\n', from.offset) + 1, name + " 0 0\n");
        }
    }
}

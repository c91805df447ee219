#include "model.hpp"

#include <algorithm>

void Model::link(int a, int b) {
    if (a != b) links.emplace(std::min(a, b), std::max(a, b));
}

bool Model::linked(int a, int b) const { return links.count({std::min(a, b), std::max(a, b)}) > 0; }

bool Model::walled(int room, int turn) const {
    return !cycles.empty() && !cycles[room].empty() && cycles[room][turn % cycles[room].size()] == '1';
}

std::string Model::text() const {
    std::string map = std::to_string(ants) + "\n";
    for (int room = 0; room < rooms; ++room) {
        if (is_terminal(room)) map += room == 0 ? "##start\n" : "##end\n";
        if (placed.count(room)) map += "##ant\n";
        if (goals.count(room)) map += "##goal\n";
        if (!cycles.empty() && !cycles[room].empty()) map += "##cycle " + cycles[room] + "\n";
        map += "r" + std::to_string(room) + " " + std::to_string(room) + " 0\n";
    }
    for (const auto &[a, b] : links) map += "r" + std::to_string(a) + "-r" + std::to_string(b) + "\n";
    return map;
}

Model random_still(std::mt19937 &random, int most_rooms, int most_ants) {
    Model model;
    model.ants = pick(random, 1, most_ants);
    const int rooms = pick(random, 3, most_rooms), longest = pick(random, 1, 6);
    while (model.rooms < rooms) {
        int from = pick(random, 0, 2) == 0 ? 0 : pick(random, 0, model.rooms - 1);
        const int to = pick(random, 0, 2) == 0 ? 1 : pick(random, 0, model.rooms - 1);
        const bool may_be_direct = pick(random, 0, 30) == 0;
        for (int inner = pick(random, from + to == 1 && !may_be_direct, longest); inner > 0; --inner) {
            model.link(from, model.rooms);
            from = model.rooms++;
        }
        model.link(from, to);
    }
    return model;
}

Model random_changing(std::mt19937 &random, int most_rooms, int most_ants) {
    Model model;
    model.ants = pick(random, 1, most_ants);
    model.rooms = pick(random, 3, most_rooms);
    for (int count = 0; count < 2 * model.rooms; ++count) {
        const int a = pick(random, 0, model.rooms - 1), b = pick(random, 0, model.rooms - 1);
        if (a + b != 1 || pick(random, 0, 2) == 0) model.link(a, b);
    }
    const int period = pick(random, 2, 5);
    model.cycles.resize(model.rooms);
    for (std::string &cycle : model.cycles)
        for (int digits = pick(random, 0, 3) == 0 ? 2 : period; digits > 0; --digits)
            cycle += pick(random, 0, 2) == 0 ? '1' : '0';
    model.cycles[0][0] = '0';
    return model;
}

Model random_scattered(std::mt19937 &random, int most_rooms, int most_ants) {
    Model model = random() % 2 ? random_changing(random, most_rooms, 1) : random_still(random, most_rooms, 1);
    const int kind = pick(random, 0, 3);
    const auto pick_rooms = [&](std::set<int> &rooms, int count) {
        while (static_cast<int>(rooms.size()) < std::min(count, model.rooms - 2)) rooms.insert(pick(random, 2, model.rooms - 1));
    };
    model.ants = pick(random, 1, std::min(most_ants, model.rooms - 2));
    if (kind > 0) pick_rooms(model.placed, model.ants);
    if (kind < 2) pick_rooms(model.goals, model.ants + pick(random, 0, 2));
    if (kind < 2) model.cycles.clear();
    for (const int room : model.placed)
        if (!model.cycles.empty()) model.cycles[room][0] = '0';
    return model;
}

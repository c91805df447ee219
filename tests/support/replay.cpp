#include <algorithm>
#include <cstdlib>

#include "harness.hpp"
#include "model.hpp"

namespace {

int room_named(const Model &model, const std::string &name) {
    for (int room = 0; room < model.rooms; ++room)
        if (name == "r" + std::to_string(room)) return room;
    return -1;
}

int number_at(const std::string &text, size_t at) { return static_cast<int>(std::strtol(&text[at], nullptr, 10)); }

struct Game {
    const Model &model;
    Replay result;
    std::vector<int> where;
    int departed = 0;

    std::string play(const std::string &line) {
        ++result.turns;
        std::set<int> moved;
        std::set<std::pair<int, int>> used;
        for (const std::string &move : split(line == "#wait" ? "" : line, ' ')) {
            if (move.size() < 4 || move[0] != 'L') return "not a move";
            const int ant = number_at(move, 1), to = room_named(model, move.substr(move.find('-') + 1));
            if (ant < 1 || ant > model.ants || to < 0) return "no such ant or room";
            result.ascending &= moved.empty() || ant > *moved.rbegin();
            result.frees_first &= model.is_terminal(to) || std::count(where.begin(), where.end(), to) == 0;
            if (!moved.insert(ant).second) return "moves twice";
            const int from = std::exchange(where[ant - 1], to);
            if (from == model.end() || !model.linked(from, to) || model.walled(to, result.turns)) return "no way";
            const bool wide = from == model.start() && to == model.end() && !model.narrow;
            if (!used.emplace(std::min(from, to), std::max(from, to)).second && !wide) return "tunnel used twice";
            ++result.moves;
        }
        for (const int ant : moved)
            if (ant > departed) result.numbered_by_departure &= ant == ++departed;
        for (const int room : where) {
            if (!model.is_terminal(room) && std::count(where.begin(), where.end(), room) > 1) return "two ants in a room";
            if (room != model.end() && model.walled(room, result.turns)) return "walled in";
        }
        return "";
    }
};

bool proves(const Model &model, const std::vector<int> &tolls, int turns) {
    if (model.linked(0, 1) && !model.narrow) return turns == 1;
    int sum = model.linked(0, 1) ? turns - 1 : 0;
    for (const int toll : tolls) sum += toll;
    std::vector<int> cost(model.rooms, turns);
    cost[0] = 0;
    for (int round = 0; round < model.rooms; ++round)
        for (const auto &[a, b] : model.links)
            if (b != 1) {
                cost[b] = std::min(cost[b], cost[a] + 1 + tolls[b]);
                cost[a] = std::min(cost[a], cost[b] + 1 + tolls[a]);
            }
    return sum < model.ants && tolls[0] == 0 && tolls[1] == 0 && cost[1] >= turns;
}

}  // namespace

Replay replay(const Model &model, const std::string &output) {
    Game game{model, {}, std::vector<int>(model.ants, 0)};
    std::copy(model.placed.begin(), model.placed.end(), game.where.begin());
    std::string &foul = game.result.foul;
    std::vector<int> tolls;
    for (const std::string &line : split(output, '\n')) {
        if (line[0] == 'L' || line == "#wait") foul = game.play(line);
        if (line == "#proof") tolls.resize(model.rooms);
        if (line.rfind("#toll ", 0) == 0 && !tolls.empty()) {
            const int room = room_named(model, split(line, ' ')[1]), toll = number_at(line, line.rfind(' '));
            if (room < 0 || toll < 0 || toll > model.ants) foul = "bad toll";
            else tolls[room] += toll;
        }
        if (!foul.empty()) return game.result;
    }
    game.result.proved = !tolls.empty() && proves(model, tolls, game.result.turns);
    const auto finished = [&](int room) { return room == model.end() || model.goals.count(room) > 0; };
    if (!std::all_of(game.where.begin(), game.where.end(), finished)) foul = "ants left behind";
    else if (!tolls.empty() && !game.result.proved) foul = "bad proof";
    return game.result;
}

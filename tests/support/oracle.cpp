#include <algorithm>

#include "model.hpp"
#include "network.hpp"

namespace {

using Positions = std::vector<int>;

bool is_legal_turn(const Model &model, const Positions &from, const Positions &to, int turn) {
    for (size_t ant = 0; ant < from.size(); ++ant) {
        if (to[ant] != from[ant] && (from[ant] == 1 || !model.linked(from[ant], to[ant]))) return false;
        if (from[ant] != 1 && model.walled(to[ant], turn)) return false;
        for (size_t other = 0; other < ant; ++other) {
            if (to[other] == to[ant] && to[ant] > 1) return false;
            if (to[ant] != from[ant] && to[other] == from[ant] && from[other] == to[ant]) return false;
        }
    }
    return true;
}

// Counts through every way to place the ants; false after the last.
bool next_positions(Positions &positions, int rooms) {
    for (int &room : positions)
        if ((room = (room + 1) % rooms) != 0) return true;
    return false;
}

}  // namespace

Delivery best_delivery(const Model &model, int turns) {
    const auto in = [&](int room, int turn) { return 2 * (turn * model.rooms + room); };
    const int sink = in(0, turns + 1), source = sink + 1;
    Network network;
    network.out.resize(source + 1);
    if (model.placed.empty()) network.add(source, in(0, 0), model.ants, 0);
    for (const int room : model.placed) network.add(source, in(room, 0), 1, 0);
    for (const int room : model.goals) network.add(in(room, turns) + 1, sink, 1, 0);
    for (int turn = 0; turn <= turns; ++turn)
        for (int room = 0; room < model.rooms; ++room) {
            if (model.walled(room, turn)) continue;
            network.add(in(room, turn), room == model.end() ? sink : in(room, turn) + 1, model.is_terminal(room) ? model.ants : 1, 0);
            for (int to = 0; to < model.rooms && turn < turns; ++to)
                if (to == room || model.linked(room, to))
                    network.add(in(room, turn) + 1, in(to, turn + 1), model.narrow && to != room ? 1 : model.ants,
                                to != room);
        }
    Delivery delivery;
    for (int cost = 0; (cost = network.augment(source, sink)) >= 0; ++delivery.ants) delivery.moves += cost;
    return delivery;
}

int exhaustive_turns(const Model &model) {
    const int period = 60;  // a multiple of every length that random_changing picks
    std::set<std::pair<int, Positions>> seen;
    std::vector<Positions> wave{Positions(model.ants, 0)};
    for (int turn = 1; !wave.empty(); ++turn) {
        std::vector<Positions> next;
        for (const Positions &from : wave) {
            Positions to(model.ants, 0);
            do {
                if (!is_legal_turn(model, from, to, turn)) continue;
                if (to == Positions(model.ants, 1)) return turn;
                Positions sorted = to;
                std::sort(sorted.begin(), sorted.end());
                if (seen.emplace(turn % period, sorted).second) next.push_back(sorted);
            } while (next_positions(to, model.rooms));
        }
        wave.swap(next);
    }
    return -1;
}

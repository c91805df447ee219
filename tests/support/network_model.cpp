#include "network_model.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "harness.hpp"

namespace {

class Residual {
public:
    explicit Residual(int nodes) : arcs_of_(nodes) {}

    void add(int from, int to, int capacity) {
        arcs_of_[from].push_back(static_cast<int>(arcs_.size()));
        arcs_.emplace_back(to, capacity);
        arcs_of_[to].push_back(static_cast<int>(arcs_.size()));
        arcs_.emplace_back(from, 0);
    }

    int augment(int source, int sink) {
        std::vector<int> queue{source}, arc_into(arcs_of_.size(), -1);
        for (size_t at = 0; at < queue.size() && arc_into[sink] < 0; ++at)
            for (const int arc : arcs_of_[queue[at]]) {
                const auto [to, spare] = arcs_[arc];
                if (spare == 0 || to == source || arc_into[to] >= 0) continue;
                arc_into[to] = arc;
                queue.push_back(to);
            }
        if (arc_into[sink] < 0) return 0;
        int sent = NetworkModel::kAny;
        for (int node = sink; node != source; node = arcs_[arc_into[node] ^ 1].first) sent = std::min(sent, arcs_[arc_into[node]].second);
        for (int node = sink; node != source; node = arcs_[arc_into[node] ^ 1].first) {
            arcs_[arc_into[node]].second -= sent;
            arcs_[arc_into[node] ^ 1].second += sent;
        }
        return sent;
    }

private:
    std::vector<std::pair<int, int>> arcs_;
    std::vector<std::vector<int>> arcs_of_;
};

void demand(bool holds, const std::string &rule) {
    if (!holds) throw std::runtime_error("the twin's foul: " + rule);
}

std::string amount_text(int amount) { return amount == NetworkModel::kAny ? "any" : std::to_string(amount); }

}  // namespace

int NetworkModel::ants() const {
    int sum = 0;
    for (const Room &room : rooms) sum += room.ants;
    return sum;
}

std::string NetworkModel::text() const {
    std::ostringstream map;
    map << ants() << "\n";
    for (size_t at = 0; at < rooms.size(); ++at) {
        const Room &room = rooms[at];
        if (room.cycle != "0") map << "##cycle " << room.cycle << "\n";
        map << "r" << at << " " << at << " 0 [";
        if (room.admits) map << (room.admits == kAny ? "exit" : "exit=" + std::to_string(room.admits));
        else map << "capacity=" << amount_text(room.capacity);
        if (room.ants) map << " ants=" << room.ants;
        if (room.closes != kAny) map << " closes=" << room.closes;
        map << "]\n";
    }
    for (const Way &way : ways)
        map << "r" << way.from << "-r" << way.to << " [capacity=" << amount_text(way.capacity) << " turns=" << way.turns << " one-way]\n";
    return map.str();
}

int NetworkModel::most_out(int turns) const {
    const int count = static_cast<int>(rooms.size()), source = 2 * count * (turns + 1) + count, sink = source + 1;
    const auto node = [&](int room, int turn, int side) { return 2 * (turn * count + room) + side; };
    Residual network(sink + 1);
    for (int room = 0; room < count; ++room) {
        const Room &here = rooms[room];
        network.add(source, node(room, 0, 0), here.ants);
        network.add(source - 1 - room, sink, here.admits);
        for (int turn = 0; turn <= turns; ++turn) {
            if (here.is_walled(turn)) continue;
            network.add(node(room, turn, 0), here.admits ? source - 1 - room : node(room, turn, 1), here.admits ? kAny : here.capacity);
            if (turn < turns) network.add(node(room, turn, 1), node(room, turn + 1, 0), kAny);
        }
    }
    for (const Way &way : ways)
        for (int turn = 0; turn + way.turns <= turns; ++turn)
            network.add(node(way.from, turn, 1), node(way.to, turn + way.turns, 0), way.capacity);
    int out = 0;
    while (const int sent = network.augment(source, sink)) out += sent;
    return out;
}

std::vector<int> NetworkModel::replay(const std::string &output) const {
    std::vector<int> room_of{-1}, due(ants() + 1), finished;
    for (size_t room = 0; room < rooms.size(); ++room) room_of.insert(room_of.end(), rooms[room].ants, static_cast<int>(room));
    const std::string moves = output.substr(0, output.find("#proof"));
    for (const std::string &line : split(moves.substr(moves.find("\n\n") + 2), '\n')) {
        const int turn = static_cast<int>(finished.size()) + 1;
        std::map<const Way *, int> entering;
        int last_ant = 0;
        for (const std::string &word : split(line == "#wait" ? "" : line, ' ')) {
            const std::vector<std::string> parts = split(word, '-');
            const int ant = std::stoi(parts[0].substr(1)), to = std::stoi(parts.back().substr(1)), from = room_of.at(ant);
            demand(ant > last_ant, "ants ascend");
            last_ant = ant;
            if (due[ant]) {
                demand(due[ant] == turn && to == from && parts.size() == 2, "an ant arrives when it is due");
                due[ant] = 0;
                continue;
            }
            const auto way = std::find_if(ways.begin(), ways.end(), [&](const Way &each) { return each.from == from && each.to == to; });
            demand(way != ways.end() && !rooms[from].admits && ++entering[&*way] <= way->capacity, "a way with room on it");
            demand((parts.size() == 3) == (way->turns > 1) && !rooms[to].is_walled(turn + way->turns - 1), "an open room, spelt rightly");
            room_of[ant] = to;
            due[ant] = way->turns > 1 ? turn + way->turns - 1 : 0;
        }
        std::map<int, int> held;
        for (int ant = ants(); ant > 0; --ant) held[room_of[ant]] += !due[ant];
        finished.push_back(0);
        for (const auto &[room, count] : held) {
            const Room &here = rooms[room];
            demand(count <= (here.admits ? here.admits : here.capacity * !here.is_walled(turn)), "a room holds its ants");
            finished.back() += here.admits ? count : 0;
        }
    }
    return finished;
}

NetworkModel random_network(std::mt19937 &random, int most_rooms, int crowd, bool limits) {
    const auto from_to = [&](int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); };
    NetworkModel model;
    model.rooms.resize(from_to(2, most_rooms));
    const int count = static_cast<int>(model.rooms.size()), exits = from_to(1, std::min(3, count - 1));
    for (int at = 0; at < count; ++at) {
        NetworkModel::Room &room = model.rooms[at];
        if (at < exits) room.admits = limits && from_to(0, 2) ? from_to(1, 6 * crowd) : NetworkModel::kAny;
        else if (at == exits || from_to(0, 1)) room.ants = from_to(1, 5 * crowd);
        room.capacity = from_to(0, 3) ? std::max(1, room.ants) + from_to(0, 3) : NetworkModel::kAny;
        if (from_to(0, 9) == 0) room.closes = from_to(2, 10 * crowd);
        if (!room.ants && from_to(0, 5) == 0)
            for (int digit = from_to(0, 3); digit >= 0; --digit) room.cycle.insert(0, from_to(0, 2) ? "0" : "1");
    }
    std::set<std::pair<int, int>> taken;
    for (int at = 1; at < 4 * count; ++at) {
        const int from = at < count ? at : from_to(0, count - 1), to = from_to(0, std::min(at, count) - 1);
        if (from != to && from_to(0, 11) && taken.insert({from, to}).second)
            model.ways.push_back({from, to, from_to(0, 9) ? from_to(1, 3) : NetworkModel::kAny, std::max(1, from_to(-1, 4))});
    }
    return model;
}

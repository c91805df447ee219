#include "flyin_model.hpp"

#include <algorithm>
#include <set>

#include "harness.hpp"
#include "model.hpp"
#include "network.hpp"

using std::to_string;

int FlyinModel::link_capacity(int a, int b) const {
    const auto link = links.find(std::minmax(a, b));
    return link == links.end() ? 0 : link->second;
}

std::string FlyinModel::text() const {
    std::string map = "nb_drones: " + to_string(drones) + "\n";
    for (size_t zone = 0; zone < zones.size(); ++zone) {
        map += zone == 0 ? "start_hub: z" : zone == 1 ? "end_hub: z" : "hub: z";
        map += to_string(zone) + " 0 0 [zone=" + zones[zone].kind + " max_drones=" + to_string(zones[zone].capacity) + "]\n";
    }
    for (const auto &[ends, capacity] : links)
        map += "connection: z" + to_string(ends.first) + "-z" + to_string(ends.second) +
               " [max_link_capacity=" + to_string(capacity) + "]\n";
    return map;
}

int FlyinModel::most_delivered(int turns) const {
    const int count = static_cast<int>(zones.size());
    const auto in = [&](int zone, int turn) { return 2 * (turn * count + zone); };
    const int sink = in(0, turns + 1);
    Network network;
    network.out.resize(sink + 1);
    for (int turn = 0; turn <= turns; ++turn)
        for (int zone = 0; zone < count; ++zone) {
            if (zones[zone].kind == "blocked") continue;
            network.add(in(zone, turn), zone == 1 ? sink : in(zone, turn) + 1, zone < 2 ? drones : zones[zone].capacity, 0);
            if (turn < turns) network.add(in(zone, turn) + 1, in(zone, turn + 1), drones, 0);
            for (int to = 0; to < count; ++to)
                if (link_capacity(zone, to) > 0 && turn + turns_into(to) <= turns)
                    network.add(in(zone, turn) + 1, in(to, turn + turns_into(to)), link_capacity(zone, to), 0);
        }
    int delivered = 0;
    while (network.augment(in(0, 0), sink) >= 0) ++delivered;
    return delivered;
}

int FlyinModel::replay(const std::string &moves, bool holds_links) const {
    std::vector<int> where(drones, 0);
    std::map<int, int> flying;  // a drone in flight is still `where` it took off
    int turns = 0;
    for (const std::string &line : split(moves, '\n')) {
        if (line.empty() || (line[0] == '#' && line != "#wait")) continue;
        ++turns;
        std::map<int, int> landing = std::exchange(flying, {});
        std::map<std::pair<int, int>, int> used;
        std::set<int> moved;
        if (holds_links)
            for (const auto &[drone, to] : landing) ++used[std::minmax(where[drone], to)];
        for (const std::string &word : split(line == "#wait" ? "" : line, ' ')) {
            std::vector<int> named;
            for (const std::string &part : split(word, '-')) named.push_back(std::stoi(part.substr(1)));
            const int drone = named[0] - 1;
            if (drone >= drones || !moved.insert(drone).second || where[drone] == 1) return -1;
            if (landing.count(drone) > 0) {
                if (named.size() != 2 || named[1] != landing[drone]) return -1;
                where[drone] = named[1];
                landing.erase(drone);
                continue;
            }
            if (named.size() == 3 && named[2] == where[drone]) std::swap(named[1], named[2]);
            const int from = where[drone], to = named.back();
            if (++used[std::minmax(from, to)] > link_capacity(from, to) || zones[to].kind == "blocked") return -1;
            if (static_cast<int>(named.size()) != 1 + turns_into(to) || (named.size() == 3 && named[1] != from)) return -1;
            (named.size() == 3 ? flying[drone] : where[drone]) = to;
        }
        if (!landing.empty()) return -1;
        std::vector<int> held(zones.size());
        for (int drone = 0; drone < drones; ++drone)
            if (flying.count(drone) == 0 && where[drone] > 1 && ++held[where[drone]] > zones[where[drone]].capacity) return -1;
    }
    return where == std::vector<int>(drones, 1) ? turns : -1;
}

FlyinModel random_flyin(std::mt19937 &random, int most_zones, int most_drones) {
    static const char *const kinds[] = {"normal", "normal", "normal", "restricted", "restricted", "priority", "priority", "blocked"};
    FlyinModel model;
    model.drones = pick(random, 1, most_drones);
    const int count = pick(random, 2, most_zones);
    for (int zone = 0; zone < count; ++zone) model.zones.push_back({kinds[pick(random, 0, zone < 2 ? 6 : 7)], pick(random, 1, 3)});
    for (int left = 2 * count; left > 0; --left) {
        const int a = pick(random, 0, count - 1), b = pick(random, 0, count - 1);
        if (a != b) model.links[std::minmax(a, b)] = pick(random, 1, 3);
    }
    return model;
}

// A naive twin of Fly-in. It shares no code with the product.
#pragma once
#include <map>
#include <random>
#include <string>
#include <utility>
#include <vector>

// Zones are z0, z1, ...; zone 0 is the start and zone 1 the end.
struct FlyinModel {
    struct Zone {
        std::string kind = "normal";
        int capacity = 1;
    };
    int drones = 1;
    std::vector<Zone> zones;
    std::map<std::pair<int, int>, int> links;  // lower zone first, to the capacity

    int link_capacity(int a, int b) const;  // 0 for no link
    int turns_into(int zone) const { return zones[zone].kind == "restricted" ? 2 : 1; }
    std::string text() const;

    // The most drones that arrive within `turns`: a flow over zones x turns.
    int most_delivered(int turns) const;
    // The turns of a legal run, or -1.
    int replay(const std::string &moves, bool holds_links = false) const;
};

FlyinModel random_flyin(std::mt19937 &random, int most_zones, int most_drones);

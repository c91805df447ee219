// A naive twin of networks, which shares no code with the product.
#pragma once
#include <random>
#include <string>
#include <vector>

struct NetworkModel {
    static constexpr int kAny = 1000000;

    struct Room {
        int ants = 0, capacity = 1, admits = 0, closes = kAny;
        std::string cycle = "0";

        bool is_walled(int turn) const { return turn >= closes || cycle[turn % cycle.size()] == '1'; }
    };

    struct Way {
        int from, to, capacity, turns;
    };

    std::vector<Room> rooms;
    std::vector<Way> ways;

    int ants() const;
    std::string text() const;
    // The most ants that are out after so many turns, by augmenting paths in the time-expanded network.
    int most_out(int turns) const;
    // The ants that are out after each turn of a solver's output. Throws at a foul.
    std::vector<int> replay(const std::string &output) const;
};

// `crowd` scales the ants. With `limits`, some exits have one.
NetworkModel random_network(std::mt19937 &random, int most_rooms, int crowd, bool limits);

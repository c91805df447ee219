// A naive twin of the game. It shares no code with the product.
#pragma once
#include <random>
#include <set>
#include <string>
#include <utility>
#include <vector>

// Rooms are r0, r1, ...; room 0 is the start unless ants are placed, and room 1 the end unless there are goals.
struct Model {
    int ants = 1, rooms = 2;
    std::set<std::pair<int, int>> links;  // lower room first
    std::vector<std::string> cycles;      // none, or one for each room
    bool narrow = false;                  // a direct tunnel carries one ant a turn

    std::set<int> placed, goals;

    int start() const { return placed.empty() ? 0 : -1; }
    int end() const { return goals.empty() ? 1 : -1; }
    bool is_terminal(int room) const { return room == start() || room == end(); }
    void link(int a, int b);
    bool linked(int a, int b) const;
    bool walled(int room, int turn) const;
    std::string text() const;
};

inline int pick(std::mt19937 &random, int least, int most) {
    return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
}

// Chains between rooms that are already there, so routes cross and compete.
Model random_still(std::mt19937 &random, int most_rooms, int most_ants);
Model random_changing(std::mt19937 &random, int most_rooms, int most_ants);

// Placed ants, goals or both; with an end, maybe moving walls too.
Model random_scattered(std::mt19937 &random, int most_rooms, int most_ants);

struct Delivery {
    int ants = 0, moves = 0;
};

// The most ants that arrive within `turns`, and the fewest moves that takes: a
// min-cost max flow over rooms x turns.
Delivery best_delivery(const Model &model, int turns);

// The fewest turns, by a search over every position of the ants; -1 for never.
int exhaustive_turns(const Model &model);

struct Replay {
    std::string foul;  // empty where the run is legal
    int turns = 0, moves = 0;
    bool ascending = true, numbered_by_departure = true, frees_first = true, proved = false;
};

// Plays the lines of moves and tolls in a solver's output.
Replay replay(const Model &model, const std::string &output);

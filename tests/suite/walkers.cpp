// The walkers, against naive twins on the drawn grid.
#include <algorithm>
#include <map>
#include <set>

#include "harness.hpp"
#include "maze_files.hpp"
#include "model.hpp"
#include "process.hpp"

namespace {

using Cell = std::pair<int, int>;

Cell step(Cell cell, int heading) {
    return {cell.first + (heading == 1) - (heading == 3), cell.second + (heading == 2) - (heading == 0)};
}

struct Maze {
    Grid grid;
    Cell start{static_cast<int>(grid.front().find(' ')), 0};
    Cell end{static_cast<int>(grid.back().find(' ')), static_cast<int>(grid.size()) - 1};

    bool open(Cell cell) const { return cell.second >= 0 && cell.second <= end.second && grid[cell.second][cell.first] != '#'; }

    int shortest() const {
        std::map<Cell, int> distance{{start, 0}};
        std::vector<Cell> queue{start};
        for (size_t at = 0; at < queue.size(); ++at)
            for (int heading = 0; heading < 4; ++heading) {
                const Cell next = step(queue[at], heading);
                if (open(next) && distance.emplace(next, distance[queue[at]] + 1).second) queue.push_back(next);
            }
        return distance.count(end) ? distance[end] : -1;
    }

    // Both openings are in the outer wall, so a hand on it finds the end if anything does.
    int steps_by_hand(int turn) const {
        int steps = 0, heading = 2;
        for (Cell cell = start; cell != end; ++steps) {
            for (heading = (heading + turn) % 4; !open(step(cell, heading));) heading = (heading + 4 - turn) % 4;
            cell = step(cell, heading);
        }
        return steps;
    }

    int filled() const {
        Maze left = *this;
        int count = 0;
        for (int before = -1; before != count;) {
            before = count;
            for (int y = 1; y < end.second; ++y)
                for (int x = 1; x + 1 < static_cast<int>(grid[y].size()); ++x) {
                    int ways = 0;
                    for (int heading = 0; heading < 4; ++heading) ways += left.open(step({x, y}, heading));
                    if (!left.open({x, y}) || ways != 1) continue;
                    left.grid[y][x] = '#';
                    ++count;
                }
        }
        return count;
    }

    bool is_simple_route(const std::string &steps) const {
        std::set<Cell> seen{start};
        Cell cell = start;
        for (const char letter : steps) {
            cell = step(cell, static_cast<int>(std::string("NESW").find(letter)));
            if (!open(cell) || !seen.insert(cell).second) return false;
        }
        return cell == end;
    }
};

}  // namespace

TEST(walkers_agree_with_their_twins) {
    std::mt19937 random(1);
    int solved = 0, unsolved = 0;
    for (int round = 0; round < 300; ++round) {
        const Maze maze{random_grid(random, 3 + round % 13, 3 + round % 9)};
        const std::string text = drawn(maze.grid, ".", "#");
        const Context context(text);
        const int shortest = maze.shortest();
        ++(shortest < 0 ? unsolved : solved);
        const std::string compared = lem_in("maze --compare", text).out;
        for (const std::string name : {"shortest", "tremaux", "left-hand", "right-hand", "dead-end-filling", "random-mouse"}) {
            const Context walker(name);
            const Outcome figures = lem_in("maze --summary --walker " + name, text);
            CHECK_EQ(figures.status, shortest < 0 ? 1 : 0);
            CHECK_HAS(figures.out, shortest < 0 ? "shortest=none\n" : " shortest=" + std::to_string(shortest) + "\n");
            CHECK_HAS(compared, figures.out);
            if (shortest < 0) continue;
            const std::string steps = split(output_of("maze --draw steps --walker " + name, text), '\n')[0];
            CHECK(maze.is_simple_route(steps));
            CHECK_HAS(figures.out, "route=" + std::to_string(steps.size()) + " ");
            const std::map<std::string, int> walked{{"shortest", shortest},
                                                    {"left-hand", maze.steps_by_hand(3)},
                                                    {"right-hand", maze.steps_by_hand(1)},
                                                    {"dead-end-filling", maze.filled() + shortest}};
            if (walked.count(name)) CHECK_HAS(figures.out, " walked=" + std::to_string(walked.at(name)) + " ");
        }
    }
    CHECK(solved > 50 && unsolved > 50);
}

TEST(walkers_say_when_they_go_round_in_circles) {
    const std::string island = "#######\n#S....#\n#.....#\n#..E..#\n#.....#\n#.....#\n#######\n";
    const Outcome outcome = lem_in("maze --walker left-hand --summary", island);
    CHECK_EQ(outcome.out, "route=none walked=16 shortest=4\n");
    CHECK_HAS(outcome.err, "goes round in circles");
    CHECK_EQ(outcome.status, 1);
}

TEST(a_hand_walker_in_an_open_room_goes_to_a_wall_first) {
    const std::string room = "#######\n#.....#\n#.....#\n#..S..#\n#.....E\n#######\n";
    CHECK_EQ(output_of("maze --walker left-hand --draw steps", room), "NNEESSSE\n");
}

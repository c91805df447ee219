// Answers well-formed CHMAZE cases by a plain search over (pattern, cell), for
// the benchmark to compare with: `lem-in check` judges only moves.
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

namespace {

struct Case {
    size_t rows = 0, columns = 0, patterns = 0;
    std::string walls;  // a state that has been reached becomes one too
};

long fewest_steps(Case &maze) {
    const size_t area = maze.rows * maze.columns;
    std::vector<size_t> frontier{0}, next;
    for (size_t step = 0; !frontier.empty(); step++) {
        const auto enter = [&](size_t cell) {
            char &state = maze.walls[(step + 1) % maze.patterns * area + cell];
            if (state == '0') next.push_back(cell);
            state = '1';
        };
        for (const size_t cell : frontier) {
            if (cell == area - 1) return static_cast<long>(step);
            enter(cell);
            if (cell % maze.columns > 0) enter(cell - 1);
            if (cell % maze.columns < maze.columns - 1) enter(cell + 1);
            if (cell >= maze.columns) enter(cell - maze.columns);
            if (cell + maze.columns < area) enter(cell + maze.columns);
        }
        frontier.swap(next);
        next.clear();
    }
    return -1;
}

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    Case maze;
    for (int number = 1; std::cin >> maze.rows >> maze.columns >> maze.patterns && maze.rows > 0; number++) {
        maze.walls.clear();
        std::string row;
        for (size_t left = maze.rows * maze.patterns; left > 0 && std::cin >> row; left--) maze.walls += row;
        const long steps = fewest_steps(maze);
        std::cout << "Case " << number << ": Luke and Leia ";
        if (steps < 0)
            std::cout << "cannot escape.\n";
        else
            std::cout << "can escape in " << steps << " steps.\n";
    }
}

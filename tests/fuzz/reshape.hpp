#pragma once
#include <string>

// A change that keeps a valid map valid: other ants, or one more link, room or cycle.
// Changes to single bytes seldom get past the parser to the planners.
std::string reshape_map(const std::string &map, unsigned seed);

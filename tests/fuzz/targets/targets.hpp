// Each target runs lem-in on any bytes, and throws where a promise is broken.
// An input's size picks among the options, so that plain files are seeds.
#pragma once
#include <string>

#include "process.hpp"

void fuzz_map(const std::string &input);
void fuzz_moves(const std::string &input);
void fuzz_flyin(const std::string &input);
void fuzz_network(const std::string &input);
void fuzz_chmaze(const std::string &input);
void fuzz_maze(const std::string &input);
void fuzz_png(const std::string &input);
void fuzz_config(const std::string &input);

struct FuzzTarget {
    const char *name;
    void (*run)(const std::string &input);
};

inline constexpr FuzzTarget kFuzzTargets[] = {
    {"map", fuzz_map}, {"moves", fuzz_moves}, {"flyin", fuzz_flyin}, {"chmaze", fuzz_chmaze}, {"maze", fuzz_maze},
    {"png", fuzz_png}, {"config", fuzz_config}, {"network", fuzz_network}};

inline constexpr int kRefused = 1, kUsage = 2, kOutOfMemory = 3;

struct Run : Outcome {
    std::string arguments;

    // Throws, with all that the run printed, unless `holds`.
    void require(bool holds, const std::string &promise) const;
    // The number after `label` in the output; -1 for none.
    long long figure(const std::string &label) const;
};

// A run under a memory cap, which also bounds its work. A failure must say why in one line.
Run run_capped(const std::string &arguments, const std::string &input, const std::string &descriptor_3 = "");

// The same, and again with reads of a few bytes, which must change nothing.
Run run_whole_and_in_pieces(const std::string &arguments, const std::string &input);

// To solve, a colour code within ##cycle makes it an unknown command. check drops the code, and so reads another map.
inline bool may_hide_a_command(const std::string &map) {
    for (size_t at = map.find('\033'); at != std::string::npos; at = map.find('\033', at + 1)) {
        const size_t line = map.find_last_of("\r\n", at) + 1;
        if (map.compare(line, 2, "##") == 0 || map.compare(line, 2, "#\033") == 0) return true;
    }
    return false;
}

// Runs lem-in's command line inside this process, on five primitives that work
// on memory and can be told to fail.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string>

#include "tools/cli.h"

struct Conditions {
    // Which call fails, from 1; 0 for none. Writes to standard error never do.
    long failing_malloc = 0, failing_read = 0, failing_write = 0;
    size_t most_read = SIZE_MAX, most_written = SIZE_MAX;  // bytes a call
    size_t memory_cap = SIZE_MAX;                          // bytes held at once
    std::string descriptor_3;                              // for --map-fd 3
    std::string endless;                                   // repeated for ever after the input
    bool discards_output = false;                          // counts it only
    bool is_front_end = false;                             // takes the findings
};

struct Outcome {
    int status = 0;
    std::string out, err, findings;
    long mallocs = 0, reads = 0, writes = 0;
    size_t peak_memory = 0;
    uint64_t bytes_read = 0, bytes_written = 0;
};

// The arguments are split at spaces. Throws if the run leaves memory allocated.
Outcome lem_in(const std::string &arguments, const std::string &input = "", const Conditions &conditions = {});

// The standard output of a run that must succeed.
std::string output_of(const std::string &arguments, const std::string &input = "");

// Whatever configuration is accepted gets a maze that passes the audit against it.
#include "targets.hpp"

void fuzz_config(const std::string &input) {
    const Run maze = run_whole_and_in_pieces("generate --a-maze-ing --seed 1", input);
    if (maze.status != 0) return;
    const Run audit = run_capped("check --explain --map-fd 3", maze.out, input);
    audit.require(audit.status == 0 || audit.status == kOutOfMemory, "the maze suits its configuration");
}

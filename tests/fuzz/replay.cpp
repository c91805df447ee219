// The fuzz targets as part of the suite, with no need of libFuzzer.
#include "harness.hpp"
#include "targets/targets.hpp"

static void replay_folder(const FuzzTarget &target, const std::string &folder) {
    for (const std::string &path : files_in(folder)) {
        const Context context(std::string(target.name) + " on " + path);
        target.run(read_file(path));
    }
}

TEST(fuzz_targets_hold_on_their_seeds_and_on_the_kept_inputs) {
    for (const FuzzTarget &target : kFuzzTargets) {
        for (const char *seeds : {"valid", "invalid", "changing", "scattered", "convert", "flyin/valid", "flyin/invalid", "mazes", "chmaze",
                                  "a-maze-ing/valid", "a-maze-ing/invalid", "networks"})
            replay_folder(target, std::string("maps/") + seeds);
        replay_folder(target, std::string("tests/fuzz/kept/") + target.name);
    }
}

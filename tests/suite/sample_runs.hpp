// Every command, in each of its modes, on each kind of input that it reads.
#pragma once
#include <string>
#include <vector>

#include "harness.hpp"
#include "process.hpp"

enum class Layout : unsigned char {
    kFields,   // blanks only part fields
    kDrawing,  // blanks within a line are part of it
    kBinary,
};

struct SampleRun {
    std::string arguments, input;
    Layout layout = Layout::kFields;
    std::string true_map = {};  // on descriptor 3

    Outcome under(Conditions conditions) const {
        conditions.descriptor_3 = true_map;
        return lem_in(arguments, input, conditions);
    }
};

// Each ends with status 0 and no error.
inline std::vector<SampleRun> sample_runs() {
    const std::string still = read_file("maps/valid/shortest-route-blocks-two.map");
    const std::string changing = read_file("maps/changing/drawbridge.map");
    const std::string commented = read_file("maps/valid/comments.map");
    const std::string unicode = read_file("maps/valid/utf8-and-far-coordinates.map");
    const std::string cases = read_file("maps/chmaze/several-cases.txt");
    std::vector<SampleRun> runs{
        {"solve", commented},
        {"solve", unicode},
        {"solve", changing},
        {"solve --summary", changing},
        {"view", still},
        {"view", changing},
        {"chmaze", cases},
        {"chmaze --route", cases},
        {"convert --case 3 --ants 2", cases},
        {"convert", changing},
        {"tremaux", unicode},
        {"tremaux --moves", still},
    };
    const std::string flyin = read_file("maps/flyin/valid/restricted-pays-for-many.map"), flights = output_of("--proof", flyin);
    runs.insert(runs.end(), {{"solve --proof", flyin},
                             {"solve --routes --dialect flyin", flyin},
                             {"view", flyin},
                             {"check", flyin + flights},
                             {"view --map-fd 3", flights, Layout::kFields, flyin}});
    for (const char *option : {"", "--summary", "--routes", "--max-routes 1", "--fewest-moves", "--proof", "--dialect 01edu"})
        runs.push_back({std::string("solve ") + option, still});
    for (const char *kind : {"flow-one", "flow-ten", "flow-thousand", "big", "bridges", "big-superposition", "trap", "grid", "changing",
                             "maze", "maze --loops", "maze --loops --format hex", "chmaze", "flyin", "flyin --trap", "flyin --level hard"})
        runs.push_back({std::string("generate --seed 1 --rooms 100 --") + kind, ""});
    for (const std::string &map : {changing, read_file("maps/changing/step-aside.map"), read_file("maps/scattered/one-door.map"),
                                   read_file("maps/scattered/relay.map"), output_of("generate --changing --rooms 30 --patterns 3 --seed 1")})
        runs.insert(runs.end(), {{"solve --proof --fewest-moves", map}, {"view", output_of("--proof", map)}});
    runs.insert(runs.end(), {{"convert", read_file("maps/convert/scenario.txt")},
                             {"convert", read_file("maps/convert/floor-plan.txt"), Layout::kDrawing},
                             {"generate --evacuation --rooms 100 --seed 1", ""},
                             {"generate --goals --rooms 100 --seed 1", ""}});
    const std::string network = read_file("maps/networks/fire.map");
    for (const char *arguments : {"solve --proof", "solve --bottlenecks", "solve --print json", "solve --print arrivals",
                                  "solve --print positions", "view", "convert"})
        runs.push_back({arguments, network});
    runs.insert(runs.end(), {{"check", output_of("--proof", network)},
                             {"solve --earliest", changing},
                             {"convert --keep-order", read_file("maps/convert/scenario.txt")},
                             {"convert --each-exit", read_file("maps/convert/floor-plan.txt"), Layout::kDrawing},
                             {"generate --building --rooms 30 --seed 1", ""},
                             {"generate --roads --rooms 20 --seed 1", ""}});
    const std::string longer = output_of("--max-routes 1", still);
    runs.insert(runs.end(), {{"check --explain", longer},
                             {"check --explain --json", still + "\n#wait\n" + longer.substr(still.size())},
                             {"check --explain", flyin + "#wait\n" + output_of("", flyin)},
                             {"check --skip-text", "Solving\n" + longer + "Done in 3 ms\n"},
                             {"solve --summary --json", still}});
    for (const std::string command : {"check", "view"})
        for (const std::string &map : {still, changing}) {
            const std::string output = output_of(map == still ? "--proof" : "", map);
            runs.push_back({command, output});
            runs.push_back({command + " --optimal --map-fd 3", output, Layout::kFields, map});
            runs.push_back({command + " --map-fd 3", output.substr(map.size() + 1), Layout::kFields, map});
        }
    const std::pair<std::string, Layout> mazes[] = {
        {"blocks.txt", Layout::kDrawing}, {"lines.txt", Layout::kDrawing},   {"micromouse.txt", Layout::kDrawing},
        {"digits.txt", Layout::kFields},  {"movingai.map", Layout::kFields}, {"digits-with-header.txt", Layout::kFields},
        {"text.pbm", Layout::kFields},    {"binary.pbm", Layout::kBinary},   {"picture.png", Layout::kBinary},
        {"emoji.txt", Layout::kDrawing},  {"box-drawing.txt", Layout::kDrawing}, {"underscores.txt", Layout::kDrawing},
        {"spaced.txt", Layout::kFields},  {"matrix.csv", Layout::kFields},   {"matrix.json", Layout::kFields},
        {"hex.txt", Layout::kFields}, {"micromouse.num", Layout::kFields}, {"micromouse.maz", Layout::kBinary}};
    for (const auto &[name, layout] : mazes)
        for (const char *arguments : {"maze", "tremaux", "tremaux --moves", "convert"})
            runs.push_back({arguments, read_file("maps/mazes/" + name), layout});
    const std::string hex = read_file("maps/mazes/a-maze-ing.txt");
    for (const char *arguments : {"check", "check --json", "maze --compare", "maze --summary --json", "maze --draw png", "maze --draw svg",
                                  "maze --draw steps", "maze --draw walls", "maze --walker left-hand --moves", "tremaux --draw png"})
        runs.push_back({arguments, hex});
    const std::string config = read_file("maps/a-maze-ing/valid/playable.txt");
    runs.push_back({"generate --a-maze-ing --seed 1", config});
    runs.push_back({"check --explain --map-fd 3", hex, Layout::kBinary, config});
    runs.push_back({"maze --compare", still});
    return runs;
}

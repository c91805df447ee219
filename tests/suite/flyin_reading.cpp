#include <map>

#include "harness.hpp"
#include "process.hpp"

static const char kHead[] = "nb_drones: 1\nstart_hub: s 0 0\nend_hub: e 1 0\n";

static void check_refused(const std::string &map, const std::string &message, const char *options = "") {
    const Context context(map);
    const Outcome outcome = lem_in(options, map);
    CHECK_EQ(outcome.status, 1);
    CHECK_EQ(outcome.out, "ERROR\n");
    CHECK_HAS(outcome.err, "ERROR: " + message);
}

TEST(each_invalid_flyin_sample_names_its_line_and_cause) {
    const std::map<std::string, const char *> causes{
        {"blocked-start", "line 2: the start and the end cannot be blocked"},
        {"bracket-not-closed", "line 3: the [ of \"[color=red\" is not closed"},
        {"connection-to-itself", "line 7: a connection from \"mast\" to itself"},
        {"connection-twice", "line 7: a second connection between \"roof\" and \"mast\""},
        {"dash-in-name", "line 4: the name \"old-mast\" holds a dash"},
        {"fractional-coordinate", "line 3: the coordinate \"1.5\" is not a whole number"},
        {"missing-coordinate", "line 3: \"hub: mast 1\" lacks a field"},
        {"misspelt-tag", "line 3: unknown tag \"max_drone\"; did you mean max_drones?"},
        {"negative-drones", "line 1: nb_drones takes a whole number from 1, not \"-2\""},
        {"no-drone-count", "line 1: start_hub before nb_drones"},
        {"no-end", "line 6: the map ends with no end_hub"},
        {"no-route", "no route from the start \"yard\" to the end \"roof\""},
        {"no-start", "line 6: the map ends with no start_hub"},
        {"stray-line", "line 7: unknown keyword \"that\"; there are nb_drones, start_hub, end_hub, hub and connection"},
        {"tag-twice", "line 3: a second color tag"},
        {"two-ends", "line 4: a second end_hub"},
        {"two-starts", "line 3: a second start_hub"},
        {"unknown-zone", "line 7: connection to unknown zone \"tower\""},
        {"unknown-zone-type", "line 3: unknown zone type \"dangerous\"; there are normal, priority, restricted and blocked"},
        {"zero-drones", "line 1: nb_drones takes a whole number from 1, not \"0\""},
        {"zero-link-capacity", "line 6: max_link_capacity takes a whole number from 1, not \"0\""},
        {"zero-zone-capacity", "line 3: max_drones takes a whole number from 1, not \"0\""},
        {"zone-after-its-connection", "line 5: connection to unknown zone \"roof\""},
        {"zone-twice", "line 4: a second zone \"mast\""}};
    CHECK_EQ(files_in("maps/flyin/invalid").size(), causes.size());
    for (const auto &[name, cause] : causes) check_refused(read_file("maps/flyin/invalid/" + name + ".map"), cause, "--dialect flyin");
}

TEST(each_other_faulty_flyin_line_is_explained) {
    const std::pair<std::string, const char *> lines[] = {
        {"nb_drones: 2", "a second nb_drones"},
        {"hubs: a 0 0", "unknown keyword \"hubs\"; did you mean hub?"},
        {"Connection: s-e", "unknown keyword \"Connection\"; did you mean connection?"},
        {"hub a 0 0", "hub needs a colon"},
        {"hub : a 0 0", "hub needs a colon"},
        {"hub: a\x01 0 0", "the name \"a\\x01\" holds a control character"},
        {"hub: a 0 99999999999999999999", "the coordinate \"99999999999999999999\" does not fit"},
        {"hub: a 0 0 color=red", "\"color=red\" is left over; tags go inside [ ]"},
        {"hub: a 0 0 [color=red] [zone=normal]", "\"[zone=normal]\" follows the ]"},
        {"hub: a 0 0 [color = red]", "the tag \"color\" is not name=value"},
        {"hub: a 0 0 [color=a=b]", "the tag \"color=a=b\" is not name=value"},
        {"hub: a 0 0 [colour=red]", "unknown tag \"colour\"; did you mean color?"},
        {"hub: a 0 0 [zone=Restricted]", "unknown zone type \"Restricted\"; did you mean restricted?"},
        {"hub: a 0 0 [max_drones=1.5]", "max_drones takes a whole number"},
        {"hub: a 0 0 [max_link_capacity=2]", "\"max_link_capacity\" is no tag of a zone"},
        {"connection: s-e [max_capacity=2]", "\"max_capacity\" is no tag of a connection, which takes only max_link_capacity"},
        {"connection: s - e", "\"s - e\" is not two zones with one dash"},
        {"connection: s-e-s", "\"s-e-s\" is not two zones with one dash"},
        {"connection: s\u2013e", "\"connection: s\u2013e\" holds a typographic dash"},
        {"D1-e", "\"D1-e\" is a move: this is a solver's output"},
        {std::string(1 << 20, 'x'), "the line reaches the limit of 1 MiB"}};
    for (const auto &[line, cause] : lines) check_refused(kHead + line + "\n", std::string("line 4: ") + cause);
    check_refused("nb_drones: 10000001\n", "line 1: the drone count \"10000001\" is above 10000000 (--max-ants");
    check_refused("", "line 1: no nb_drones: the input is empty", "--dialect flyin");
}

TEST(flyin_maps_may_be_written_loosely) {
    CHECK_EQ(output_of("", "##start\n# any comment\n\nnb_drones:+2 # two\nstart_hub:L#1 -1 +0[max_drones=none]\nhub: a[1] 0 0 [ ]\n"
                           "connection:L#1-a[1]\nend_hub: D1 0 0 [ color=#ff0000\tzone=priority ]\t# last\n"
                           "connection: a[1]-D1[max_link_capacity=+3]"),
             "D1-a[1]\nD1-D1 D2-a[1]\nD2-D1\n");
}

TEST(a_map_of_the_other_kind_is_named) {
    const std::string flyin = read_file("maps/flyin/valid/mast.map");
    check_refused(flyin, "line 2: \"nb_drones: 3\" belongs to a Fly-in map", "--dialect 42");
    check_refused(read_file("maps/flyin/invalid/no-drone-count.map"), "line 1: \"start_hub: yard 0 0\" belongs to a Fly-in map");
    check_refused("3\n", "line 1: \"3\" is the ant count of a lem-in map", "--dialect flyin");
    for (const char *command : {"tremaux", "convert"}) CHECK_HAS(lem_in(command, flyin).err, "this is a Fly-in map");
}

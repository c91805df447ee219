// Tags, and what is wrong with them.
#include "harness.hpp"
#include "process.hpp"

namespace {

const char kRooms[] = "3\na 0 0 [ants=3]\nb 1 0\nout 2 0 [exit]\n";

std::string error_of(const std::string &map, const std::string &options = "") {
    const Outcome outcome = lem_in(options, map);
    CHECK_EQ(outcome.status, 1);
    return outcome.err;
}

}  // namespace

TEST(a_bad_tag_is_named_with_its_line) {
    const std::pair<const char *, const char *> lines[] = {
        {"c 0 0 [capcity=2]", "unknown tag \"capcity\"; did you mean capacity?"},
        {"c 0 0 [zone=blocked]", "unknown tag \"zone\"; a room takes"},
        {"c 0 0 [turns=2]", "the tag turns does not belong here: a room takes"},
        {"a-b [ants=2]", "the tag ants does not belong here: a tunnel takes"},
        {"a-b [turns=2 turns=2]", "a second turns tag"},
        {"a-b [turns]", "turns needs a value"},
        {"a-b [turns = 2]", "turns needs a value, as in turns=2, with no space around the ="},
        {"c 0 0 [exit =2]", "\"=2\" follows no tag"},
        {"a-b [turns=0]", "turns cannot be 0"},
        {"a-b [turns=-1]", "turns takes a whole number from 1 to 1000000000, not \"-1\""},
        {"a-b [closes=4]", "only a room closes"},
        {"a-b [turns: 4]", "\"turns:\": a tag's value follows ="},
        {"c 0 0 ants=6", "\"c 0 0 ants=6\": tags go inside [ ]"},
        {"c [ants=6] 0 0", "\"c [ants=6] 0 0\": tags go after the coordinates"},
        {"c [exit]", "\"c [exit]\": a room needs two coordinates"},
        {"Lobby 0 0", "\"Lobby 0 0\": no name begins with L, as a move does; write it as l\n"},
        {"a-b # door", "\"a-b # door\": a comment needs a line of its own\n"},
        {"a->b [turns=2]", "\"a->b [turns=2]\": a tunnel that leads one way is"},
        {"a-b [turns=any]", "turns takes a whole number"},
        {"a-b [capacity=1000000001]", "capacity takes a whole number from 1 to 1000000000 or any"},
        {"a-b [capacity=1,000]", "capacity takes a whole number from 1 to 1000000000 or any, not \"1,000\""},
        {"a-b [one-way=1]", "one-way takes no value"},
        {"a-b []", "the list of tags is empty"},
        {"a-b [turns=2", "the [ of \"[turns=2\" is not closed"},
        {"a-b [turns=2] [one-way]", "\"[one-way]\" follows the ]"},
        {"a-b [turns=2] # slow", "the comment \"# slow\" follows the tags"},
        {"a-c [turns=2]", "link to unknown room \"c\""},
        {"c-d 0 0", "the name \"c-d\" holds a dash"},
        {"c 0 0 [exit ants=1]", "ants begin in the exit \"c\""},
        {"c 0 0 [exit capacity=4]", "a capacity on the exit \"c\""},
        {"c 0 0 [ants=3 capacity=2]", "more ants begin in \"c\" than its capacity"},
        {"c 0 0 [ants=1]", "the rooms' ants sum to 4, and the ant count is 3"},
        {"##goal\nc 0 0", "##goal and tags do not go together"},
        {"##ant\nc 0 0 [ants=1]", "##ant before a room that has an ants tag"}};
    for (const auto &[line, reason] : lines) CHECK_HAS(error_of(std::string(kRooms) + line + "\n"), std::string("line 5: ") + reason);
    CHECK_HAS(error_of("1\n##start\ns 0 0 [capacity=2]\ne 1 0 [exit]\n"), "line 3: a capacity on the start");
    CHECK_HAS(error_of("1\na 0 0 [ants=1]\n##start\ns 0 0\ne 1 0 [exit]\n"), "line 2: ants begin in \"a\", but beside ##start");
    CHECK_HAS(error_of("1\n##cycle 10\na 0 0 [ants=1]\ne 1 0 [exit]\n"), "line 3: ants begin in \"a\", which is walled at turn 0");
    CHECK_HAS(error_of("1\na 0 0 [ants=1]\ne 1 0\na-e\n"), "line 4: the network has no exit");
    CHECK_HAS(error_of("1\na 0 0\ne 1 0 [exit]\na-e\n"), "no ants begin anywhere");
}

TEST(a_fault_before_the_first_tag_has_its_own_line) {
    const std::string rooms = "1\n##start\ns 0 0\n# note\n\nm 1 0\n##end\ne 2 0\ns-m\nm-m\n\n\n";
    CHECK_HAS(error_of(rooms + "m-e\nm-s\n# last\ns-e [turns=4]\n"), "line 14: the way from \"m\" to \"s\" is given twice");
    CHECK_HAS(error_of(rooms + "m-e [one-way]\ne-m [one-way turns=2]\ne-m [one-way]\n"), "line 15: the way from \"e\" to \"m\" is given");
}

TEST(tags_are_read_as_people_type_them) {
    const std::string clean = output_of("--summary", std::string(kRooms) + "a-b [capacity=any turns=2]\nb-out [one-way]\n");
    for (const char *link : {"a-b[capacity=any turns=2]", "a-b\t[ Capacity=ANY,  turns=+2 ]", "b-a [turns=2;capacity=any]"})
        CHECK_EQ(output_of("--summary", std::string(kRooms) + link + "\nb-out[one-way]\n"), clean);
    CHECK_HAS(output_of("", "1\na  0\t0[ ants=1 ]\nb 1 0 [exit]\na-b\n"), "1\na 0 0 [ants=1]\nb 1 0 [exit]\na-b\n\nL1-b\n");
}

TEST(brackets_in_a_name_are_no_tags) {
    const std::string map = "2\n##start\ns[0] 0 0\n##end\ne[exit] 1 0\ns[0]-e[exit]\n";
    CHECK_EQ(output_of("--summary", map), "turns=1 moves=2 routes=1\n");
    CHECK_EQ(output_of("--summary --name-space", "2\n##start\ns 0 0\n##end\ne [exit] 1 0\ns-e [exit]\n"), "turns=1 moves=2 routes=1\n");
    CHECK_EQ(output_of("--summary", map.substr(0, map.size() - 1) + " [turns=1]\n"), "turns=2 moves=2 routes=-\n");
}

TEST(the_subjects_commands_go_with_tags_and_other_dialects_do_not) {
    CHECK_EQ(output_of("--summary", "3\n##ant\na 0 0\nb 0 1 [ants=2]\n##end\ne 1 0 [exit=3]\na-e\nb-e\n"), "turns=2 moves=3 routes=-\n");
    CHECK_HAS(error_of(kRooms, "--dialect 01edu"), "line 2: \"a 0 0 [ants=3]\" has the tags of a network, which --dialect 01edu does not");
    for (const char *option : {"--routes", "--max-routes 1", "--fewest-moves", "--solver plain"})
        CHECK_HAS(lem_in(option, read_file("maps/networks/school.map")).err, "a network");
}

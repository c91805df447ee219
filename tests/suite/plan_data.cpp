// --print, and the orders and exits that convert keeps.
#include "harness.hpp"
#include "process.hpp"

namespace {

const char kSlow[] = "3\n=a\" 0 -5 [ants=2]\nb 4 7 [ants=1]\n=out 9 9 [exit]\nside 1 1 [exit]\n=a\"-=out [capacity=2 turns=3]\nb-side\n";

}  // namespace

TEST(json_has_each_move_in_the_turn_that_it_begins) {
    CHECK_EQ(output_of("--print json", kSlow),
             "{\"turn\":1,\"moves\":[{\"ant\":1,\"from\":\"=a\\u0022\",\"to\":\"=out\",\"arrives\":3},"
             "{\"ant\":2,\"from\":\"=a\\u0022\",\"to\":\"=out\",\"arrives\":3},{\"ant\":3,\"from\":\"b\",\"to\":\"side\",\"arrives\":1}]}\n"
             "{\"turn\":2,\"moves\":[]}\n{\"turn\":3,\"moves\":[]}\n");
}

TEST(arrivals_are_running_totals_by_exit) {
    CHECK_EQ(output_of("--print arrivals", kSlow), "turn\tfinished\texit:=out\texit:side\n1\t1\t0\t1\n2\t1\t0\t1\n3\t3\t2\t1\n");
    CHECK_EQ(output_of("--print arrivals", "2\n##ant\na 0 0\n##ant\n##goal\nb 1 0\nc 2 0\n##goal\nd 3 0\na-b\nb-c\nc-d\n").substr(0, 14),
             "turn\tfinished\n");
    CHECK_HAS(output_of("--print arrivals", read_file("maps/scattered/relay.map")), "\t2\n");
}

TEST(positions_keep_an_ant_where_it_entered_a_tunnel) {
    CHECK_EQ(output_of("--print positions", kSlow),
             "0:(0,-5),(0,-5),(4,7),\n1:(0,-5),(0,-5),(1,1),\n2:(0,-5),(0,-5),(1,1),\n3:(9,9),(9,9),(1,1),\n");
}

TEST(every_kind_of_map_has_a_line_of_data_a_turn) {
    for (const char *name : {"test1.map", "flyin/valid/mast.map", "changing/drawbridge.map", "scattered/relay.map", "networks/fire.map",
                             "scattered/already-there.map"}) {
        const Context context(name);
        const std::string map = read_file(std::string("maps/") + name);
        const size_t turns = std::stoul(output_of("--summary", map).substr(6));
        CHECK_EQ(split(output_of("--print json", map), '\n').size(), turns);
        CHECK_EQ(split(output_of("--print arrivals", map), '\n').size(), turns + 1);
        CHECK_EQ(split(output_of("--print positions", map), '\n').size(), turns + 1);
        CHECK_EQ(output_of("--print moves --proof", map), output_of("--proof", map));
    }
    for (const char *options : {"--print csv", "--print json --proof", "--print json --summary", "--print moves --bottlenecks"})
        CHECK_EQ(lem_in(options, kSlow).status, 2);
}

TEST(convert_keeps_exits_apart_and_agents_in_order) {
    CHECK_EQ(output_of("convert --each-exit --ants 4", "#####\nE S E\n#####\n"),
             "4\n0_1 0 1 [exit]\n1_1 1 1\n##start\n2_1 2 1\n3_1 3 1\n4_1 4 1 [exit]\n0_1-1_1\n1_1-2_1\n2_1-3_1\n3_1-4_1\n");
    CHECK_HAS(output_of("convert --each-exit", "#####\nESS E\n#####\n"), "2\n0_1 0 1 [exit]\n1_1 1 1 [ants=1]\n2_1 2 1 [ants=1]\n");
    CHECK_HAS(output_of("--summary", output_of("convert --each-exit --ants 9", "##E##\n# S E\n#####\n")), "turns=1 ");
    const std::string scenario = "type octile\nheight 1\nwidth 4\nmap\n....\nversion 1\n0 m 4 1 2 0 3 0 1\n0 m 4 1 0 0 1 0 1\n";
    CHECK_EQ(output_of("--print positions", output_of("convert --keep-order", scenario)), "0:(2,0),(0,0),\n1:(3,0),(1,0),\n");
    CHECK_HAS(output_of("--print positions", output_of("convert", scenario)), "0:(0,0),(2,0),\n");
    CHECK_HAS(lem_in("convert --each-exit", scenario).err, "a scenario has goals");
}

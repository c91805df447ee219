// The data that `view` writes. tests/browser/ tests what the page does with it.
#include "harness.hpp"
#include "process.hpp"

namespace {

const char *const kMap = "2\n##start\ns 0 -1\na 1 0\n##end\ne 9223372036854775807 0\ns-a\na-e\n";

// What a browser takes as the data: up to the first end tag.
std::string data_in(const std::string &page) {
    const std::string opening = "type=\"application/json\">\n";
    CHECK_HAS(page, opening);
    const size_t begin = page.find(opening) + opening.size();
    return page.substr(begin, page.find("</script", begin) - begin);
}

std::string data_for(const std::string &moves, const std::string &options = "") {
    return data_in(output_of("view" + options, std::string(kMap) + "\n" + moves));
}

void check_refused(const std::string &input, const std::string &reason) {
    const Outcome outcome = lem_in("view", input);
    CHECK_EQ(outcome.status, 1);
    CHECK_EQ(outcome.out.size(), 0U);
    CHECK_HAS(outcome.err, reason);
}

std::string repeated(const std::string &text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

std::string map_of(int rooms) {
    std::string text = "1\n##start\ns 0 0\n##end\ne 1 0\n";
    for (int room = 2; room < rooms; room++) text += std::to_string(room) + " 0 0\n";
    return text + "s-e\n";
}

}  // namespace

TEST(view_writes_the_whole_run) {
    CHECK_EQ(data_for("L1-a\nL1-e L2-a\nL2-e\n"),
             "{\"ants\":2,\"letter\":\"L\",\"start\":0,\"end\":2,\n"
             "\"names\":[\"s\",\"a\",\"e\"],\n"
             "\"places\":[0,-1,1,0,9223372036854775807,0],\n"
             "\"cycles\":[],\n"
             "\"placed\":[],\n"
             "\"goals\":[],\n"
             "\"hasProof\":false,\"tolls\":[],\n"
             "\"tolledRoomTurns\":[],\n"
             "\"tunnels\":[0,1,1,2],\n"
             "\"comments\":\"\",\n"
             "\"legal\":true,\"proved\":false,\"optimum\":3,\n"
             "\"solvable\":true,\n"
             "\"foul\":{\"turn\":0,\"ant\":0,\"room\":-1},\n"
             "\"verdict\":\"OK turns=3 moves=4 optimum=3\",\n"
             "\"explanation\":\"The run takes the fewest turns.\\u000a\",\n"
             "\"optimalLog\":[],\n"
             "\"isOwnPlan\":false,\n"
             "\"log\":[1,1,0,1,2,2,1,0,2,2,0]}\n");
}

TEST(view_solves_a_bare_map) {
    for (const char *folder : {"maps/valid", "maps/changing"})
        for (const std::string &path : files_in(folder)) {
            const Context context(path);
            const Outcome solved = lem_in("solve --proof", read_file(path));
            if (solved.status != 0) {
                check_refused(read_file(path), "nothing to draw");
                continue;
            }
            const Outcome bare = lem_in("view", read_file(path)), played = lem_in("view", solved.out);
            CHECK_HAS(bare.err, "NOTE: no moves");
            CHECK_EQ(played.err, "");
            std::string data = data_in(played.out);
            const std::string others = "\"isOwnPlan\":false";
            const std::string own = data_in(bare.out);
            const size_t tolls = own.find("\"tolls\":[") + 9, count = own.find(']', tolls) - tolls;
            // A proof that lists no toll is one whose tolls are all 0.
            if (data[tolls] == ']' && own.find_first_not_of("0,", tolls) == tolls + count) data.insert(tolls, own, tolls, count);
            CHECK_EQ(own, data.replace(data.find(others), others.size(), "\"isOwnPlan\":true"));
        }
}

TEST(view_keeps_the_turns_before_a_foul) {
    const std::string data = data_for("L1-a\nL2-a\nL1-e\n");
    CHECK_HAS(data, "\"legal\":false");
    CHECK_HAS(data, "\"foul\":{\"turn\":2,\"ant\":2,\"room\":1}");
    CHECK_HAS(data, "\"log\":[1,1,0]}");
    CHECK_HAS(data_for("L1-a\nL1-e\nL2-a\nL2-e\n", " --optimal"), "not the fewest turns");
}

TEST(view_passes_on_tolls_cycles_and_the_dialect) {
    CHECK_HAS(data_for("L1-a\nL1-e L2-a\nL2-e\n#proof\n#toll a 1\n"), "\"tolls\":[0,1,0]");
    CHECK_HAS(output_of("view", read_file("maps/changing/drawbridge.map")), "\"cycles\":[\"\",\"0110\",\"\"]");
    CHECK_HAS(output_of("view --dialect epitech", kMap), "\"letter\":\"P\"");
}

TEST(view_keeps_users_text_inside_its_strings) {
    const std::string data = data_in(
        output_of("view", "1\n#<!--\t\"\n##start\n</script>\\ 0 0\n##end\n\xc3\xa9\xff\xed\xa0\x80\xc3 1 0\n"
                          "</script>\\-\xc3\xa9\xff\xed\xa0\x80\xc3\n"));
    CHECK_HAS(data, "\"\\u003c/script>\\u005c\",\"\xc3\xa9\\\\xff\\\\xed\\\\xa0\\\\x80\\\\xc3\"");
    CHECK_HAS(data, "#\\u003c!--\\u0009\\u0022\\u000a");
    CHECK_EQ(data.find('<'), std::string::npos);
}

TEST(view_writes_a_page_that_needs_no_other_file) {
    const std::string page = output_of("view", kMap);
    for (const char *reference : {"src=", "style.css\"", "\nimport ", "\nexport ", "://", "@RUN@"})
        CHECK_EQ(page.find(reference), std::string::npos);
    CHECK_EQ(page.rfind("<!DOCTYPE html>\n", 0), 0U);
    CHECK_EQ(page.substr(page.size() - 8), "</html>\n");
}

TEST(view_shows_a_walk_that_finds_no_way_out) {
    const std::string data = data_in(output_of("view", lem_in("tremaux --moves", read_file("maps/mazes/no-route.txt")).out));
    CHECK_HAS(data, "\"optimum\":-1,");
    CHECK_HAS(data, "L1 is left behind");
}

TEST(view_refuses_input_with_no_map) {
    check_refused("", "nothing to draw: KO the input is empty");
    check_refused("ERROR\n", "--map-fd");
    check_refused("1\n##start\ns 0 0\ns-t\n", "line 4");
}

TEST(view_refuses_what_a_page_cannot_hold) {
    CHECK_EQ(lem_in("view", map_of(250000)).status, 0);
    check_refused(map_of(250001), "more than the 250000 rooms");
    check_refused(map_of(2) + repeated("s-e\n", 1000000), "more than the 1000000 tunnels");
    check_refused(map_of(2) + repeated("#" + std::string(999999, 'x') + "\n", 17), "more than the 16777216");
    check_refused("2000000" + map_of(2).substr(1), "a page holds: twice the moves plus the turns may be 4000000");
    check_refused(map_of(2) + "\n" + repeated("#wait\n", 4000001), "the run is longer than a page holds");
}

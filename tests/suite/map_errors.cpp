#include <map>

#include "harness.hpp"
#include "process.hpp"

static const char kRooms[] = "2\n##start\ndoor 0 0\nhall 1 0\n##end\nnest 2 0\n";
static const char kLinks[] = "door-hall\nhall-nest\n";

// The line stands as line 7, after the rooms, or as line 9, after the links.
static std::string with_room(const std::string &line) { return kRooms + line + "\n" + kLinks; }
static std::string with_link(const std::string &line) { return std::string(kRooms) + kLinks + line + "\n"; }

static void check_refused(const std::string &arguments, const std::string &map, const std::string &message) {
    const Context context(map);
    const Outcome outcome = lem_in(arguments, map);
    CHECK_EQ(outcome.status, 1);
    CHECK_EQ(outcome.out, "ERROR\n");
    CHECK_EQ(split(outcome.err, '\n').size(), 1U);
    CHECK_EQ(outcome.err.substr(0, message.size() + 7), "ERROR: " + message);
}

TEST(each_invalid_sample_gets_its_line_and_reason) {
    const std::map<std::string, const char *> reasons = {
        {"comment-ends-a-line", "line 4: "},
        {"no-rooms", "line 1: the map ends with no "},
        {"only-route-by-unknown-room", "line 7: link to unknown room \"attic\""},
        {"two-ends", "line 6: a second ##end"},
        {"empty", "line 1: no ant count: the input is empty"},
        {"end-after-link", "line 8: ##end after the first link"},
        {"fractional-coordinate", "line 4: the coordinate \"1.5\" is not a whole number"},
        {"huge-coordinate", "line 4: the coordinate \"9223372036854775808\" does not fit in 64 bits"},
        {"link-splits-two-ways", "line 8: the link \"a-b-c\" splits into known rooms in two ways"},
        {"missing-coordinate", "line 4: \"hall 1\" is neither a room"},
        {"name-begins-with-L", "line 4: the name \"Lobby\" begins with L"},
        {"negative-ants", "line 1: the ant count \"-2\" is below 1"},
        {"no-ant-count", "line 1: no ant count before the room"},
        {"no-end", "line 7: the map ends with no ##end"},
        {"no-links", "no route from the start \"door\" to the end \"nest\""},
        {"no-route", "no route from the start \"door\" to the end \"nest\""},
        {"no-start", "line 7: the map ends with no ##start"},
        {"room-after-link", "line 9: the room \"attic\" comes after the first link"},
        {"room-twice", "line 5: a second room \"hall\""},
        {"space-in-name", "line 4: the name \"great hall\" holds a space (--name-space accepts it)"},
        {"start-before-count", "line 1: ##start before the ant count"},
        {"start-in-capitals", "line 2: no ##start: the command must be the whole line, in lower case"},
        {"start-without-room", "line 2: ##start has no room of its own"},
        {"stray-line", "line 8: \"what now\" is neither a room"},
        {"title-above-count", "line 1: \"My colony\" is not an ant count"},
        {"too-many-ants", "line 1: the ant count \"18446744073709551618\" is above 10000000 (--max-ants"},
        {"two-starts", "line 4: a second ##start"},
        {"unknown-room", "line 9: link to unknown room \"attic\""},
        {"zero-ants", "line 1: the ant count \"0\" is below 1"},
    };
    CHECK_EQ(files_in("maps/invalid").size(), reasons.size());
    for (const auto &[name, reason] : reasons) check_refused("", read_file("maps/invalid/" + name + ".map"), reason);
}

TEST(near_misses_name_their_cause) {
    check_refused("", with_link("door - hall"), "line 9: \"door - hall\" holds spaces around the dash");
    check_refused("", with_link("door-hall # why"), "line 9: \"door-hall # why\" holds a comment after its text");
    check_refused("", with_link("door-hall#why"), "line 9: link to unknown room \"hall#why\"");
    check_refused("", with_room("attic 1 2 #why"), "line 7: \"attic 1 2 #why\" holds a comment after its text");
    check_refused("", with_room("attic 1,2"), "line 7: the coordinates \"1,2\" need a space between them");
    check_refused("--name-space", with_room("attic 1.5 -2"), "line 7: the coordinate \"1.5\" is not a whole number");
    check_refused("", with_room("door,hall"), "line 7: \"door,hall\" is neither a room");
    check_refused("", "1\n##START\na 0 0\n##end\nb 1 1\n## start of links\na-b\n", "line 2: no ##start");
    check_refused("", with_room("attic 1 2.0"), "line 7: the coordinate \"2.0\" is not a whole number");
    check_refused("", with_room("attic\u00a01 2"), "line 7: \"attic\u00a01 2\" holds a no-break space");
    check_refused("", with_room("attic \u22121 2"), "line 7: \"attic \u22121 2\" holds a typographic dash");
    check_refused("", with_link("door\u2013hall"), "line 9: \"door\u2013hall\" holds a typographic dash");
    check_refused("", with_link("door-hall\u00a0"), "line 9: \"door-hall\u00a0\" holds a no-break space");
    check_refused("", output_of("", with_link("#")), "line 11: \"L1-hall\" is a move: this is a solver's output");
    check_refused("", "\x89PNG\r\n\x1a\n", "line 1: this is a PNG");
    check_refused("", std::string("2\0\n\0", 4), "line 1: \"2\\x00\" holds a zero byte");
    check_refused("", "1\n##start\na 0 0\n## End\nb 1 1\na-b\n", "line 4: no ##end: the command must be");
    check_refused("", "1\n#start\na 0 0\n##end\nb 1 1\na-b\n", "line 2: no ##start: the command must be");
}

TEST(a_line_that_only_resembles_a_near_miss_is_not_blamed_on_it) {
    check_refused("", with_link("hall-hub:"), "line 9: link to unknown room \"hub:\"\n");
    check_refused("", with_room("attic 1 2,5"), "line 7: the coordinate \"2,5\" is not a whole number\n");
    check_refused("", with_link("attic 1 x"), "line 9: \"attic 1 x\" is neither a room");
    check_refused("", with_room("1 2"), "line 7: \"1 2\" is neither a room");
    check_refused("", with_link("door-great hall"), "line 9: \"door-great hall\" is neither a room");
    for (const std::string line : {"L-hall", "L1x-hall"}) check_refused("", with_link(line), "line 9: link to unknown room \"L");
    check_refused("", with_link("L12"), "line 9: \"L12\" is neither a room");
}

TEST(with_name_space_a_bad_line_is_a_room_only_if_it_ends_in_two_figures) {
    check_refused("--name-space", with_link("hall-attic 2.5"), "line 9: link to unknown room \"attic 2.5\"\n");
    check_refused("--name-space", with_link("hall-old attic 2.5"), "line 9: link to unknown room \"old attic 2.5\"\n");
    check_refused("--name-space", with_link("hall-attic 2 west"), "line 9: link to unknown room \"attic 2 west\"\n");
    check_refused("--name-space", with_link("what now"), "line 9: \"what now\" is neither a room");
    check_refused("", with_link("1-2"), "line 9: link to unknown room \"1\"\n");
}

TEST(a_solvers_output_is_told_from_a_map) {
    check_refused("", "ERROR\n", "line 1: \"ERROR\" is a solver's refusal");
    check_refused("", with_link("P1-hall"), "line 9: \"P1-hall\" is a move of Epitech's");
    check_refused("", with_room("P1 0 0\nP1-attic"), "line 8: link to unknown room \"attic\"\n");
    CHECK_HAS(lem_in("--dialect epitech", with_link("P1-hall")).err, "link to unknown room \"P1\"");
    CHECK_HAS(lem_in("--dialect epitech", with_link("L1-hall")).err, "link to unknown room \"L1\"");
}

TEST(a_title_is_stray_text_only_in_an_output) {
    check_refused("", "My colony\n", "line 1: \"My colony\" is not an ant count: a map begins with a whole number");
    CHECK_HAS(lem_in("check", "My colony\n" + with_link("\nL1-hall")).out, "\"My colony\" is not an ant count (--skip-text");
}

TEST(a_missing_terminal_is_blamed_on_the_first_line_that_looks_like_it) {
    for (const auto &[word, other] : {std::pair<std::string, std::string>{"start", "end"}, {"end", "start"}}) {
        const std::string rest = "\na 0 0\n##" + other + "\nb 1 1\n", blamed = "line 2: no ##" + word + ": the command must be";
        const auto map_with = [&](const std::string &lines) { return std::string("1\n").append(lines).append(rest); };
        for (const std::string &typo : {"#" + word, "## " + word, "##" + word + " here"}) check_refused("", map_with(typo), blamed);
        check_refused("", map_with("#" + word).append("#").append(word), blamed);
        for (const std::string &comment : {"# " + word, "#" + word + "s", std::string("##colour"), "#" + std::string(word.size(), 'x')})
            check_refused("", map_with(comment), "line 5: the map ends with no ##" + word + "\n");
    }
}

// Ten times 2^63 is 0 in 64 bits.
TEST(an_ant_count_that_wraps_round_to_zero_is_too_large) {
    check_refused("", "92233720368547758080\n", "line 1: the ant count \"92233720368547758080\" is above ");
}

TEST(an_unsolvable_map_that_was_read_whole_blames_no_line) {
    check_refused("", kRooms, "no route from the start \"door\" to the end \"nest\"\n");
}

TEST(the_unknown_side_of_a_link_is_the_one_named) {
    check_refused("", with_link("attic-hall"), "line 9: link to unknown room \"attic\"");
    check_refused("", with_link("old-attic-hall"), "line 9: link to unknown room \"old-attic\"");
    check_refused("", with_link("old-attic-cellar"), "line 9: link to unknown room \"old\"");
    check_refused("", with_link("hall-old-attic"), "line 9: link to unknown room \"old-attic\"");
    check_refused("", with_room("great_hall 0 0\nold-attic-great_hall"), "line 8: link to unknown room \"old-attic\"");
    check_refused("", with_link("hall-"), "line 9: link to unknown room \"\"");
    check_refused("", with_link(std::string("door-hall\0", 10)), "line 9: link to unknown room \"hall\\x00\"");
    check_refused("", with_link("hall"), "line 9: \"hall\" is neither a room");
}

TEST(an_unknown_link_of_many_dashes_is_refused_without_hashing_each_side) {
    check_refused("", with_link("attic" + std::string(400000, '-')), "line 9: link to unknown room \"attic\"\n");
}

TEST(empty_lines_count_towards_the_line_number) {
    check_refused("", with_link("\n\n\n\nhall-attic"), "line 13: link to unknown room");
}

TEST(commands_need_a_room_of_their_own) {
    check_refused("", "1\n##start\na 0 0\nb 1 1\n##end\na-b\n", "line 5: ##end has no room of its own");
    check_refused("", "1\n##start\na 0 0\nb 1 1\n##end\na-b\nc 2 2\n", "line 5: ##end has no room of its own");
    check_refused("", "1\n##start\na 0 0\n##end\n", "line 4: ##end has no room of its own");
    check_refused("", with_room("##cycle 01"), "line 7: ##cycle has no room of its own");
    check_refused("", with_room("##cycle 01\n##cycle 0\nx 0 0"), "line 7: ##cycle has no room of its own");
    check_refused("", with_link("##cycle 01"), "line 9: ##cycle after the first link");
    check_refused("", with_room("##cycle\nx 0 0"), "line 7: ##cycle takes digits 0 and 1");
    check_refused("", with_room("##cycle 012\nx 0 0"), "line 7: ##cycle takes digits 0 and 1");
    check_refused("", "1\n##cycle 10\n##start\na 0 0\n", "line 2: the start is walled at turn 0");
}

TEST(quoted_input_is_cut_short_and_escaped) {
    check_refused("", with_room("a\x1b[2J\x7f 0 0"), "line 7: the name \"a\\x1b[2J\\x7f\" holds a control character");
    check_refused("", with_link("hall-\xff\"\\%s\xc2\x9b\xe2\x80\xae\xe2\x80\xac"),
                  "line 9: link to unknown room \"\\xff\\\"\\\\%s\\xc2\\x9b\\xe2\\x80\\xae\\xe2\\x80\\xac\"");
    check_refused("", with_link("hall-" + std::string(5000, 'x')),
                  "line 9: link to unknown room \"" + std::string(40, 'x') + "...\"\n");
}

TEST(a_line_may_be_just_under_one_mebibyte) {
    const std::string comment((1 << 20) - 1, '#');
    CHECK_HAS(output_of("", with_link(comment)), comment + "\n\nL1-hall");
    check_refused("", with_link(comment + "#"), "line 9: the line reaches the limit of 1 MiB");
}

TEST(a_map_of_one_gibibyte_is_refused_without_reading_on) {
    Conditions conditions;
    conditions.endless = "#" + std::string(65534, 'x') + "\n";
    const Outcome outcome = lem_in("--summary", "", conditions);
    CHECK_EQ(outcome.err, "ERROR: line 16384: the map reaches the limit of 1 GiB\n");
    CHECK(outcome.bytes_read < (1U << 30) + (1U << 20));
}

TEST(each_macro_has_its_options) {
    check_refused("--max-ants 1", with_link("#"), "line 1: the ant count \"2\" is above 1 ");
    check_refused("--no-comments", with_link("###comment##"), "line 9: unknown command \"###comment##\" (--comments");
    check_refused("--no-link-self", with_link("hall-hall"), "line 9: \"hall-hall\" links a room to itself (--link-self");
    check_refused("--name-space --no-name-space", with_room("a b 1 2"), "line 7: the name \"a b\" holds a space");
    CHECK_HAS(output_of("--no-comments --max-ants 2", with_link("#comment")), "L2-nest");
    CHECK_HAS(output_of("--no-comments --comments", with_link("###comment##")), "###comment##\n");
}

// A-Maze-ing files: written by generate, solved by maze and audited by check.
#include "harness.hpp"
#include "process.hpp"

TEST(audit_passes_what_generate_writes) {
    for (int seed = 1; seed <= 40; ++seed) {
        const bool loops = seed % 2;
        const std::string options = " --rooms " + std::to_string(25 * seed) + " --seed " + std::to_string(seed) + (loops ? " --loops" : "");
        const std::string file = output_of("generate --maze --format hex" + options);
        const Context context(file);
        const std::string verdict = output_of("check", file), path = split(file, '\n').back();
        CHECK_HAS(verdict, "OK path=" + std::to_string(path.size()) + " loops=");
        CHECK_EQ(verdict.find("loops=0 ") == std::string::npos, loops);
        CHECK_HAS(output_of("maze --summary", file), " shortest=" + std::to_string(path.size()) + "\n");
    }
}

TEST(audit_reads_the_forms_that_students_write) {
    for (const char *file : {"B93\nAAA\nC6E\n\n0,0\n2,2\nSSENNESS\n", "b93\naaa\nc6e\n\n(0, 0)\n(2, 2)\nssenness",
                             "B93\r\nAAA\r\nC6E\r\n\r\n0,0  # entry\r\n2,2  # exit\r\nSSENNESS  # path\r\n"})
        CHECK_EQ(output_of("check", file), "OK path=8 loops=0 dead-ends=2\n");
}

TEST(audit_names_the_cell_at_fault) {
    const std::string rows = "B93\nAAA\nC6E\n\n";
    const std::pair<std::string, std::string> cases[] = {
        {"993\nAAA\nC6E\n\n0,0\n2,2\nSSENNESS\n", "cell 0,0 and the one to its east disagree on their wall"},
        {"A93\nAAA\nC6E\n\n0,0\n2,2\nSSENNESS\n", "cell 0,0 leaves the border open"},
        {"D3B\nD4\n\n0,0\n2,1\nESE\n", "line 2: a row of 2 cells in a maze that is 3 wide"},
        {rows + "1,1\n1,1\n", "cell 1,1 is both the entry and the exit"},
        {rows + "0,0\n3,0\nEEE\n", "cell 3,0 is an end, and lies outside the maze"},
        {"BB\nEE\n\n0,0\n0,1\nS\n", "cell 1,0 is not connected to the entry"},
        {"913\n802\nC46\n\n0,0\n2,2\nEESS\n", "cell 1,1 is the middle of an open area of 3 x 3"},
        {rows + "0,0\n2,2\nSEES\n", "cell 0,1 has a wall in the way of the path's step 2, E"},
        {rows + "0,0\n2,2\nSSE\n", "cell 1,2 ends the path, and is not the exit"},
        {rows + "0,0\n2,2\n", "cell 0,0 is the entry, and the file has no path from it"},
        {"93\nC6\n\n0,0\n1,0\nSEN\n", "cell 1,0 is the exit: the path takes 3 steps, and the shortest 1"},
    };
    for (const auto &[file, fault] : cases) {
        const Outcome outcome = lem_in("check", file);
        CHECK_HAS(outcome.out, fault);
        CHECK_EQ(outcome.out.substr(0, 2), "KO");
        CHECK_EQ(outcome.status, 1);
    }
}

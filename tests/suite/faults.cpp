// Fails the first call, then the second, and so on. lem_in() itself fails a run that leaks.
#include "sample_runs.hpp"

namespace {

// Besides the samples, runs that outgrow the first buffers, and runs that are refused.
std::vector<SampleRun> runs_to_break() {
    std::vector<SampleRun> runs = sample_runs();
    std::string room = "S" + std::string(59, '.') + "\n", cases;
    for (int row = 0; row < 40; ++row) room += std::string(59, '.') + "E\n";
    for (int count = 0; count < 4000; ++count) cases += "1 3 1 000\n";
    const std::string map = output_of("convert --ants 200", room);
    runs.insert(runs.end(), {{"convert", room},
                             {"solve", map},
                             {"check", output_of("solve", map)},
                             {"chmaze", cases},
                             {"solve", read_file("maps/invalid/no-route.map")},
                             {"solve", read_file("maps/changing/too-few-shelters.map")},
                             {"check", read_file("maps/test1.map") + "\nL1-nest\n"},
                             {"solve", read_file("maps/flyin/invalid/misspelt-tag.map")},
                             {"chmaze", "1 2 1 00 1 2 1 0"},
                             {"tremaux", read_file("maps/mazes/no-route.txt")}});
    return runs;
}

const char kTrueMapFailed[] = "ERROR: read failed on the descriptor that was named; open it, as in 3< file\n";

void fail_each(long Conditions::*failing, long Outcome::*calls, const std::string &diagnostic) {
    Conditions conditions;
    conditions.most_written = 20000;  // so that some writes fail in the middle of a buffer
    long failures = 0;
    for (const SampleRun &run : runs_to_break()) {
        const Context arguments(run.arguments), input(run.input);
        conditions.*failing = 0;
        const Outcome whole = run.under(conditions);
        for (long call = 1; call <= whole.*calls; ++call, ++failures) {
            const Context context("a failure of call " + std::to_string(call));
            conditions.*failing = call;
            const Outcome outcome = run.under(conditions);
            CHECK_EQ(outcome.status, 3);
            const bool on_true_map = failing == &Conditions::failing_read && outcome.err != diagnostic &&
                                     run.arguments.find("--map-fd") != std::string::npos;
            CHECK_EQ(outcome.err, on_true_map ? kTrueMapFailed : diagnostic);
            CHECK_EQ(whole.out.rfind(outcome.out, 0), 0U);
        }
    }
    CHECK(failures > 50);
}

}  // namespace

TEST(faults_each_malloc_in_turn) { fail_each(&Conditions::failing_malloc, &Outcome::mallocs, "ERROR: out of memory\n"); }

TEST(faults_each_read_in_turn) { fail_each(&Conditions::failing_read, &Outcome::reads, "ERROR: read failed\n"); }

TEST(faults_each_write_in_turn) { fail_each(&Conditions::failing_write, &Outcome::writes, "ERROR: write failed\n"); }

TEST(faults_short_reads_and_writes_change_nothing) {
    for (const SampleRun &run : runs_to_break()) {
        const Context arguments(run.arguments), input(run.input);
        const Outcome whole = run.under({});
        for (const size_t most : {1, 2, 7}) {
            Conditions conditions;
            conditions.most_read = conditions.most_written = most;
            const Outcome outcome = run.under(conditions);
            CHECK_EQ(outcome.out, whole.out);
            CHECK_EQ(outcome.err, whole.err);
            CHECK_EQ(outcome.status, whole.status);
        }
    }
}

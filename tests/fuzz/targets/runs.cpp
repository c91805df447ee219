#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "targets.hpp"

namespace {

constexpr size_t kMemoryCap = size_t{2} << 20;

bool is_control(char byte) { return (byte >= 0 && byte < ' ' && byte != '\n') || byte == 0x7f; }

Run run_under(Conditions conditions, const std::string &arguments, const std::string &input) {
    conditions.memory_cap = kMemoryCap;
    Run run{lem_in(arguments, input, conditions), arguments};
    const bool has_error = run.err.rfind("ERROR: ", 0) == 0 || run.err.find("\nERROR: ") != std::string::npos;
    const auto lines = std::count(run.err.begin(), run.err.end(), '\n');
    const bool warns = run.err.rfind("WARNING: ", 0) == 0 || run.err.rfind("NOTE: ", 0) == 0;
    run.require((run.status >= 0 && run.status <= kOutOfMemory) || run.status == 84, "a known exit status");
    run.require(run.status == 0 ? !has_error : has_error || run.out.rfind("KO", 0) == 0, "a reason for a failure");
    run.require(lines <= 1 + warns, "one line for a diagnostic");
    run.require(std::none_of(run.err.begin(), run.err.end(), is_control), "no control byte in a diagnostic");
    return run;
}

}  // namespace

void Run::require(bool holds, const std::string &promise) const {
    if (!holds)
        throw std::runtime_error("lem-in " + arguments + ": expected " + promise + "\nstatus " +
                                 std::to_string(status) + "\n" + err + out.substr(0, 2000));
}

long long Run::figure(const std::string &label) const {
    const size_t at = out.find(label);
    if (at == std::string::npos) return -1;
    const char *digits = out.c_str() + at + label.size();
    return *digits >= '0' && *digits <= '9' ? std::strtoll(digits, nullptr, 10) : -1;
}

Run run_capped(const std::string &arguments, const std::string &input, const std::string &descriptor_3) {
    Conditions conditions;
    conditions.descriptor_3 = descriptor_3;
    return run_under(conditions, arguments, input);
}

Run run_whole_and_in_pieces(const std::string &arguments, const std::string &input) {
    Run whole = run_capped(arguments, input);
    Conditions conditions;
    conditions.most_read = 1 + input.size() % 7;
    const Run pieces = run_under(conditions, arguments, input);
    if (whole.status != kOutOfMemory && pieces.status != kOutOfMemory)
        pieces.require(pieces.status == whole.status && pieces.out == whole.out && pieces.err == whole.err,
                       "from short reads what whole reads give:\n" + whole.err + whole.out.substr(0, 2000));
    return whole;
}

#include "process.hpp"

#include <algorithm>
#include <csetjmp>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <stdexcept>
#include <unordered_map>
#include <vector>

#include "libft.h"

#ifdef POISONS_BLOCK_HEADS
#include <sanitizer/asan_interface.h>
#endif

namespace {

struct Process {
    Conditions conditions;
    Outcome outcome;
    const std::string *input = nullptr;
    size_t input_at = 0, descriptor_3_at = 0, endless_at = 0, held = 0;
    std::unordered_map<void *, size_t> blocks;
};

constexpr int kFindings = 4;

Process process;
std::jmp_buf exit_point;

int64_t serve(const std::string &text, size_t &at, void *into, size_t size) {
    size = std::min(size, text.size() - at);
    std::memcpy(into, text.data() + at, size);
    at += size;
    process.outcome.bytes_read += size;
    return static_cast<int64_t>(size);
}

// The product has no destructors, so exit may jump out of it.
void run_until_exit(std::vector<char *> &argv) {
    findings_send_to(process.conditions.is_front_end ? kFindings : 0);
    if (setjmp(exit_point) == 0) process.outcome.status = cli_run(static_cast<int>(argv.size()) - 1, argv.data());
    findings_send_to(0);
}

}  // namespace

int64_t ft_system_read(int fd, void *into, size_t size) {
    if (++process.outcome.reads == process.conditions.failing_read || (fd != 0 && fd != 3)) return -1;
    size = std::min(size, process.conditions.most_read);
    if (fd == 3) return serve(process.conditions.descriptor_3, process.descriptor_3_at, into, size);
    const std::string &endless = process.conditions.endless;
    if (process.input_at < process.input->size() || endless.empty())
        return serve(*process.input, process.input_at, into, size);
    process.endless_at %= endless.size();
    return serve(endless, process.endless_at, into, size);
}

int64_t ft_system_write(int fd, const void *from, size_t size) {
    if (fd == 1 && ++process.outcome.writes == process.conditions.failing_write) return -1;
    size = std::min(size, process.conditions.most_written);
    if (fd == 1) process.outcome.bytes_written += size;
    if (fd == kFindings) process.outcome.findings.append(static_cast<const char *>(from), size);
    else if (fd != 1 || !process.conditions.discards_output)
        (fd == 1 ? process.outcome.out : process.outcome.err).append(static_cast<const char *>(from), size);
    return static_cast<int64_t>(size);
}

void *ft_system_malloc(size_t size) {
    if (++process.outcome.mallocs == process.conditions.failing_malloc) return nullptr;
    if (size > process.conditions.memory_cap - process.held) return nullptr;
    void *block = std::malloc(size);
    if (!block) return nullptr;
    // Fresh memory is often zero, which would hide a missing initialisation.
    std::memset(block, 0xa5, std::min<size_t>(size, 1 << 16));
#ifdef POISONS_BLOCK_HEADS
    // The pool's links lie before each array, and would hide an index of -1. libft must be built without the sanitizer.
    __asan_poison_memory_region(block, sizeof(t_block));
#endif
    process.blocks[block] = size;
    process.held += size;
    process.outcome.peak_memory = std::max(process.outcome.peak_memory, process.held);
    return block;
}

void ft_system_free(void *block) {
    process.held -= process.blocks.at(block);
    process.blocks.erase(block);
    std::free(block);
}

void ft_system_exit(int status) {
    process.outcome.status = status;
    std::longjmp(exit_point, 1);
}

Outcome lem_in(const std::string &arguments, const std::string &input, const Conditions &conditions) {
    std::vector<std::string> words{"lem-in"};
    std::istringstream stream(arguments);
    for (std::string word; stream >> word;) words.push_back(word);
    std::vector<char *> argv;
    argv.reserve(words.size() + 1);
    for (std::string &word : words) argv.push_back(word.data());
    argv.push_back(nullptr);

    process = Process();
    process.conditions = conditions;
    process.input = &input;
    std::string &endless = process.conditions.endless;
    while (!endless.empty() && endless.size() < FT_BUFFER_SIZE) endless += conditions.endless;
    run_until_exit(argv);
    const bool leaked = !process.blocks.empty();
    Outcome outcome = std::move(process.outcome);
    process = Process();
    if (leaked) throw std::runtime_error("lem-in " + arguments + " leaks");
    return outcome;
}

std::string output_of(const std::string &arguments, const std::string &input) {
    Outcome outcome = lem_in(arguments, input);
    if (outcome.status != 0)
        throw std::runtime_error("lem-in " + arguments + " fails: " + outcome.err + outcome.out.substr(0, 300) +
                                 "\n  on " + input.substr(0, 1000));
    return std::move(outcome.out);
}

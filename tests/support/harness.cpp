#include "harness.hpp"

#include <sys/time.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>

namespace {

struct Test {
    const char *name;
    void (*body)();
};

std::vector<Test> &tests() {
    static std::vector<Test> all;
    return all;
}

std::vector<std::string> contexts;

}  // namespace

Registration::Registration(const char *name, void (*body)()) noexcept { tests().push_back({name, body}); }

Context::Context(const std::string &text) { contexts.push_back(text); }

Context::~Context() { contexts.pop_back(); }

void fail_check(const char *file, int line, const std::string &why) {
    std::string message = std::string(file) + ":" + std::to_string(line) + ": " + why.substr(0, 2000);
    for (const std::string &context : contexts) message += "\n  with " + context.substr(0, 2000);
    throw std::runtime_error(message);
}

void check_has(const std::string &text, const std::string &part, const char *file, int line) {
    if (text.find(part) == std::string::npos) fail_check(file, line, "no `" + part + "` in: " + text);
}

std::string read_file(const std::string &path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot open " + path);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

std::vector<std::string> files_in(const std::string &folder) {
    std::vector<std::string> paths;
    for (const auto &entry : std::filesystem::directory_iterator(folder))
        if (entry.is_regular_file()) paths.push_back(entry.path().string());
    if (paths.empty()) throw std::runtime_error("no files in " + folder);
    std::sort(paths.begin(), paths.end());
    return paths;
}

std::vector<std::string> split(const std::string &text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

static bool passes(const Test &test) {
    try {
        test.body();
        return true;
    } catch (const std::exception &failure) {
        std::cout << "FAIL " << test.name << ": " << failure.what() << std::endl;
        return false;
    }
}

// Each line of the input names a test and the milliseconds of CPU time after which SIGPROF ends the process.
// A name is printed before its test runs, so that a crash is traced to it, and the time taken after.
static int run_until_a_failure() {
    std::string name;
    for (int limit = 0; std::cin >> name >> limit;) {
        const auto test = std::find_if(tests().begin(), tests().end(), [&](const Test &each) { return each.name == name; });
        itimerval timer{};
        timer.it_value.tv_sec = limit / 1000;
        timer.it_value.tv_usec = limit % 1000 * 1000L;
        if (test == tests().end() || setitimer(ITIMER_PROF, &timer, nullptr) != 0) return 2;
        std::cout << "RUN " << name << std::endl;
        const std::clock_t begun = std::clock();
        if (!passes(*test)) return 1;
        std::cout << "TOOK " << 1000.0 * static_cast<double>(std::clock() - begun) / CLOCKS_PER_SEC << std::endl;
    }
    return 0;
}

// Runs every test, or those whose name holds the one argument. The two options serve tests/mutate.
int main(int argc, char **argv) {
    const std::string argument = argc > 1 ? argv[1] : "";
    if (argument == "--until-a-failure") return run_until_a_failure();
    if (argument == "--list") {
        for (const Test &test : tests()) std::cout << test.name << "\n";
        return 0;
    }
    int passed = 0;
    int failed = 0;
    for (const Test &test : tests())
        if (std::string(test.name).find(argument) != std::string::npos) ++(passes(test) ? passed : failed);
    std::cout << passed << " passed, " << failed << " failed\n";
    return failed > 0 || passed == 0;
}

#include "harness.hpp"

#include <algorithm>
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

// Runs every test, or those whose name holds the one argument.
int main(int argc, char **argv) {
    int passed = 0;
    int failed = 0;
    for (const Test &test : tests()) {
        if (argc > 1 && std::string(test.name).find(argv[1]) == std::string::npos) continue;
        try {
            test.body();
            ++passed;
        } catch (const std::exception &failure) {
            std::cout << "FAIL " << test.name << ": " << failure.what() << std::endl;
            ++failed;
        }
    }
    std::cout << passed << " passed, " << failed << " failed\n";
    return failed > 0 || passed == 0;
}

// Tests register themselves; a failed check ends its test and names the line.
#pragma once
#include <sstream>
#include <string>
#include <vector>

struct Registration {
    Registration(const char *name, void (*body)()) noexcept;
};

[[noreturn]] void fail_check(const char *file, int line, const std::string &why);

// Text that a failure in its scope also prints: the seed, the file, the input.
struct Context {
    explicit Context(const std::string &text);
    ~Context();
    Context(const Context &) = delete;
    Context &operator=(const Context &) = delete;
};

template <class Got, class Wanted>
void check_equal(const Got &got, const Wanted &wanted, const char *what, const char *file, int line) {
    if (got == wanted) return;
    std::ostringstream why;
    why << what << "\n    got:    " << got << "\n    wanted: " << wanted;
    fail_check(file, line, why.str());
}

void check_has(const std::string &text, const std::string &part, const char *file, int line);

#define TEST(name)                                              \
    static void name();                                         \
    static const Registration registration_##name(#name, name); \
    static void name()
#define CHECK(condition) ((condition) ? void() : fail_check(__FILE__, __LINE__, #condition))
#define CHECK_EQ(got, wanted) check_equal((got), (wanted), #got, __FILE__, __LINE__)
#define CHECK_HAS(text, part) check_has((text), (part), __FILE__, __LINE__)

// Paths are relative to the top of the project.
std::string read_file(const std::string &path);
std::vector<std::string> files_in(const std::string &folder);
std::vector<std::string> split(const std::string &text, char separator);

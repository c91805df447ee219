// libft's five primitives for the grader's fault sweeps. FAILING_CALL=n fails the nth call of any of
// malloc, read and write, standard error aside. Memory that is left at the exit gives status 99.
#include <unistd.h>

#include <cstdlib>

#include "libft.h"

namespace {

long calls = 0, blocks = 0;

bool fails() {
    static const char *const failing = std::getenv("FAILING_CALL");
    return failing && ++calls == std::strtol(failing, nullptr, 10);
}

struct LeakCheck {
    ~LeakCheck() {
        if (blocks != 0) _exit(99);
    }
} leak_check;

}  // namespace

int64_t ft_system_read(int fd, void *into, size_t size) { return fails() ? -1 : read(fd, into, size); }

int64_t ft_system_write(int fd, const void *from, size_t size) { return fd != 2 && fails() ? -1 : write(fd, from, size); }

void *ft_system_malloc(size_t size) {
    void *block = fails() ? nullptr : std::malloc(size);
    blocks += block != nullptr;
    return block;
}

void ft_system_free(void *block) {
    --blocks;
    std::free(block);
}

void ft_system_exit(int status) { std::exit(status); }

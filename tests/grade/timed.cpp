// timed SECONDS MEGABYTES INPUT OUTPUT ERRORS COMMAND...
//
// Runs a command on those three files, for at most that long and that much
// output, then ends whatever it started. Prints `ENDING NUMBER MICROSECONDS
// PEAK_KILOBYTES`, where ENDING is exit (with the status), signal (with its
// number), timeout or flood. POSIX sh can neither limit nor measure a run.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <initializer_list>

namespace {

constexpr int kStops[] = {SIGALRM, SIGINT, SIGTERM, SIGHUP};
volatile sig_atomic_t group = 0, stopped_by = 0;

void stop_group(int signal) {
    stopped_by = signal;
    kill(-group, SIGKILL);
    kill(group, SIGKILL);  // it may have left its group
}

[[noreturn]] void give_up(const char *what) {
    std::perror(what);
    std::exit(2);
}

double positive_number(const char *text) {
    char *end = nullptr;
    const double value = std::strtod(text, &end);
    if (*end == '\0' && value >= 0.001 && value <= 1e6) return value;
    std::fprintf(stderr, "timed: \"%s\" is no number from 0.001 to 1000000\n", text);
    std::exit(2);
}

int open_file(const char *path, int flags) {
    const int fd = open(path, flags | O_CLOEXEC, 0666);
    if (fd < 0) give_up(path);
    return fd;
}

long long microseconds() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

void mask_stops(int how) {
    sigset_t stops;
    sigemptyset(&stops);
    for (const int signal : kStops) sigaddset(&stops, signal);
    sigprocmask(how, &stops, nullptr);
}

[[noreturn]] void become(char **command, const int (&files)[3], rlim_t most_bytes) {
    const rlimit size{most_bytes, most_bytes}, no_core{0, 0};
    setpgid(0, 0);
    setrlimit(RLIMIT_FSIZE, &size);
    setrlimit(RLIMIT_CORE, &no_core);
    for (int fd = 0; fd < 3; fd++) dup2(files[fd], fd);
    mask_stops(SIG_UNBLOCK);
    execvp(command[0], command);
    std::perror(command[0]);
    _exit(127);
}

// Leaves the child unreaped, so that its number cannot go to another group.
void await_end(pid_t child, double seconds) {
    group = child;
    for (const int signal : kStops) std::signal(signal, stop_group);
    const auto limit = static_cast<long long>(seconds * 1e6);
    itimerval timer{};
    timer.it_value.tv_sec = static_cast<time_t>(limit / 1000000);
    timer.it_value.tv_usec = static_cast<suseconds_t>(limit % 1000000);
    setitimer(ITIMER_REAL, &timer, nullptr);
    mask_stops(SIG_UNBLOCK);
    siginfo_t info{};
    while (waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOWAIT) != 0)
        if (errno != EINTR) give_up("waitid");
    mask_stops(SIG_BLOCK);
}

bool is_full(int fd, rlim_t most_bytes) {
    struct stat file {};
    return fstat(fd, &file) == 0 && static_cast<rlim_t>(file.st_size) >= most_bytes;
}

long peak_kilobytes(const rusage &usage) {
#ifdef __APPLE__
    return usage.ru_maxrss / 1024;
#else
    return usage.ru_maxrss;
#endif
}

}  // namespace

int main(int argc, char **argv) {
    if (argc < 7) {
        std::fputs("usage: timed SECONDS MEGABYTES INPUT OUTPUT ERRORS COMMAND...\n", stderr);
        return 2;
    }
    const double seconds = positive_number(argv[1]);
    const auto most_bytes = static_cast<rlim_t>(positive_number(argv[2]) * 1e6);
    const int writing = O_WRONLY | O_CREAT | O_TRUNC;
    const int files[3] = {open_file(argv[3], O_RDONLY), open_file(argv[4], writing), open_file(argv[5], writing)};

    mask_stops(SIG_BLOCK);
    const long long began = microseconds();
    const pid_t child = fork();
    if (child < 0) give_up("fork");
    if (child == 0) become(argv + 6, files, most_bytes);
    setpgid(child, child);
    await_end(child, seconds);
    const long long took = microseconds() - began;

    kill(-child, SIGKILL);
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child) give_up("wait4");
    if (stopped_by != 0 && stopped_by != SIGALRM) return 128 + stopped_by;

    const char *ending = WIFSIGNALED(status) ? "signal" : "exit";
    if (stopped_by == SIGALRM) ending = "timeout";
    for (const int fd : {files[1], files[2]})
        if (is_full(fd, most_bytes)) ending = "flood";
    std::printf("%s %d %lld %ld\n", ending, WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), took,
                peak_kilobytes(usage));
}

// launch PROGRAM [ARGUMENT]: runs a program, again and again if it is quick, and prints the least CPU time
// from fork to exit and its peak memory.
//
// A child's peak memory starts at its parent's, so the harness, which is large, cannot do this itself.
#include <math.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "../support/check.h"

static const double TOTAL_NS = 5e7;

static double in_nanoseconds(struct timeval time) {
    return (double)time.tv_sec * 1e9 + (double)time.tv_usec * 1e3;
}

static struct rusage run(char **command) {
    pid_t child = fork();
    CHECK(child >= 0);
    if (!child) {
        execv(command[0], command);
        _exit(127);
    }
    int status;
    struct rusage usage;
    CHECK(wait4(child, &status, 0, &usage) == child);
    if (status) {
        fprintf(stderr, "%s: wait status %#x\n", command[0], status);
        _exit(1);
    }
    return usage;
}

int main(int argc, char **argv) {
    CHECK(argc > 1);
    double best = INFINITY, spent = 0;
    struct rusage usage;
    do {
        usage = run(argv + 1);
        double time = in_nanoseconds(usage.ru_utime) + in_nanoseconds(usage.ru_stime);
        if (time < best) best = time;
        spent += time;
    } while (spent < TOTAL_NS);
    printf("time\t%.0f\nmemory\t%ld\n", best, usage.ru_maxrss * 1024);
    return 0;
}

// flags: -fobjc-arc
#include "../support/pets.h"
#include <signal.h>
#include <string.h>
#include <unistd.h>

int main(int count, char **arguments) {
    const char *way = arguments[count - 1];
    [Cat hash];
    if (!strcmp(way, "_exit")) _exit(3);
    if (!strcmp(way, "abort")) abort();
    if (!strcmp(way, "kill")) raise(SIGKILL);
    if (!strcmp(way, "exec")) execlp("true", "true", NULL);
    if (!strcmp(way, "unknown")) [(id)[Cat class] speak];
    if (strcmp(way, "never")) return 4;

    signal(SIGTERM, SIG_IGN);
    fprintf(stderr, "%d\n", getpid());
    for (;;) [Cat hash];
}

// Sends as many messages as it is told to, then prints the most memory that it and the command have used.
// flags: -fobjc-arc
#include "../support/pets.h"
#import <objc/runtime.h>
#include <unistd.h>

static long peak_kilobytes(pid_t process) {
    char text[256];
    snprintf(text, sizeof text, "/proc/%d/status", process);
    FILE *status = fopen(text, "r");
    long peak = 0;
    while (fgets(text, sizeof text, status)) sscanf(text, "VmHWM: %ld", &peak);
    fclose(status);
    return peak;
}

static void descend(Cat *cat, int levels) {
    [cat breathe];
    if (levels) descend(cat, levels - 1);
}

@implementation Cat (Depth)
- (void)sink:(int)levels {
    if (levels) [self sink:levels - 1];
}
- (void)dive:(int)levels {
    descend(self, levels);
}
@end

static long peak_after(Cat *cat, int rounds) {
    for (int i = 0; i < rounds; i++) [cat speak];
    return peak_kilobytes(getpid()) + peak_kilobytes(getppid());
}

int main(int count, char **arguments) {
    Class odd = objc_allocateClassPair([Cat class], "An odd name, with a byte that needs an escape: \xff", 0);
    objc_registerClassPair(odd);
    Cat *tom = [Cat new];
    if (count > 1) {
        [tom dive:200];
        [tom sink:200];
        return 0;
    }
    object_setClass(tom, odd);
    long early = peak_after(tom, 2000), late = peak_after(tom, 10000);
    fprintf(stderr, "%s\n", late - early < 512 ? "steady" : "growing");
}

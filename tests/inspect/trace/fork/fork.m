// flags: -fobjc-arc
#include "../support/pets.h"
#include <sys/wait.h>
#include <unistd.h>

@implementation Cat (Litter)
- (pid_t)split {
    pid_t child = fork();
    if (child) return child;
    for (int i = 0; i < 300; i++) [self speak];
    _exit(0);
}
@end

int main(void) {
    Cat *tom = [Cat new];
    pid_t child = [tom split];
    for (int i = 0; i < 300; i++) [tom speak];
    int status;
    waitpid(child, &status, 0);
    [tom hash];
    return status;
}

#include "stray.h"

#include <string.h>

int main(int argc, char **argv) {
    if (strcmp(argv[1], "its-selector") == 0) stray_hash([NSObject class]);
    if (strcmp(argv[1], "its-class") == 0) [Stray hash];
    if (strcmp(argv[1], "its-instance") == 0) [[Stray alloc] release];
}

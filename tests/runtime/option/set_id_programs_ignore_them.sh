#!/usr/bin/env bash
# A set-id program reads no variables.
# modes: -O0
# skip: asan tsan valgrind qemu (they start the program themselves, or need its environment)
source "$(dirname "$0")/support/sample.sh"

# Any second group will do. Without one, or on a file system that ignores the bit, only the contrast is
# tested.
for group in $(id -G) 65534; do
    if [[ $group != "$(id -g)" ]] && chgrp "$group" sample 2>/dev/null; then break; fi
done
chmod u=rwx,g=xs,o= sample

OBJC_HELP=YES OBJC_PRINT_INITIALIZE_METHODS=YES succeeds ./sample privilege classes
if grep -qx set-id output; then never_said '^objc\['; else said 'Cat initialize'; fi

# A sanitizer's report fails a test, even if it comes from a child whose fate the test ignores.
# modes: -O0
source "$(dirname "$0")/support/runner.sh"

leak='void *volatile kept; int main(void) { for (int i = 0; i < 9; i++) kept = malloc(8); }'
write_test leaks.c '// modes: -O0' '#include <stdlib.h>' "$leak"
write_test may_leak.c '// modes: -O0' '// skip: leaks (on purpose)' '#include <stdlib.h>' "$leak"
write_test child_overflows.c '// modes: -O0' '#include <stdlib.h>' '#include <sys/wait.h>' '#include <unistd.h>' \
    'int main(void) { if (fork() == 0) ((char *)malloc(8))[8] = 1; wait(NULL); }'
write_test shifts_too_far.c '// modes: -O0 -fsanitize=undefined' 'volatile int bits = 40;' 'int main(void) { bits = 1 << bits; }'
run_tests --sanitize=address .

# expect: FAILED child_overflows.c -O0
# expect-phrase: heap-buffer-overflow
# expect: FAILED leaks.c -O0
# expect-phrase: detected memory leaks
# expect: FAILED shifts_too_far.c -O0 -fsanitize=undefined
# expect-phrase: shift exponent 40
# expect: 1 passed, 3 failed, 0 skipped

#!/usr/bin/env bash
# Looking runs none of the program's code, and the program's surroundings are the usual ones.
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
source "$(dirname "$0")/../support/structure.sh"

build pets "$SUPPORT/pets.m"
for options in graph 'graph --all --json' 'dump --all --raw' 'dump --all --raw --json --class *'; do
    read -ra words <<<"$options"
    quietly isa "${words[@]}" ./pets >/dev/null
    prints 'main ran' cat quietly.err
done

cat >around.c <<'END'
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **arguments) {
    const char *preload = getenv("LD_PRELOAD");
    printf("%s %d %s %c %d\n", preload ? preload : "none", getenv("ISA_INSPECT") != NULL, arguments[count - 1],
           getchar(), open("/dev/null", O_RDONLY));
}
END
build around around.c
around() { quietly isa graph ./around --all -- 'two words' <<<x >/dev/null && cat quietly.err; }
prints "$(./around 'two words' <<<x)" around
LD_PRELOAD=libm.so.6 mentions 'libm.so.6 0 two words x' around

# The dynamic linker's list of preloaded libraries cannot hold a space or a colon.
mkdir 'my isa: 2'
ln -s "$ISA_PREFIX/lib" 'my isa: 2/lib'
ISA_PREFIX="$PWD/my isa: 2" mentions 'Early' isa graph ./pets --at start

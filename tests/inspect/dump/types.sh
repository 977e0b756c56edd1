#!/usr/bin/env bash
# Encodings are turned back into C, and no encoding, however wrong, upsets the command.
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
source "$(dirname "$0")/../support/structure.sh"

"$ISA" c++ $TEST_FLAGS -w "$SOURCES/types.mm" -o types
isa dump ./types --class Types --json | jq -r '.classes[] | (.ivars, .properties, .methods)[].declaration'
# expect: unsigned char _byte
# expect: bool _flag
# expect: long double _wide
# expect: _Complex float _wave
# expect: const char *_text
# expect: char _letters[4]
# expect: int (*_rows)[3]
# expect: int *_cells[2][3]
# expect: void (*_function)()
# expect: id /* block */ _block
# expect: unsigned int _bits : 3
# expect: struct Point _point
# expect: struct { id object; NSObject *named; id last; } _anonymous
# expect: union { int whole; float real; } _either
# expect: struct Pair<int, void (*)(int)> _pair
# expect: @property struct Pair<int, char> pair
# expect: - (oneway void)send:(in bycopy id)arg1 error:(out id *)arg2
# expect: - (struct Point)move:(const struct Point *)arg1 :(SEL)arg2

isa dump ./types --class Random -- 1 >random
for start in '    ' '@property ' '- ('; do prints 3000 grep -c "^$start.*m[0-9]*:.*;" random; done
grep -F ' m0:' random
# expect:     ? m0:;                                        // offset 8, size 1
# expect: @property ? m0:;

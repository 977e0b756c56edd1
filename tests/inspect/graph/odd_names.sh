#!/usr/bin/env bash
# A name stays the text that it is, in every format.
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
source "$(dirname "$0")/../support/structure.sh"

build names "$SOURCES/names.m"
# shellcheck disable=SC1003
printable=('Say "hi"' 'Box<T>' '<b>&amp;</b>' 'back\N\' '猫🐈' 'Кот' '%s%n' 'a[*]' '"];x->y["')
unprintable=($'two\nlines' $'\e[31mred' $'bad\xff' $'\xef\xbf\xbf')
escaped=('two\x0alines' '\x1b[31mred' 'bad\xff' '\xef\xbf\xbf')
look() { isa "$1" ./names "${@:2}" -- "${printable[@]}" "${unprintable[@]}"; }

look graph >graph.txt
look dump --raw >dump.txt
look graph -o graph.svg
labels graph.svg >labels.txt
for name in "${printable[@]}" "${escaped[@]}"; do
    grep -qFx "superclass  $name → NSObject → nil" graph.txt || fail "$name in the text"
    grep -qFx "$name (meta)" labels.txt || fail "$name in the picture"
    for line in "@interface $name : NSObject {" "    int $name;" "- (void)$name;" "objc_class of $name (meta) at"; do
        grep -qF -- "$line" dump.txt || fail "no '$line' in the dump"
    done
done
! grep -q $'\e' graph.txt dump.txt || fail "an escape character got through"

for verb in graph dump; do
    look "$verb" --json >document.json
    for name in "${printable[@]}" $'two\nlines' $'\e[31mred' 'bad\xff'; do
        jq -e --arg name "$name" 'any(.classes[]; .name == $name)' document.json >/dev/null || fail "$name in JSON"
    done
done

for name in 'a[*]' 猫🐈 $'two\nlines'; do prints 1 grep -c '^@interface' <(look dump --class "$name"); done
refuses 1 "did you mean '\\x1b[31mred'" look dump --class $'\e[31mrod'
refuses 1 'a name of more than 200' isa graph ./names -o long.svg -- "$(printf '%0300d' 0)"

#!/usr/bin/env bash
# Names with quotes, angle brackets, other scripts and worse stay text in every format.
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
# skip: leaks (it leaks on purpose)
source "$(dirname "$0")/../../support/test.sh"
source "$(dirname "$0")/support/leaks.sh"

cp "$SOURCES/names.m" 'my "猫" <&>.m'
SOURCES=$PWD build 'my "猫" <&>.m'
names=('Say"\N"' 'Box<a&amp;b>' '猫%s' $'Two\nLines\e[0m' $'Bad\xff')

leaks -o picture.svg -- "${names[@]}" | sed -E '/taken to be/d; s/:[0-9]+ in main$//'
python3 - <<'PYTHON'
from xml.etree import ElementTree
texts = {text.text.strip() for text in ElementTree.parse("picture.svg").iterfind(".//{*}text")}
print(*sorted(text.split(":")[0] for text in texts if not text.startswith(("thick", "dashed"))), sep="\n")
PYTHON
leaks --json -- "${names[@]}" >/dev/null
jq -c '[.cycles[0].steps[] | select(.class == .ivar) | .class]' output
summary --class 'Box<*' -- "${names[@]:0:2}"

# shellcheck disable=SC2046
leaks -o crowded.svg -- $(seq -f C%g 101) | grep -A1 error:
[[ ! -e crowded.svg ]] || fail "a refused picture was written"

# expect: 5 leaked objects, 80 bytes
# expect:     count      bytes  class                allocated at
# expect:         1         16  Bad\xff              my "猫" <&>.m
# expect:         1         16  Box<a&amp;b>         my "猫" <&>.m
# expect:         1         16  Say"\N"              my "猫" <&>.m
# expect:         1         16  Two\x0aLines\x1b[0m  my "猫" <&>.m
# expect:         1         16  猫%s                 my "猫" <&>.m
# expect:
# expect: Retain cycle
# expect:   Say"\N".Say"\N" → Box<a&amp;b>.Box<a&amp;b> → 猫%s.猫%s → Two\x0aLines\x1b[0m.Two\x0aLines\x1b[0m → Bad\xff.Bad\xff → Say"\N"
# expect:     Say"\N"              my "猫" <&>.m
# expect:     Box<a&amp;b>         my "猫" <&>.m
# expect:     猫%s                 my "猫" <&>.m
# expect:     Two\x0aLines\x1b[0m  my "猫" <&>.m
# expect:     Bad\xff              my "猫" <&>.m
# expect: status 1
# expect: Bad\xff
# expect: Box<a&amp;b>
# expect: Say"\N"
# expect: Two\x0aLines\x1b[0m
# expect: my "猫" <&>.m
# expect: 猫%s
# expect: ["Say\"\\N\"","Box<a&amp;b>","猫%s","Two\nLines\u001b[0m","Bad\\xff"]
# expect: 1 Box<a&amp;b>
# expect:   Say"\N".Say"\N" → Box<a&amp;b>.Box<a&amp;b> → Say"\N" [inferred]
# expect: isa: error: a picture of these leaks would have more than 100 boxes, too many to read
# expect:   hint: narrow it with --class

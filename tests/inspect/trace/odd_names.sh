#!/usr/bin/env bash
# Any name comes out as one line of text and as valid JSON, and a very long search is cut.
# modes: -O0
# skip: qemu (the command cannot start a program under it)
# skip: leaks (the program does not free its objects)
source "$(dirname "$0")/support/trace.sh"

trace odd.m -fno-objc-arc | sed -E 's/D98.*D36/D98 … D36/'
# expect: odd.m:15  +[猫 鳴く]                      found in 猫 (meta), added at run time; runs nothing
# expect: odd.m:15  +[Box<"a\b"> 100%s]             found in Box<"a\b"> (meta), added at run time; runs nothing
# expect: odd.m:15  +[+3:two\x0alines \x1b[2Jbad\xff]  found in +3:two\x0alines (meta), added at run time; runs nothing
# expect: odd.m:28  +[D99 hash]                     D99 (meta) → D98 … D36 (meta) → … → found in NSObject (meta)

trace odd.m -fno-objc-arc --json |
    jq -c 'select(.selector) | [.class.name, .selector, (.search.passed | length, .[64:])]'
# expect: ["猫","鳴く",0,[]]
# expect: ["Box<\"a\\b\">","100%s",0,[]]
# expect: ["+3:two\nlines","\u001b[2Jbad\\xff",0,[]]
# expect: ["D99","hash",65,[null]]

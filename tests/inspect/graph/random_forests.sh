#!/usr/bin/env bash
# For random hierarchies, the JSON and the picture agree with what the program says that it made.
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
source "$(dirname "$0")/../support/structure.sh"

build forest "$SUPPORT/forest.m"
for seed in 3 4 5; do
    arguments=(-- $((seed * seed * 2)) "$seed" random)
    ./forest "${arguments[@]:1}" | sed '1i NSObject nil' >made
    quietly isa graph ./forest --json "${arguments[@]}" >graph.json
    diff <(sort made) <(jq -r '.classes[] | "\(.name) \(.superclass.name // "nil")"' graph.json | sort)
    jq -e '.format == "isa-graph" and .version == 1 and all(.classes[];
        .isa.address == .metaclass.address and .isa.meta and .metaclass.isa.meta
        and .metaclass.superclass.meta == (.superclass != null) and .own == (.name != "NSObject"))' graph.json >/dev/null

    quietly isa graph ./forest -o forest.dot "${arguments[@]}"
    awk '{ root[$1] = $2 == "nil" ? $1 : root[$2]
           print ($1 == "NSObject" ? "an " : "a ") $1 " isa " $1
           print $1 " isa " $1 " (meta)"
           print $1 " superclass " $2
           print $1 " (meta) isa " root[$1] " (meta)"
           print $1 " (meta) superclass " ($2 == "nil" ? $1 : $2 " (meta)") }' made | LC_ALL=C sort >wanted
    diff wanted <(edges forest.dot)

    # Each class is level with its instance and its metaclass, between them, and below its superclass.
    dot -Tplain forest.dot | awk '$1 == "node" { x[$2] = $3; y[$2] = $4 }
        END { for (i = 0; ("class" i) in x; i++)
                  if (y["class" i] != y["instance" i] || y["class" i] != y["meta" i] || x["instance" i] >= x["class" i] ||
                      x["class" i] >= x["meta0"] || (i && y["class" i] >= y["class" (i - 1)])) exit 1
              exit i < 2 }' || fail "seed $seed: the rows are out of line"
done

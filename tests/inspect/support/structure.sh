# shellcheck shell=bash
# Shared by the tests of isa graph and isa dump.
source "$(dirname "${BASH_SOURCE[0]}")/../../driver/support/driver.sh"

export SUPPORT
SUPPORT=$(dirname "${BASH_SOURCE[0]}")

# build NAME SOURCE [FLAG...]
build() { "$ISA" cc $TEST_FLAGS "${@:2}" -o "$1"; }

# quietly COMMAND...: without the program's own output, unless the command fails.
quietly() { "$@" 2>quietly.err || complain "failed with $?: $(<quietly.err)"; }

# edges DOT-FILE: each visible arrow once Graphviz has read the file, as "FROM isa|superclass TO", sorted.
# The line that gathers the metaclasses' isa arrows counts as the arrows that it stands for.
edges() {
    dot -Tjson "$1" | jq -r '
        .objects as $nodes | [.edges[] | select(.style != "invis")] as $edges
        | def up: . as $point | first(
              ($edges[] | select(.head == $point and .dir == "back") | .tail),
              ($edges[] | select(.head == $point and $nodes[.tail].shape == "point") | .tail | up));
          $edges[] | select($nodes[.tail].shape != "point")
        | if $nodes[.head].shape == "point" then select(.dir != "back") | .head |= up
          elif .dir == "back" then {tail: .head, head: .tail, style} else . end
        | "\($nodes[.tail].label) \(if .style == "dashed" then "isa" else "superclass" end) \($nodes[.head].label)"' |
        LC_ALL=C sort
}

# labels SVG-FILE: its texts, as a parser of XML reads them.
labels() {
    python3 -c 'import sys, xml.etree.ElementTree as tree
for text in tree.parse(sys.argv[1]).iterfind(".//{*}text"): print(text.text)' "$1"
}

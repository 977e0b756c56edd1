#!/usr/bin/env bash
# docs/images/isa-diagram.svg is what this draws:
#     isa graph examples/isa_chains.m -o docs/images/isa-diagram.svg
# Coordinates differ between versions of Graphviz and between fonts, so the rest is compared.
# modes: -O0
# skip: asan tsan valgrind qemu (the picture does not depend on the build)
source "$(dirname "$0")/../inspect/support/structure.sh"

# Each node and edge, with its text, its colours and whether it is dashed.
contents() {
    python3 - "$1" <<'END' | LC_ALL=C sort
import re, sys, xml.etree.ElementTree as tree
for group in tree.parse(sys.argv[1]).iterfind(".//{*}g"):
    name = re.sub(r":[nsew]+", "", group.findtext("{*}title", ""))
    text = "".join("".join(part.text for part in group.iterfind("{*}text")).split())
    colours = {value for part in group for value in (part.get("fill", ""), part.get("stroke", "")) if "#" in value}
    if text or colours:
        print(name, text, *sorted(colours), any("stroke-dasharray" in part.attrib for part in group))
END
}

root=$(dirname "$0")/../..
quietly isa graph "$root/examples/isa_chains.m" -o fresh.svg
mentions 'meta2 Cat(meta)' contents fresh.svg
diff <(contents "$root/docs/images/isa-diagram.svg") <(contents fresh.svg)

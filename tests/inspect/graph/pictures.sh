#!/usr/bin/env bash
# The extension picks the format, and Graphviz finds in the DOT exactly the arrows of the textbook.
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
source "$(dirname "$0")/../support/structure.sh"

build pets "$SUPPORT/pets.m"
for file in cat.dot cat.svg 'a "cat".PNG'; do prints '' quietly isa graph ./pets --class Cat -o "$file"; done
edges cat.dot
# expect: Animal (meta) isa NSObject (meta)
# expect: Animal (meta) superclass NSObject (meta)
# expect: Animal isa Animal (meta)
# expect: Animal superclass NSObject
# expect: Cat (meta) isa NSObject (meta)
# expect: Cat (meta) superclass Animal (meta)
# expect: Cat isa Cat (meta)
# expect: Cat superclass Animal
# expect: NSObject (meta) isa NSObject (meta)
# expect: NSObject (meta) superclass NSObject
# expect: NSObject isa NSObject (meta)
# expect: NSObject superclass nil
# expect: a Cat isa Cat
# expect: an Animal isa Animal
# expect: an NSObject isa NSObject
for text in 'Cat (meta)' Metaclasses '▶ superclass' '▶ isa'; do mentions "$text" labels cat.svg; done
prints PNG head -c 3 <(tail -c +2 'a "cat".PNG')

# These are refused before the program is even built.
refuses 2 'must end in .svg, .png or .dot' isa graph missing.m -o cat.jpg
refuses 2 "cannot go with '--json'" isa graph missing.m -o cat.svg --json
refuses 1 "cannot write 'nowhere/cat.svg'" isa graph missing.m -o nowhere/cat.svg
refuses 1 'install the package graphviz' env PATH=/nowhere "$ISA" graph missing.m -o cat.svg
quietly env PATH=/nowhere "$ISA" graph ./pets -o cat.dot

mkdir broken
ln -s "$(type -P false)" broken/dot
cp cat.svg before.svg
refuses 1 'Graphviz could not draw' env PATH="$PWD/broken" "$ISA" graph ./pets -o cat.svg
cmp cat.svg before.svg

#!/usr/bin/env bash
# An interface shows each member, where it came from, and what a changed method now runs.
# modes: -O0
# skip: qemu valgrind (the command starts the program itself)
source "$(dirname "$0")/../support/structure.sh"

build zoo -fobjc-arc "$SOURCES/zoo.m" -framework Foundation
quietly isa dump ./zoo --class Cat --class Kitten
# expect: // In zoo. An instance takes 48 bytes.
# expect: @interface Cat : Animal <Hunter, Pet> {
# expect:     __weak Animal<Pet, Hunter> *_friend;          // offset 16, size 8
# expect:     __unsafe_unretained id<Pet> _rival;           // offset 24, size 8
# expect:     BOOL _asleep;                                 // offset 32, size 1
# expect:     NSString *_name;                              // offset 40, size 8
# expect: }
# expect: @property (class, nonatomic, readonly) int count;
# expect: @property (nonatomic, readonly) double volume;    // category Loud
# expect: @property (nonatomic, copy) NSString *name;
# expect: @property (readonly, getter=isAsleep) BOOL asleep;
# expect: + (int)count;
# expect: - (void)fly;                                      // added at run time; forwards
# expect: - (void)nap;                                      // added at run time; runs a block
# expect: - (int)legs;                                      // added at run time; runs legs
# expect: - (double)volume;                                 // category Loud
# expect: - (void)speak;                                    // category Loud
# expect: - (void)loudPurr;                                 // category Loud; runs -[Cat purr]
# expect: - (void)speak;                                    // hidden by category Loud
# expect: - (void)purr;                                     // runs -[Cat(Loud) loudPurr]
# expect: - (BOOL)feed:(id)arg1 times:(unsigned long)arg2;
# expect: - (id)name;
# expect: - (void)setName:(id)arg1;
# expect: - (BOOL)isAsleep;
# expect: - (void).cxx_destruct;
# expect: @end
# expect:
# expect: // Made at run time. An instance takes 56 bytes.
# expect: @interface Kitten : Cat {
# expect:     short toys;                                   // offset 48, size 2
# expect: }
# expect: + (int)legs;                                      // runs legs
# expect: @end

quietly isa dump ./zoo --class Cat --json >cat.json
jq -c '.format, .version, (.classes[] | [.name, .superclass, .own, .instance_size, .protocols, .categories[].name],
    .ivars[-1], (.properties[1] | del(.declaration)),
    (.methods[] | select(.name | test("^(speak|purr|nap|count)$")) | [.name, .class, .source, .hidden, .imp.kind, .imp.function]))' cat.json
# expect: "isa-dump"
# expect: 1
# expect: ["Cat","Animal",true,48,["Hunter","Pet"],"Loud"]
# expect: {"name":"_name","declaration":"NSString *_name","encoding":"@\"NSString\"","offset":40,"size":8}
# expect: {"name":"volume","class":false,"encoding":"Td,R,N","source":"category","category":"Loud"}
# expect: ["count",true,"class",false,"function","+[Cat count]"]
# expect: ["nap",false,"run time",false,"block",null]
# expect: ["speak",false,"category",false,"function","-[Cat(Loud) speak]"]
# expect: ["speak",false,"class",true,"function","-[Cat speak]"]
# expect: ["purr",false,"class",false,"function","-[Cat(Loud) loudPurr]"]

# Without symbols the members are the same, and nothing is claimed about a swizzled method.
build zoo -fobjc-arc -s "$SOURCES/zoo.m" -framework Foundation
quietly isa dump ./zoo --class Cat | grep -E 'legs|purr'
# expect: - (int)legs;                                      // added at run time; runs code in zoo
# expect: - (void)purr;

#!/usr/bin/env bash
# Each send has its line, its depth and its search; super and the kind tests explain themselves.
# modes: -O0
# skip: qemu (the command cannot start a program under it)
# skip: leaks (the program does not free its objects)
source "$(dirname "$0")/support/trace.sh"

trace cat.m
# expect: cat.m:39  +[Cat alloc]                    Cat (meta) → Animal (meta) → found in NSObject (meta)
# expect: cat.m:39  -[Cat init]                     found in Cat
# expect: cat.m:23    -[Cat init] (super)           search starts at Animal → found in NSObject
# expect: cat.m:24    -[Cat class] (super)          search starts at Animal → found in NSObject; self is still a Cat
# expect: cat.m:40  +[Cat class]                    Cat (meta) → Animal (meta) → found in NSObject (meta)
# expect: cat.m:41  +[Cat greeting]                 Cat (meta) → Animal (meta) → NSObject (meta) → found in NSObject (Greeting)
# expect: cat.m:42  +[Cat isKindOfClass:Cat] = NO   compared Cat (meta), Animal (meta), NSObject (meta), NSObject
# expect: cat.m:43  +[Animal class]                 Animal (meta) → found in NSObject (meta)
# expect: cat.m:43  -[Cat isKindOfClass:Animal] = YES  compared Cat, Animal
# expect: cat.m:44  -[Cat isMemberOfClass:Nil] = NO  compared Cat
# expect: cat.m:45  -[Cat isKindOfClass:]           Cat → Animal → found in NSObject
# expect: cat.m:46  +[Spy new]                      Spy (meta) → Cat (meta) → Animal (meta) → found in NSObject (meta)
# expect: cat.m:46    -[Spy init]                   Spy → found in Cat; by the runtime
# expect: cat.m:23      -[Spy init] (super)         search starts at Animal → found in NSObject
# expect: cat.m:24      -[Spy class] (super)        search starts at Animal → found in NSObject; self is still a Spy
# expect: cat.m:46  -[Spy isMemberOfClass:Cat]      Spy → Cat → Animal → found in NSObject
# expect: cat.m:46    -[Spy class]                  found in Spy; by the runtime
# expect: cat.m:34      +[Cat class]                Cat (meta) → Animal (meta) → found in NSObject (meta)
# expect: cat.m:47  -[__NSCFConstantString length]  __NSCFConstantString → found in __NSCFString

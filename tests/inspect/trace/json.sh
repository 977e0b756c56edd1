#!/usr/bin/env bash
# --json is a heading, an object for each event, and an ending, as docs/trace.md has them.
# modes: -O0
# skip: qemu (the command cannot start a program under it)
# skip: leaks (the program does not free its objects)
source "$(dirname "$0")/support/trace.sh"

trace ../puzzles/cat.m --json --selector greeting --selector isMemberOfClass: --class Cat |
    jq -c 'if .place then .place |= (del(.image, .address) | .file |= sub("^/.*/"; "/…/")) else . end'
# expect: {"format":"isa-trace","version":1}
# expect: {"event":"send","process":0,"thread":1,"depth":0,"place":{"file":"/…/cat.m","line":41,"function":"main"},"sender":"program","tail":false,"receiver":"ADDRESS","class":{"name":"Cat","meta":true},"selector":"greeting","search":{"super":false,"passed":[{"name":"Cat","meta":true},{"name":"Animal","meta":true},{"name":"NSObject","meta":true}],"found":{"name":"NSObject","meta":false},"category":"Greeting","function":"-[NSObject(Greeting) greeting]","added":false,"forwarded":false}}
# expect: {"event":"send","process":0,"thread":1,"depth":0,"place":{"file":"/…/cat.m","line":44,"function":"main"},"sender":"program","tail":false,"receiver":"ADDRESS","class":{"name":"Cat","meta":false},"selector":"isMemberOfClass:","search":{"super":false,"passed":[{"name":"Cat","meta":false},{"name":"Animal","meta":false}],"found":{"name":"NSObject","meta":false},"category":null,"function":"-[NSObject isMemberOfClass:]","added":false,"forwarded":false},"comparison":{"with":null,"classes":[{"name":"Cat","meta":false}],"answer":false}}
# expect: {"event":"end","status":0}

trace ../lifetime/life.m -fno-objc-arc --json --lifetime --class Toy |
    jq -c 'select(.class) | [.event, .sender, .count, .size]'
# expect: ["send","program",null,null]
# expect: ["allocate","runtime",{"before":0,"after":1},16]
# expect: ["autorelease","program",{"before":1,"after":1},null]
# expect: ["retain","program",{"before":1,"after":2},null]
# expect: ["release","program",{"before":2,"after":1},null]
# expect: ["release","program",{"before":1,"after":0},null]
# expect: ["dealloc","runtime",null,null]

trace ../steps/steps.m --json | jq -c 'select(.class and .event != "send") | [.event, .about]' | uniq
# expect: ["load",null]
# expect: ["initialize",null]
# expect: ["load",null]
# expect: ["initialize",null]
# expect: ["resolve","fly"]
# expect: ["resolve","fetch"]
# expect: ["forward","fetch"]
# expect: ["redirect",null]
# expect: ["resolve","fetch"]
# expect: ["forward","fetch"]
# expect: ["redirect",null]

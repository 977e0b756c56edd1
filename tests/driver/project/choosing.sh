#!/usr/bin/env bash
# The target is chosen by itself where one stands out, and otherwise by --scheme.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

for name in Mac Phone Demo Vendored Second; do
    put "Kit/$name.m" "$(test_case "$name" '- (void)testOne {} - (void)testTwo {}')"
done
put Kit/Only.swift 'class Only: XCTestCase { func testSwift() {} }'
says tool >Kit/tool.c
says other >Kit/other.c
make_projects <<'END'
project = Project("Kit/Kit.xcodeproj", {"SDKROOT": "iphoneos"})
mac = {"SDKROOT": "macosx"}
project.tests("PhoneTests", ["Phone.m"]).tests("SwiftTests", ["Only.swift"], settings=mac)
project.target("Clicks", "bundle.ui-testing", ["Demo.m"], settings=mac).target("Kit", "framework", settings=mac)
project.tests("MacTests", ["Mac.m"], settings=mac, depends=["Kit"]).tests("SameTests", ["Mac.m"], settings=mac)
project.tests("KitDemoTests", ["Demo.m"], settings=mac).target("tool", "tool", ["tool.c"], settings=mac)
project.scheme("Both", tests=["PhoneTests", "MacTests"], skipped=["Phone/testTwo()"]).save()
Project("Kit/Examples/Demo.xcodeproj").tests("Tests", ["../Demo.m"]).target("demo", "tool", ["../other.c"]).save()
Project("Kit/Pods/Pods.xcodeproj").tests("Tests", ["../Vendored.m"]).save()
write("Kit/Examples/Broken.xcodeproj/project.pbxproj", "{")

tied = Project("Tie/Tie.xcodeproj").tests("ATests", ["../Kit/Mac.m"]).tests("BTests", ["../Kit/Second.m"])
tied.target("a", "tool", ["../Kit/tool.c"]).target("b", "tool", ["../Kit/other.c"]).save()
tied.path = Path("Together/Tie.xcodeproj")
tied.scheme("All", tests=["ATests", "BTests"]).save()
Project("Subset/Subset.xcodeproj").tests("Few", ["../Kit/Second.m"]).tests("All", ["../Kit/Mac.m", "../Kit/Second.m"]).save()
Project("Pod/Example/Pod.xcodeproj").tests("Pod_Tests", ["../../Kit/Demo.m"]).save()
Project("Library/Library.xcodeproj").target("Library", "framework").save()
END

ran() { isa test "$@" 2>errors | sed -n "s/^Test Case '-\[\(.*\)\]' passed.*/\1/p" | paste -s -d ,; }
prints 'Mac testOne,Mac testTwo' ran Kit
prints "isa: note: building 'MacTests' in Kit/Kit.xcodeproj (macOS, Debug)" cat errors
prints 'Mac testOne,Mac testTwo' ran Kit/Kit.xcodeproj/ --scheme Kit
prints 'Phone testOne,Mac testOne,Mac testTwo' ran Kit --scheme both
prints 'Phone testOne' ran Kit --scheme Both --shard 2/2
prints 'Demo testOne,Demo testTwo' ran Kit --scheme Tests
prints 'Second testTwo' ran Kit --no-project --exclude '*.c' --filter Second/testTwo
mentions tool isa run Kit 2>errors
mentions other isa run Kit --scheme demo 2>errors
mentions 'Executed 2 tests' isa run Kit --scheme MacTests 2>errors
mentions '@interface Mac : XCTestCase' isa dump Kit --scheme MacTests 2>errors
isa test Kit --scheme SwiftTests --junit report.xml >out 2>errors && fail 'it passed with no test that ran'
mentions '<testcase classname="Only" name="testSwift" time="0.000"><skipped' cat report.xml

refuses 1 "did you mean 'MacTests'?" isa test Kit/Kit.xcodeproj --scheme MacTest
refuses 1 "'tool' has no unit tests" isa test Kit --scheme tool
refuses 1 "there is no Xcode project in 'Kit/Mac.m'" isa test Kit/Mac.m --scheme Kit
refuses 2 "cannot go with '--no-project'" isa test Kit --scheme Kit --no-project
isa test Kit --list 2>errors | tr -s ' ' >list
for line in Kit/Kit.xcodeproj ' scheme Both tests PhoneTests, MacTests' ' target PhoneTests unit tests, iOS' \
    ' target Clicks bundle.ui-testing, which Isa does not build' ' target demo tool, macOS'; do
    grep -qxF "$line" list || fail "no '$line' in $(<list)"
done

refuses 1 "2 targets could be the tests to run:
  'ATests' in Tie/Tie.xcodeproj
  'BTests' in Tie/Tie.xcodeproj" isa test Tie
refuses 1 '2 targets could be the program to run' isa run Tie
prints 'Mac testOne,Mac testTwo,Second testOne,Second testTwo' ran Together
prints 'Mac testOne,Mac testTwo,Second testOne,Second testTwo' ran Subset

# An example's tests are chosen only if there are no others. A folder whose project has none is scanned.
prints 'Demo testOne,Demo testTwo' ran Pod
cp Kit/Second.m Pod/SecondTests.m
prints 'Second testOne,Second testTwo' ran Pod
cp Kit/Second.m Library/
prints 'Second testOne,Second testTwo' ran Library
mentions "scanning 'Library', as no project in it has a unit-test target" cat errors
refuses 1 'has no unit-test target' isa test Library/Library.xcodeproj

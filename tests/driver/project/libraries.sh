#!/usr/bin/env bash
# Targets link their libraries as on a Mac: from sub-projects, workspaces, other checkouts and the system.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

put Kit/Kit/Kit.h '#import <Kit/Cat.h>' 'extern double KitVersionNumber;'
put Kit/Kit/Cat.h '#import <Foundation/Foundation.h>' '@interface Cat : NSObject' '+ (NSString *)facts;' '@end'
put Kit/Kit/Cat.m '#import "cat.h"' '#import <zlib.h>' '#import <libxml/parser.h>' '#import <Fur/Fur.h>' 'const char *who = "kit";' \
    '@implementation Cat' '+ (void)load { printf("kit "); }' \
    '+ (NSString *)facts { return [NSString stringWithFormat:@"%s %lu %d %d", who, crc32(0, (Bytef *)"a", 1), xmlStrlen((xmlChar *)"ab"), fur()]; }' '@end'
put Kit/Sub/Paws.m '#import <Foundation/Foundation.h>' '@implementation NSObject (Paws)' '+ (void)paws {}' '@end'
put Kit/Sub/unused.c 'void nowhere(void); void unused(void) { nowhere(); }'
put Kit/Pods/pod.c 'int pod(void) { return 6; }'
put Kit/Tests/Tests.m '@import Kit;' '@import libxml2.parser;' '#import <sqlite3.h>' 'const char *who = "tests"; int pod(void);' \
    "$(test_case Tests '+ (void)load { printf("tests "); }
- (void)testAll {
    printf("%s, %d %d %d %g %d %d\n", Cat.facts.UTF8String, pod(), sqlite3_complete("a;"), xmlStrlen((xmlChar *)"abc"), KitVersionNumber,
           [NSObject respondsToSelector:NSSelectorFromString(@"paws")], [NSBundle bundleForClass:Cat.class] != [NSBundle bundleForClass:self.class]);
}')"
put Fur/Sources/Fur.h 'int fur(void);'
put Fur/Sources/Fur.c '#include "Fur.h"' 'int fur(void) { return FUR; }'
put Fur/Tests/FurTests.m '#error the tests of a dependency are not built'
put Loose/Fur.h 'int fur(void);'
put Loose/Fur.c 'int fur(void) { return 8; }'
put Loose/Tests/FurTests.m '#error the tests of a dependency are not built'
put Kit/Cartfile 'github "pets/Fur" ~> 1.0'
put Kit/Kit.xcworkspace/contents.xcworkspacedata '<Workspace><FileRef location="group:Kit.xcodeproj"/>' \
    '<Group location="container:Pods"><FileRef location="group:Pods.xcodeproj"/></Group></Workspace>'
make_projects <<'END'
sub = Project("Kit/Sub/Sub.xcodeproj").target("Paws", "library.static", ["Paws.m", "unused.c"]).save()
Project("Kit/Pods/Pods.xcodeproj").target("Pod", "library.static", ["pod.c"]).save()
project = Project("Kit/Kit.xcodeproj")
project.target("Kit macOS", "framework", ["Kit/Cat.m"], product="Kit", headers=["Kit/Kit.h", "Kit/Cat.h"],
               links=[project.sdk("usr/lib/libz.1.tbd"), project.sdk("usr/lib/libxml2.dylib"), "Carthage/Build/Fur.xcframework"],
               settings={"HEADER_SEARCH_PATHS": "$(SDKROOT)/usr/include/libxml2", "VERSIONING_SYSTEM": "apple-generic",
                         "CURRENT_PROJECT_VERSION": "2.5.1"})
for name, linker_flags in ("KitTests", '-ObjC -l"Pod"'), ("WithoutCategories", "-lPod"):
    project.tests(name, ["Tests/Tests.m"], settings={"OTHER_LDFLAGS": linker_flags, "CLANG_ENABLE_MODULES": "YES"},
                  links=[project.product("Kit macOS"), project.product_in(sub, "Sub/Sub.xcodeproj", "Paws"),
                         project.sdk("System/Library/Frameworks/WebKit.framework")])
project.save()
fur = Project("Fur/Fur.xcodeproj").tests("FurTests", ["Tests/FurTests.m"])
for sdk, value in ("iphoneos", 1), ("macosx", 7):
    fur.target(f"Fur {sdk}", "library.static", ["Sources/Fur.c"], product="Fur", headers=["Sources/Fur.h"],
               settings={"SDKROOT": sdk, "GCC_PREPROCESSOR_DEFINITIONS": f"FUR={value}"})
fur.save()
END

isa test Kit Fur >out 2>errors || fail "$(<errors)"
mentions 'kit tests ' cat out
mentions 'kit 3904355907 2 7, 6 1 3 2.5 1 1' cat out
mentions 'kit 3904355907 2 8, 6 1 3 2.5 0 1' isa test Kit/Kit.xcworkspace Loose --scheme WithoutCategories 2>errors
spy_on_clang
isa test Kit Fur >out 2>errors
: >calls
echo >>Fur/Sources/Fur.c
isa test Kit Fur >out 2>errors
did 'Fur.c link link link'

# A macro does not change the headers of a framework that is imported after it.
cp Kit/Tests/Tests.m saved.m
put Kit/Tests/Tests.m '#define facts ]' '#import <Kit/Kit.h>' '#undef facts' \
    "$(test_case Tests '- (void)testAll { XCTAssertNotNil(Cat.facts); }')"
mentions 'Executed 1 test, with 0 failures' isa test Kit Fur 2>errors
mv saved.m Kit/Tests/Tests.m

# A scanned folder may depend on a project too. It links the system's libraries whose headers it uses, and
# gets AppKit with XCTest.
put Scanned/Tests.m '#import <Fur/Fur.h>' '#import <zlib.h>' '#import <sqlite3.h>' '#import <libxml/parser.h>' \
    "$(test_case Tests '- (void)testAll { XCTAssertEqual(fur() + crc32(0, NULL, 0) + sqlite3_complete("a;") + xmlStrlen((xmlChar *)"a"), 9);
        XCTAssertNotNil(NSColor.redColor); }')"
mentions 'Executed 1 test, with 0 failures' isa test Scanned Fur

# An example project gets the pods that are in the checkout, whether or not they have a project.
put Fur/Example/Tests.m '#import <Fur/Fur.h>' "$(test_case Tests '- (void)testAll { printf("pod %d %d %d\n", fur(), COCOAPODS,
    [NSObject respondsToSelector:NSSelectorFromString(@"paws")]); }')"
make_projects <<'END'
project = Project("Fur/Example/Example.xcodeproj").target("Paws", "library.static", ["../../Kit/Sub/Paws.m"])
project.tests("Tests", ["Tests.m"], xcconfig="Pods/Pods-Tests.debug.xcconfig", links=[project.product("Paws")]).save()
END
put Fur/Example/Podfile "pod 'Fur', :path => '..'" "# pod 'Fur', :path => '../../Loose'"
mentions 'pod 7 1 1' isa test Fur/Example 2>errors
put Fur/Example/Podfile 'pod "Fur", path: "../../Loose/"'
mentions 'pod 8 1 1' isa test Fur/Example 2>errors
rm -r Fur/Example

# As with CocoaPods, a pod's framework is inside the bundle, also on the second run, and its module brings AppKit.
put Tail/Tail/Tail.h '#import <Foundation/Foundation.h>' '@interface Tail : NSObject' '@end'
put Tail/Tail/Tail.m '#import "Tail.h"' '@implementation Tail' '@end'
put Tail/Testing/colour.m '@import Tail;' 'NSColor *colour;'
put Tail/Testing/Tests.m '#import <Tail/Tail.h>' "$(test_case Tests '- (void)testAll { puts([NSBundle bundleForClass:Tail.class].executablePath.UTF8String); }')"
put Tail/Testing/Podfile "pod 'Tail', :path => '..'"
make_projects <<'END'
Project("Tail/Tail.xcodeproj").target("Tail", "framework", ["Tail/Tail.m"], headers=["Tail/Tail.h"]).save()
Project("Tail/Testing/Example.xcodeproj").tests("Tests", ["Tests.m", "colour.m"], xcconfig="Pods/Pods-Tests.debug.xcconfig").save()
END
mentions '/Tests.xctest/Contents/Frameworks/Tail.framework/Tail' isa test Tail/Testing 2>errors
: >calls
mentions '/Tests.xctest/Contents/Frameworks/Tail.framework/Tail' isa test Tail/Testing 2>errors
did ''

refuses 1 'cannot find <Fur/Fur.h>, first at Kit/Kit/Cat.m:4:9' isa test Kit
refuses 1 'Fur (https://github.com/pets/Fur), from Kit/Cartfile' isa test Kit
rm Kit/Cartfile
refuses 1 "Fur, which 'Kit' links" isa test Kit
printf '\xef\xbb\xbftarget :Kit do\r\n  pod "Fur/Core", :git => "https://example.org/fur.git"\r\nend\r\n' >Kit/Podfile
refuses 1 'Fur (https://example.org/fur.git), from Kit/Podfile' isa test Kit
put Kit/Package.swift '.package(url: "https://example.org/Claws.git", from: "1.0.0"),'
put Kit/.gitmodules '[submodule "x"]' $'\tpath = Vendor/Tail' $'\turl = https://example.org/tail-objc.git'
refuses 1 'Claws (https://example.org/Claws.git), from Kit/Package.swift' isa test Kit
refuses 1 'tail-objc (https://example.org/tail-objc.git), from Kit/.gitmodules' isa test Kit

#!/usr/bin/env bash
# A project's settings reach the compiler as Xcode's levels, variables and conditions give them.
# modes: -O0
# skip: asan tsan valgrind qemu (tests the command, which those passes do not change)
source "$(dirname "$0")/../support/driver.sh"

mkdir 'my çafé' && cd 'my çafé'
put Config/Base.xcconfig 'ORDER = base // Not "this".' 'FLAVOUR_Debug = sweet;' 'FLAVOUR_Release = sour'
# shellcheck disable=SC2016
{
    put Config/Project.xcconfig '#include "base.XCCONFIG"' '#include? "Local.xcconfig"' 'ORDER = $(inherited).file' \
        "GCC_PREPROCESSOR_DEFINITIONS = ONE=1 \\" '  TWO=2' 'WHERE = nowhere' 'WHERE[sdk=macosx*][config=Debug] = mac' \
        'WHERE[sdk=iphone*] = phone' 'WHERE[arch=ppc] = old' '#include "Project.xcconfig"'
    put Config/Target.xcconfig 'ORDER = ${ORDER}.targetfile' 'LOOP = $(POOL)x' 'POOL = $(LOOP)y'
}
{ printf '\xef\xbb\xbf' && sed 's/$/\r/' Config/Project.xcconfig; } >saved && mv saved Config/Project.xcconfig
put Prefix.pch '#ifdef __OBJC__' '#import <Foundation/Foundation.h>' '#endif' '#import "Listed.h"'
put Deep/Listed.h '#define LISTED 3'
put 'Other Headers/a/b/Found.h' '#define FOUND 4'
put main.m '#import <objc/Message.h>' '#import <Found.h>' 'int plain(void), shared; const char *plus(void), *manual(void);' \
    'int main(int count, char **words) { int unused;' \
    '  printf("%s %d%d%d%d %s %s %s\n", ORDER, ONE, TWO, LISTED, FOUND, WHERE, FLAVOUR, TEXT.UTF8String);' \
    '  printf("arc %d %s, modules %d, %s, C %d\n", __has_feature(objc_arc), manual(), __has_feature(modules), plus(), plain());' \
    '  NSString *sent = objc_msgSend(@"uncast", @selector(description));' \
    '  printf("%s %s %d %s %s\n", sent.UTF8String, NAMES, count, words[count - 1], getenv("PET")); }'
for name in Zebra Apple Mango; do
    put "$name.m" "@interface $name : NSObject @end" "@implementation $name" "+ (void)load { printf(\"$name \"); } @end"
done
put Manual.m 'const char *manual(void) { [[NSObject new] release]; return OWN; }'
put Plus.m 'extern "C" const char *plus(void) { return __cplusplus == 201103 ? "C++11" : "other"; }'
put plain.c '#include <unistd.h>' 'int shared;' 'int plain(void) { usleep(0); return __STDC_VERSION__; }'
put Phone.m '#error only for iOS'
put Old/Unused.m '#error excluded'
put Stray.m '#error not in the project'

make_projects <<'END'
project = Project("Pets.xcodeproj", xcconfig="Config/Project.xcconfig", headers=["Deep/Listed.h"], settings={
    "ORDER": "$(inherited).project", "CLANG_ENABLE_OBJC_ARC": "YES", "CLANG_ENABLE_MODULES": "YES",
    "GCC_C_LANGUAGE_STANDARD": "c99", "CLANG_CXX_LANGUAGE_STANDARD": "gnu++0x", "GCC_TREAT_WARNINGS_AS_ERRORS": "YES",
    "WARNING_CFLAGS": "-Wall -Werror", "OTHER_CFLAGS": "-Werror=unused-variable -pedantic-errors -fembed-bitcode -arch i386",
    "OTHER_LDFLAGS": "-dead_strip -Wl,-no_compact_unwind -framework WebKit -licucore"})
project.target("My Pets.2", "tool", xcconfig="Config/Target.xcconfig", sources=[
    "main.m", "Zebra.m", "apple.m", "Mango.m", flags("Manual.m", "-fno-objc-arc -DOWN=\\\"off\\\""),
    project.file("Plus.m", explicitFileType="sourcecode.cpp.objcpp"), "plain.c",
    ("Phone.m", {"platformFilters": ["ios", "tvos"]}), "Old/Unused.m",
], settings={
    "ORDER": "$(inherited).target", "GCC_PREFIX_HEADER": "$(SRCROOT)/Prefix.pch", "EXCLUDED_SOURCE_FILE_NAMES": "Old/*",
    "HEADER_SEARCH_PATHS": ['"$(SRCROOT)/Other Headers"/**', "/Applications/None"],
    "GCC_PREPROCESSOR_DEFINITIONS": [
        "$(inherited)", 'ORDER=\\"$(ORDER)\\"', "WHERE='\"$(WHERE)\"'", 'FLAVOUR=\\"$(FLAVOUR_$(CONFIGURATION):upper)\\"',
        """'TEXT=@"$(NONE:default=a) `b`; $HOME_OF_NONE $(LOOP)"'""",
        """'NAMES="$(TARGET_NAME:rfc1034identifier:lower) $(TARGET_NAME:identifier) $(SRCROOT:file) $(GCC_PREFIX_HEADER:base)"'"""]})
project.scheme("Run", runs="My Pets.2", launch="""<CommandLineArguments><CommandLineArgument argument="a &quot;b c&quot;" isEnabled="YES"/>
    <CommandLineArgument argument="off" isEnabled="NO"/></CommandLineArguments>
    <EnvironmentVariables><EnvironmentVariable key="PET" value="$(PROJECT_NAME)" isEnabled="YES"/></EnvironmentVariables>""")
project.scheme("Shipped", runs="My Pets.2", configuration="Release").save()
project.path = Path("../Saved.xcodeproj")
project.objects[project.root]["projectDirPath"] = "my çafé"
project.save(as_xml=True)
END

# shellcheck disable=SC2016
expected='Zebra Apple Mango base.file.project.targetfile.target 1234 mac SWEET a `b`; $HOME_OF_NONE yx
arc 1 off, modules 1, C++11, C 199901
uncast my-pets.2 My_Pets_2 my çafé Prefix'
quietly() { "$@" 2>errors || { cat errors && false; }; }
prints "$expected 3 b c Pets" quietly isa run .
mentions "isa: note: building 'My Pets.2' in Pets.xcodeproj (macOS, Debug)" head -n 1 errors
mentions "$expected 2 x (null)" quietly isa run ../Saved.xcodeproj -- x
mentions 'nowhere SOUR' quietly isa run . --scheme Shipped
mentions '1734 mac' quietly isa run . -UTWO -DTWO=7

# With no setting, a project has no ARC and nothing is included for it, so it may have its own Method.
put ../Bare/main.m '#import <Foundation/Foundation.h>' 'typedef int Method;' \
    'int main(void) { printf("%d", (Method)__has_feature(objc_arc)); }'
make_projects <<<'Project("../Bare/Bare.xcodeproj").target("Bare", "tool", ["main.m"]).save()'
prints 0 quietly isa run ../Bare
# A macro that comes before Foundation takes effect in it, although Foundation is precompiled for other sources.
put ../Bare/main.m '#define NS_BLOCK_ASSERTIONS 1' '#import <Foundation/Foundation.h>' 'int main(void) { NSCAssert(NO, @"on"); printf("off"); }'
prints off quietly isa run ../Bare
# A macro may name any header of the project.
put ../Bare/Far/Far.h '#define FAR "far"'
put ../Bare/main.m '#include <stdio.h>' '#define NAME "Far.h"' '#include NAME' 'int main(void) { printf(FAR); }'
make_projects <<<'Project("../Bare/Bare.xcodeproj", headers=["Far/Far.h"]).target("Bare", "tool", ["main.m"]).save()'
prints far quietly isa run ../Bare
# For an old system, ARC code may release a queue, unless it also has a branch for new systems.
put ../Bare/main.m '#import <dispatch/dispatch.h>' 'int printf(const char *, ...), guarded(void);' \
    'int main(void) { dispatch_release(dispatch_queue_create("", 0)); printf("%d %d", OS_OBJECT_USE_OBJC, guarded()); }'
put ../Bare/guarded.m '#import <dispatch/dispatch.h>' 'int guarded(void) {' '#if !OS_OBJECT_USE_OBJC' \
    'dispatch_release(dispatch_get_main_queue());' '#endif' 'return OS_OBJECT_USE_OBJC; }'
make_projects <<'END'
Project("../Bare/Bare.xcodeproj").target("Bare", "tool", ["main.m", "guarded.m"], settings={
    "CLANG_ENABLE_OBJC_ARC": "YES", "MACOSX_DEPLOYMENT_TARGET": "10.7"}).save()
END
prints '0 1' quietly isa run ../Bare
# The prefix header may be one of the system's.
put ../Bare/main.m 'int main(void) { printf("%s", NSStringFromClass([NSColor class]).UTF8String); }'
make_projects <<'END'
Project("../Bare/Bare.xcodeproj").target("Bare", "tool", ["main.m"], settings={
    "GCC_PREFIX_HEADER": "$(SYSTEM_LIBRARY_DIR)/Frameworks/Cocoa.framework/Headers/Cocoa.h"}).save()
END
prints NSColor quietly isa run ../Bare

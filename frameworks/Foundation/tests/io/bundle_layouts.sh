#!/usr/bin/env bash
# A program finds its own bundle and those of its frameworks, in each of Xcode's layouts.
# modes: -O0
# expect: main Cat.app, org.cats.Cat, Cat.app/Contents/MacOS/Cat, Cat.app/Contents/Resources
# expect: by identifier Flat.framework, org.cats.Flat, Flat.framework/Flat, Flat.framework/Resources
# expect: by class Deep.framework, org.cats.Deep, Deep.framework/Versions/A/Deep, Deep.framework/Versions/A/Resources
# expect: frameworks Deep.framework Flat.framework
# expect: bundles Cat.app
# expect: plug-in not loaded, notified of Toy, loaded, principal Toy, 9 lives
# expect: Hello
# expect: Hallo
# expect: Hallo
# expect: main tools, (null), tools/purr, tools
source "$(dirname "$0")/../../../../tests/support/test.sh"

info() {
    mkdir -p "$1"
    echo "<plist><dict><key>CFBundleIdentifier</key><string>org.cats.$2</string></dict></plist>" > "$1/Info.plist"
}

info Flat.framework/Resources Flat
info Deep.framework/Versions/A/Resources Deep
info Cat.app/Contents Cat
mkdir -p tools Toy.plugin Cat.app/Contents/{MacOS,Resources/{en,de}.lproj}
echo '"hello" = "Hello";' > Cat.app/Contents/Resources/en.lproj/Localizable.strings
echo '"hello" = "Hallo";' > Cat.app/Contents/Resources/de.lproj/Localizable.strings

# shellcheck disable=SC2086
{
    "$ISA" cc $TEST_FLAGS -shared -fPIC "$SOURCES/flat.c" -o Flat.framework/Flat
    "$ISA" cc $TEST_FLAGS -shared -fPIC "$SOURCES/deep.m" -o Deep.framework/Versions/A/Deep
    "$ISA" cc $TEST_FLAGS -shared -fPIC -DDeep=Toy "$SOURCES/deep.m" -o Toy.plugin/Toy
    "$ISA" cc $TEST_FLAGS "$SOURCES/main.m" -framework Foundation -o Cat.app/Contents/MacOS/Cat \
        "$PWD/Flat.framework/Flat" "$PWD/Deep.framework/Versions/A/Deep"
}

LC_ALL=C run Cat.app/Contents/MacOS/Cat
LC_ALL='' LC_MESSAGES='' LANG=de_AT.UTF-8 LANGUAGE='' run Cat.app/Contents/MacOS/Cat | tail -n 1
LC_ALL=C run Cat.app/Contents/MacOS/Cat -AppleLanguages '(ko, de, en)' | tail -n 1
cp Cat.app/Contents/MacOS/Cat tools/purr
run tools/purr | sed -n 1p

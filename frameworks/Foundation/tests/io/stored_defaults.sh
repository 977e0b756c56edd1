#!/usr/bin/env bash
# User defaults outlast the process, are shared with other processes, and are not lost.
# modes: -O0
# skip: valgrind (it starts many programs)
source "$(dirname "$0")/../../../../tests/support/test.sh"

# shellcheck disable=SC2086
"$ISA" cc $TEST_FLAGS -fobjc-arc "$SOURCES/settings.m" -framework Foundation -o settings
export HOME=$PWD/home XDG_CONFIG_HOME=$PWD/config
folder=config/isa/defaults

run ./settings show n  # expect: nil
[[ ! -e config ]] || fail "reading made a folder"
run ./settings count n  # expect: 1 stored
run ./settings count n  # expect: 2 stored
stat -c %a "$folder" "$folder/settings.plist" | xargs  # expect: 700 600

# The other places.
XDG_CONFIG_HOME=relative run ./settings count n  # expect: 1 stored
ISA_DEFAULTS_FOLDER=$PWD/chosen run ./settings count n  # expect: 1 stored
[[ -f home/.config/isa/defaults/settings.plist && -f chosen/settings.plist ]] || fail "a file is misplaced"

# Arguments come first, and are not stored.
run ./settings show n -v -n -7  # expect: -7
run ./settings show n -n '(a, "b c")'  # expect: a|b c
run ./settings show n -n '(a'  # expect: (a
run ./settings show n  # expect: 2
LC_ALL='' LC_MESSAGES='' LANG=fr_CA.UTF-8 LANGUAGE=pt_BR::de run ./settings show AppleLanguages  # expect: pt-BR|de|fr-CA

# Nobody calls synchronize here.
run ./settings die sudden
run ./settings show sudden  # expect: kept
writers=()
for prefix in a b c; do
    run ./settings many "$prefix" &
    writers+=($!)
done
for writer in "${writers[@]}"; do wait "$writer"; done
run ./settings keys all  # expect: 903 keys
if [[ $TEST_FLAGS != *sanitize* && -z $TEST_LAUNCHER ]]; then
    run ./settings fork all
    [[ $(run ./settings show word) == new && $(run ./settings show child) == child ]] || fail "a fork lost a change"
else
    skip_part "this pass does not support the child of a process with threads"
fi

# Damaged files are kept.
for damage in 'bplist00 cut short' '<plist><array/></plist>'; do
    echo "$damage" >"$folder/settings.plist"
    run ./settings count n 2>>log
done
# expect: 1 stored
# expect: 1 stored
cat "$folder"/settings.plist.damaged{,-2}
# expect: bplist00 cut short
# expect: <plist><array/></plist>
: >"$folder/settings.plist"
run ./settings show n 2>>log  # expect: nil
grep -c "are damaged.*kept as .*settings.plist.damaged" log  # expect: 3

# A failure is reported.
ISA_DEFAULTS_FOLDER=$PWD/log/folder run ./settings count n 2>failure  # expect: 1 not stored
grep -c "Cannot store the user defaults in .*Not a directory" failure  # expect: 1
mkdir -p unreadable/settings.plist
ISA_DEFAULTS_FOLDER=unreadable run ./settings count n 2>failure  # expect: 1 not stored
grep -c "Cannot read the user defaults in .*Is a directory" failure  # expect: 1

# The format: what the first version stored, what is stored today, and a file that a person wrote.
cp "$SOURCES/version_1.plist" "$folder/old.plist"
run ./settings read-sample old  # expect: whole https://example.com/a
run ./settings write-sample ../new%
run ./settings read-sample ../new%  # expect: whole https://example.com/a
python3 -c 'import plistlib, sys; print(plistlib.load(sys.stdin.buffer)["nested"])' <"$folder/..%2Fnew%25.plist"
# expect: {'list': [1, []]}
printf '\xef\xbb\xbf<plist>\r\n<dict><key>shared</key><string>é</string></dict></plist>\r\n' >"$folder/.GlobalPreferences.plist"
run ./settings show shared  # expect: é

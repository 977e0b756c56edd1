# The headers compile without a warning, together in every language and each one alone.
# modes: -O0
# skip: asan tsan valgrind (nothing runs)
source "$(dirname "$0")/../../support/test.sh"

include=$ISA_PREFIX/include/isa
# Through -I, because a compiler keeps quiet about system headers.
strict=(-fsyntax-only -Wall -Wextra -Wpedantic -Wundef -Wshadow -Wcast-qual -Wconversion -Werror -I "$include/")
read -ra clang <<<"$TEST_FLAGS -fobjc-runtime=macosx-10.15 -fblocks"
clang=("$ISA_CC" "${clang[@]}" "${strict[@]}")

alone=()
for header in "$include"/objc/*.h "$include"/Block*.h; do
    alone+=("alone${#alone[@]}.txt")
    echo "#include <${header#"$include"/}>" | tee -a all.txt >"${alone[-1]}"
done
"${clang[@]}" -x c "${alone[@]}" -x objective-c++ "${alone[@]}"

for prototypes in 0 1; do
    for language in 'c -std=c99' 'c -fno-blocks' 'c++ -std=c++11' 'c++ -std=c++20' objective-c objective-c++ \
        'objective-c -fobjc-arc' 'objective-c++ -fobjc-arc'; do
        # shellcheck disable=SC2086
        "${clang[@]}" -DOBJC_OLD_DISPATCH_PROTOTYPES=$prototypes -x $language all.txt
    done
    gcc "${strict[@]}" -DOBJC_OLD_DISPATCH_PROTOTYPES=$prototypes -x c all.txt
done

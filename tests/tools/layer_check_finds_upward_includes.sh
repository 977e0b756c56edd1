# Includes may point down the layers only, however they are spelled.
# modes: -O0
source "$(dirname "$0")/../support/test.sh"

mkdir -p runtime/{support,abi,cache,class,misc} foundation/{support,text} inspect
touch runtime/{abi/isa,cache/cache,class/method,misc/stray}.h {runtime,foundation}/support/memory.h
printf '#include %s\n' '"abi/isa.h"' '"class/method.h"' '<class/method.h>' '"../class/method.h"' \
    >runtime/cache/cache.c
printf '#import %s\n' '"support/memory.h"' '"abi/isa.h"' >foundation/text/text.c
printf '#include %s\n' '"abi/isa.h"' '"cache/cache.h"' >inspect/dump.c
"$(dirname "$0")/../../tools/check-layers" . | cut -d ';' -f 1

# expect: foundation/text/text.c:2: foundation/text may not include runtime/abi
# expect: inspect/dump.c:2: inspect may not include runtime/cache
# expect: runtime/cache/cache.c:2: runtime/cache may not include runtime/class
# expect: runtime/cache/cache.c:3: runtime/cache may not include runtime/class
# expect: runtime/cache/cache.c:4: runtime/cache may not include runtime/class
# expect: runtime/misc/stray.h: its folder has no place in the order
# expect-exit: 1
